//! Zaoxian (凿险).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Awakening],
    effects: &[when(
        Timing::StartPhase,
        |game, run| game.player(run.owner).pile.len() >= 3,
        &[Announce, Do(|game, run| game.change_max_hp(run.owner, -1)), GAIN_WHAT_IT_GRANTS],
    )],
    advice: Advice::passive(1.0),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.zaoxian": ["Zaoxian", "凿险"],
    "help.zaoxian": ["Once a game, when your turn starts with three or more Fields: you lose 1 maximum HP, and gain Jixi.", "觉醒技。回合开始时若有至少三张“田”，你减 1 点体力上限，获得急袭。"]
}"#;

#[cfg(test)]
scripts! {
    zaoxian: "
        packs; A is deng_ai piles slash slash slash; turn A start --
        A max 3; A knows tuntian zaoxian jixi",
}
