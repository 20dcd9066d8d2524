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

#[cfg(test)]
scripts! {
    huoji: "
        packs; A is wolong holds peach slash:spade:7; B holds duel:spade:1 --
        refused A uses slash as fire_attack by huoji on B
        A uses peach as fire_attack by huoji on B; all pass; B shows duel; A discards slash; B hp 3",
}
