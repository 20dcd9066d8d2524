//! Hunzi (魂姿).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Awakening],
    effects: &[when(
        Timing::StartPhase,
        |game, run| game.player(run.owner).hp == 1,
        &[Announce, Do(|game, run| game.change_max_hp(run.owner, -1)), GAIN_WHAT_IT_GRANTS],
    )],
    advice: Advice::passive(1.0),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.hunzi": ["Hunzi", "魂姿"],
    "help.hunzi": ["Once a game, when your turn starts at exactly 1 HP: you lose 1 maximum HP, and gain Yingzi and Yinghun.", "觉醒技。回合开始时若体力值恰好为 1，你减 1 点体力上限，获得英姿和英魂。"]
}"#;

#[cfg(test)]
scripts! {
    hunzi: "
        packs; A is sun_ce hp 1; turn A start --
        A max 3; A knows jiang hunzi zhiba yingzi yinghun; asked yinghun to A",
}
