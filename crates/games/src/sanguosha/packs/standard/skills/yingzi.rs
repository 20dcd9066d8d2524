//! Yingzi (英姿).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::DrawPhase,
        ALWAYS,
        &[CONFIRM, Do(|game, _| game.turn.cards_to_draw += 1)],
    )],
    advice: Advice::free(1.2),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.yingzi": ["Yingzi", "英姿"],
    "help.yingzi": ["You may draw one more card in your Draw phase.", "摸牌阶段你可以多摸一张。"],
    "ask.yingzi": ["Use Yingzi to draw one more card?", "是否发动英姿，多摸一张牌？"]
}"#;

#[cfg(test)]
scripts! {
    yingzi: "A is zhou_yu; turn A draw -- A invokes yingzi; A holds ? ? ?",
}
