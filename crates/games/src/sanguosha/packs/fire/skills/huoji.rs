//! Huoji (火计).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::FireAttack, |game, owner| game.hand(owner).in_suits(RED))],
    advice: Advice::passive(0.3),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.huoji": ["Huoji", "火计"],
    "help.huoji": ["A red card in your hand can serve as a Fire Attack.", "你的红色手牌可以充当火攻。"]
}"#;
