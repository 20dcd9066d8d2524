//! Wusheng (武圣).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Slash, |game, owner| game.cards(owner).in_suits(RED))],
    advice: Advice::passive(0.9),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.wusheng": ["Wusheng", "武圣"],
    "help.wusheng": ["Any red card of yours, in hand or equipped, can serve as a Slash.", "你的红色牌（手牌或装备）可以充当杀。"]
}"#;

#[cfg(test)]
scripts! {
    wusheng: "
        A holds barbarian_invasion; B is guan_yu holds duel:club:1 wears chitu --
        A uses barbarian_invasion; all pass; refused B plays duel as slash by wusheng; B plays chitu as slash by wusheng; B hp 4; B wears nothing",
}
