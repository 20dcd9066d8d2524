use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "sun_shangxiang",
    kingdom: Wu,
    gender: Female,
    hp: 3,
    skills: &[&JIEYIN, &XIAOJI],
    texts: TEXTS,
};

static JIEYIN: Skill = Skill {
    action: Some(Action {
        limited: true,
        offers: |game, run, offers| {
            let wounded_men =
                game.living_where(|player| player.is_wounded() && player.gender() == Some(Male));
            run.invoke().cards(game.hand(run.owner), 2).target(wounded_men).add_to(offers);
        },
    }),
    steps: &[
        ONCE,
        PAY,
        Do(|game, run| [run.owner, run.other()].into_iter().for_each(|seat| game.heal(seat, 1))),
    ],
    advice: Advice::Heal { user_too: true },
    ..Skill::named("jieyin")
};

static XIAOJI: Skill = Skill {
    trigger: Some((Timing::EquipmentLost, ALWAYS)),
    steps: &[CONFIRM, Do(|game, run| game.draw(run.owner, 2))],
    ..Skill::named("xiaoji")
};

const TEXTS: &str = r#"{
    "name.sun_shangxiang": ["Sun Shangxiang", "孙尚香"],
    "help.sun_shangxiang": ["Wu, female, 3 HP. Skills: Jieyin, Xiaoji.", "吴，女，3 点体力。技能：结姻、枭姬。"],
    "name.jieyin": ["Jieyin", "结姻"],
    "help.jieyin": ["Once in your Play phase, you may discard two hand cards and pick a wounded man. You each heal 1.", "每个出牌阶段一次，你可以弃两张手牌并选一名受伤的男性角色，你们各回复 1 点体力。"],
    "name.xiaoji": ["Xiaoji", "枭姬"],
    "help.xiaoji": ["For each card that leaves your equipment, you may draw two.", "每有一张牌离开你的装备区，你可以摸两张。"],
    "ask.xiaoji": ["You lost a piece of equipment. Use Xiaoji to draw two cards?", "你失去了一件装备。是否发动枭姬摸两张牌？"]
}"#;
