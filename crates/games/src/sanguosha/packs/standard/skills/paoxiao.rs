//! Paoxiao (咆哮).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Changes(Stat::SlashesAllowed, |_, _, _| i32::MAX)],
    advice: Advice::passive(0.6),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.paoxiao": ["Paoxiao", "咆哮"],
    "help.paoxiao": ["You may use any number of Slashes in your Play phase.", "你在出牌阶段出杀不限次数。"]
}"#;

#[cfg(test)]
scripts! {
    paoxiao: "A is zhang_fei holds slash slash -- A uses slash on B; B passes; A uses slash on B; B passes; B hp 2",
}
