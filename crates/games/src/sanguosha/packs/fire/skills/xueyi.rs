//! Xueyi (血裔).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[Changes(Stat::HandLimit, |game, query, limit| {
        limit + 2 * game.countrymen(query.seat, Kingdom::Qun).len() as i32
    })],
    advice: Advice::passive(0.4),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.xueyi": ["Xueyi", "血裔"],
    "help.xueyi": ["Lord only. Your hand limit is 2 higher for each other living Qun player.", "仅限主公。每有一名其他存活的群势力角色，你的手牌上限加 2。"]
}"#;

#[cfg(test)]
scripts! {
    xueyi: "packs; A is yuan_shao hp 1; B is lu_bu; C is hua_tuo; D is guan_yu -- A limit 5",
}
