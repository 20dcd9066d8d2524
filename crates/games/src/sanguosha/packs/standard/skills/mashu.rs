//! Mashu (马术).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[NEARER_TO_OTHERS],
    advice: Advice::passive(0.3).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.mashu": ["Mashu", "马术"],
    "help.mashu": ["Take 1 off the distance from you to others.", "你到其他角色的距离减 1。"]
}"#;

#[cfg(test)]
scripts! {
    mashu: "seats 6; A is ma_chao holds slash chitu -- refused A uses slash on D; A uses chitu; A uses slash on D",
}
