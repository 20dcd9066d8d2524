//! Jushou (据守).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::EndPhase,
        ALWAYS,
        &[CONFIRM, draw::<3>(), Do(|game, run| game.turn_over(run.owner))],
    )],
    advice: Advice::new(0.6, Intent::Unclear, rate),
    texts: TEXTS,
};

fn rate(mind: &Mind, _: &Move) -> f32 {
    yes_if(mind.own().face_down || mind.own().hand.len() <= 1)
}

const TEXTS: &str = r#"{
    "name.jushou": ["Jushou", "据守"],
    "help.jushou": ["In your End phase you may draw three cards and turn over.", "结束阶段，你可以摸三张牌，然后翻面。"],
    "ask.jushou": ["Use Jushou to draw three cards and turn over? A face-down player misses their next turn.", "是否发动据守，摸三张牌并翻面？背面朝上的角色会错过下一个回合。"]
}"#;

#[cfg(test)]
scripts! {
    jushou: "packs; A is cao_ren -- A passes; A invokes jushou; A holds ? ? ?; A is face_down",
}
