use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "huang_yueying",
    kingdom: Shu,
    gender: Female,
    hp: 3,
    skills: &[&JIZHI, &QICAI],
    texts: TEXTS,
};

static JIZHI: Skill = Skill {
    trigger: Some((Timing::TrickUsed, ALWAYS)),
    steps: &[CONFIRM, Do(|game, run| game.draw(run.owner, 1))],
    ..Skill::named("jizhi")
};

static QICAI: Skill =
    Skill::changing(
        "qicai",
        |_, _, query, value| if let Query::TrickRange = query { i32::MAX } else { value },
    );

const TEXTS: &str = r#"{
    "name.huang_yueying": ["Huang Yueying", "黄月英"],
    "help.huang_yueying": ["Shu, female, 3 HP. Skills: Jizhi, Qicai.", "蜀，女，3 点体力。技能：集智、奇才。"],
    "name.jizhi": ["Jizhi", "集智"],
    "help.jizhi": ["Whenever you use a trick that is not delayed, Negate included, you may first draw a card.", "每次使用非延时锦囊（包括无懈可击），你可以先摸一张牌。"],
    "ask.jizhi": ["Use Jizhi to draw a card for {card:played}?", "你使用了{card:played}，是否发动集智摸一张牌？"],
    "name.qicai": ["Qicai", "奇才"],
    "help.qicai": ["Your tricks reach any distance.", "你的锦囊不受距离约束。"]
}"#;
