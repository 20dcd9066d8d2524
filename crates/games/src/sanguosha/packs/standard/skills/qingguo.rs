//! Qingguo (倾国).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Dodge, |game, owner| game.hand(owner).in_suits(BLACK))],
    advice: Advice::passive(0.8),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.qingguo": ["Qingguo", "倾国"],
    "help.qingguo": ["A black card in your hand can serve as a Dodge.", "你的黑色手牌可以充当闪。"]
}"#;

#[cfg(test)]
scripts! {
    qingguo: "
        A holds slash; B is zhen_ji holds peach duel:club:1 wears dayuan --
        A uses slash on B; refused B plays peach as dodge by qingguo; refused B plays dayuan as dodge by qingguo
        B plays duel as dodge by qingguo; B hp 3",
}
