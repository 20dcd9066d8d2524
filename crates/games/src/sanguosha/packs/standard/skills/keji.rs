//! Keji (克己).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::BeforeDiscard,
        |game, _| !game.turn.gave_a_slash && game.cards_over_the_limit() > 0,
        &[CONFIRM, SKIP_THIS_PHASE],
    )],
    advice: Advice::free(0.3),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.keji": ["Keji", "克己"],
    "help.keji": ["If you neither used nor played a Slash in your Play phase, you may skip discarding.", "只要本回合出牌阶段没有使用或打出过杀，你就可以不弃牌。"],
    "ask.keji": ["Use Keji to skip discarding?", "是否发动克己，跳过弃牌阶段？"]
}"#;

#[cfg(test)]
scripts! {
    keji: "A is lu_meng hp 1 holds slash slash -- A passes; A invokes keji; A holds slash slash; asked play to B",
}
