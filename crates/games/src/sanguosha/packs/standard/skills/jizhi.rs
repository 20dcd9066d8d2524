//! Jizhi (集智).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::TrickUsed, ALWAYS, &[CONFIRM, draw::<1>()])],
    advice: Advice::free(1.9),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.jizhi": ["Jizhi", "集智"],
    "help.jizhi": ["Whenever you use a trick that is not delayed, Negate included, you may first draw a card.", "每次使用非延时锦囊（包括无懈可击），你可以先摸一张牌。"],
    "ask.jizhi": ["Use Jizhi to draw a card for {card:played}?", "你使用了{card:played}，是否发动集智摸一张牌？"]
}"#;

#[cfg(test)]
scripts! {
    jizhi: "A is huang_yueying holds draw_two -- A uses draw_two; A invokes jizhi; all pass; A holds ? ? ?",
}
