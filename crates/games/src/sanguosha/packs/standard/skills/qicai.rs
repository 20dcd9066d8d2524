//! Qicai (奇才).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Changes(Stat::TrickRange, |_, _, _| i32::MAX)],
    advice: Advice::passive(0.3).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.qicai": ["Qicai", "奇才"],
    "help.qicai": ["Your tricks reach any distance.", "你的锦囊不受距离约束。"]
}"#;

#[cfg(test)]
scripts! {
    qicai: "A is huang_yueying holds snatch slash; C wears dilu -- refused A uses slash on C; A uses snatch on C",
}
