use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "lu_xun",
    kingdom: Wu,
    gender: Male,
    hp: 3,
    skills: &[&QIANXUN, &LIANYING],
    texts: TEXTS,
};

static QIANXUN: Skill = Skill::changing("qianxun", |_, _, query, value| match query {
    Query::Targetable { by: Kind::Snatch | Kind::Indulgence, .. } => 0,
    _ => value,
});

static LIANYING: Skill = Skill {
    trigger: Some((Timing::HandEmptied, ALWAYS)),
    steps: &[CONFIRM, Do(|game, run| game.draw(run.owner, 1))],
    ..Skill::named("lianying")
};

const TEXTS: &str = r#"{
    "name.lu_xun": ["Lu Xun", "陆逊"],
    "help.lu_xun": ["Wu, male, 3 HP. Skills: Qianxun, Lianying.", "吴，男，3 点体力。技能：谦逊、连营。"],
    "name.qianxun": ["Qianxun", "谦逊"],
    "help.qianxun": ["Nobody can choose you as the target of a Snatch or an Indulgence.", "别人不能选你作顺手牵羊或乐不思蜀的目标。"],
    "name.lianying": ["Lianying", "连营"],
    "help.lianying": ["Whenever your last hand card leaves you, you may draw one at once.", "每当最后一张手牌离手，你可以立刻摸一张。"],
    "ask.lianying": ["Your hand is empty. Use Lianying to draw a card?", "你没有手牌了。是否发动连营摸一张牌？"]
}"#;
