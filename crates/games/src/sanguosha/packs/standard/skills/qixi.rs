//! Qixi (奇袭).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Dismantle, |game, owner| game.cards(owner).in_suits(BLACK))],
    advice: Advice::passive(0.4),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.qixi": ["Qixi", "奇袭"],
    "help.qixi": ["Any black card of yours, in hand or equipped, can serve as a Dismantle.", "你的黑色牌（手牌或装备）可以充当过河拆桥。"]
}"#;

#[cfg(test)]
scripts! {
    qixi: "
        A is gan_ning holds peach wears dilu; C holds dodge --
        refused A uses peach as dismantle by qixi on C; A uses dilu as dismantle by qixi on C; all pass; A picks hand; discards dilu dodge",
}
