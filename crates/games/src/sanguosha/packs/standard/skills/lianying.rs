//! Lianying (连营).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::HandEmptied, ALWAYS, &[CONFIRM, draw::<1>()])],
    advice: Advice::free(0.9),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.lianying": ["Lianying", "连营"],
    "help.lianying": ["Whenever your last hand card leaves you, you may draw one at once.", "每当最后一张手牌离手，你可以立刻摸一张。"],
    "ask.lianying": ["Your hand is empty. Use Lianying to draw a card?", "你没有手牌了。是否发动连营摸一张牌？"]
}"#;

#[cfg(test)]
scripts! {
    lianying: "A is lu_xun holds slash; pile peach -- A uses slash on B; A invokes lianying; A holds peach; asked dodge to B",
}
