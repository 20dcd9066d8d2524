use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "zhang_liao",
    kingdom: Wei,
    gender: Male,
    hp: 4,
    skills: &[&TUXI],
    texts: TEXTS,
};

static TUXI: Skill = Skill {
    trigger: Some((Timing::PhaseBegins(Phase::Draw), ALWAYS)),
    steps: &[
        Step::Offer(|game, run, offers| {
            let with_a_hand = game.living_where(|player| !player.hand.is_empty());
            run.invoke().targets(with_a_hand.without(run.owner), 2).add_to(offers);
        }),
        Do(|game, run| {
            game.turn.cards_to_draw = 0;
            for target in game.in_action_order(run.reply.targets()) {
                game.take_blind(run.owner, target);
            }
        }),
    ],
    advice: Advice::Steal,
    ..Skill::named("tuxi")
};

const TEXTS: &str = r#"{
    "name.zhang_liao": ["Zhang Liao", "张辽"],
    "help.zhang_liao": ["Wei, male, 4 HP. Skill: Tuxi.", "魏，男，4 点体力。技能：突袭。"],
    "name.tuxi": ["Tuxi", "突袭"],
    "help.tuxi": ["Instead of drawing in your Draw phase, you may take one unseen hand card from each of one or two other players.", "摸牌阶段，你可以不摸牌，改为从一至两名其他角色手中各盲抽一张。"],
    "ask.tuxi": ["Use Tuxi on one or two players instead of drawing?", "是否放弃摸牌，对一至两名角色发动突袭？"]
}"#;
