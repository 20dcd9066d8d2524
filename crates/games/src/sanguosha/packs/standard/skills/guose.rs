//! Guose (国色).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Indulgence, |game, owner| {
        game.cards(owner).in_suits(Set::of(Suit::Diamond))
    })],
    advice: Advice::passive(1.1).hinting(&[Hint::HeadToHead(0.7)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.guose": ["Guose", "国色"],
    "help.guose": ["Any diamond of yours, in hand or equipped, can serve as an Indulgence.", "你的方块牌（手牌或装备）可以充当乐不思蜀。"]
}"#;

#[cfg(test)]
scripts! {
    guose: "
        A is da_qiao holds peach:heart:3 wears zixing; pile slash:club:2 --
        refused A uses peach as indulgence by guose on B; A uses zixing as indulgence by guose on B; A passes; all pass
        asked play to C; discards zixing slash",
}
