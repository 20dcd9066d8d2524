//! Jixi (急袭).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Snatch, |game, owner| game.player(owner).pile)],
    advice: Advice::passive(1.2),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.jixi": ["Jixi", "急袭"],
    "help.jixi": ["A Field can serve as a Snatch.", "你的“田”可以充当顺手牵羊。"]
}"#;

#[cfg(test)]
scripts! {
    jixi: "
        packs; A is deng_ai spent zaoxian piles dodge; B holds peach --
        A uses dodge as snatch by jixi on B; all pass; A picks hand; A holds peach; A piles nothing",
    jixi_with_a_field_that_is_a_snatch: "
        packs; A is deng_ai spent zaoxian piles snatch; B holds peach --
        A uses snatch by jixi on B; all pass; A picks hand; A holds peach",
}
