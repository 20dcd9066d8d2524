use crate::sanguosha::prelude::*;

pub static PROFILE: Profile =
    Profile { key: "xu_chu", kingdom: Wei, gender: Male, hp: 4, skills: &[&LUOYI], texts: TEXTS };

static LUOYI: Skill = Skill {
    trigger: Some((Timing::PhaseBegins(Phase::Draw), ALWAYS)),
    steps: &[
        CONFIRM,
        Do(|game, run| {
            game.turn.cards_to_draw -= 1;
            game.turn.mark(run.skill);
        }),
    ],
    advice: Advice::When(|game, owner| {
        !(game.hand(owner) & (Kind::Slash.cards() | Kind::Duel.cards())).is_empty()
    }),
    ..Skill::changing("luoyi", |game, owner, query, value| match query {
        Query::DamageWith(card)
            if matches!(card.kind, Kind::Slash | Kind::Duel) && card.user == Some(owner) =>
        {
            value + game.turn.marks(SkillRef(&LUOYI)) as i32
        }
        _ => value,
    })
};

const TEXTS: &str = r#"{
    "name.xu_chu": ["Xu Chu", "许褚"],
    "help.xu_chu": ["Wei, male, 4 HP. Skill: Luoyi.", "魏，男，4 点体力。技能：裸衣。"],
    "name.luoyi": ["Luoyi", "裸衣"],
    "help.luoyi": ["You may draw one card fewer. For the rest of that turn, Slashes and Duels that you use deal 1 more damage for you.", "你可以少摸一张牌；本回合你用杀或决斗造成的伤害加 1。"],
    "ask.luoyi": ["Use Luoyi: draw one fewer, and hit harder this turn?", "是否发动裸衣，少摸一张牌，本回合伤害加 1？"]
}"#;
