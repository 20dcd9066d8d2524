//! Kanpo (看破).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Negate, |game, owner| game.hand(owner).in_suits(BLACK))],
    advice: Advice::passive(0.6),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.kanpo": ["Kanpo", "看破"],
    "help.kanpo": ["A black card in your hand can serve as a Negate.", "你的黑色手牌可以充当无懈可击。"]
}"#;

#[cfg(test)]
scripts! {
    kanpo: "
        packs; A holds draw_two; B is wolong holds peach slash:spade:7 --
        A uses draw_two; refused B uses peach as negate by kanpo; B uses slash as negate by kanpo; all pass
        A holds nothing",
}
