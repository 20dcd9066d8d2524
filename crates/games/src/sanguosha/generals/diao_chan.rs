use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "diao_chan",
    kingdom: Qun,
    gender: Female,
    hp: 3,
    skills: &[&LIJIAN, &BIYUE],
    texts: TEXTS,
};

/// The move's target uses the Duel, and its victim answers first.
static LIJIAN: Skill = Skill {
    action: Some(Action {
        limited: true,
        offers: |game, run, offers| {
            let men = game.living_where(|player| player.gender() == Some(Male));
            for victim in game.targetable(men, Kind::Duel, Cards::EMPTY) {
                let offer =
                    run.invoke_against(Some(victim)).cards(game.player(run.owner).cards(), 1);
                offer.target(men.without(victim)).add_to(offers);
            }
        },
    }),
    steps: &[
        ONCE,
        PAY,
        Do(|game, run| {
            let duel = Use::new(
                run.other(),
                Kind::Duel,
                Cards::EMPTY,
                run.reply.victim().into_iter().collect(),
            );
            game.use_card(Use { negatable: false, ..duel });
        }),
    ],
    advice: Advice::Harm(1.4),
    ..Skill::named("lijian")
};

static BIYUE: Skill = Skill {
    trigger: Some((Timing::PhaseBegins(Phase::End), ALWAYS)),
    steps: &[CONFIRM, Do(|game, run| game.draw(run.owner, 1))],
    ..Skill::named("biyue")
};

const TEXTS: &str = r#"{
    "name.diao_chan": ["Diao Chan", "貂蝉"],
    "help.diao_chan": ["Qun, female, 3 HP. Skills: Lijian, Biyue.", "群，女，3 点体力。技能：离间、闭月。"],
    "name.lijian": ["Lijian", "离间"],
    "help.lijian": ["Once in your Play phase, you may discard a card to make one man Duel another. That Duel cannot be negated.", "每个出牌阶段一次，你可以弃一张牌，让一名男性角色向另一名男性角色发起决斗；无懈可击对它无效。"],
    "name.biyue": ["Biyue", "闭月"],
    "help.biyue": ["You may draw a card as your turn ends.", "回合结束时你可以摸一张牌。"],
    "ask.biyue": ["Use Biyue to draw a card?", "是否发动闭月摸一张牌？"]
}"#;
