//! Kuanggu (狂骨).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::DamageDealt,
        |game, run| run.occasion.distance <= 1 && game.player(run.owner).is_wounded(),
        &[Announce, Do(|game, run| game.heal(run.owner, run.occasion.amount as i8))],
    )],
    advice: Advice::passive(0.6),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.kuanggu": ["Kuanggu", "狂骨"],
    "help.kuanggu": ["For each point of damage that you deal to a player within distance 1, you heal 1.", "你每对距离 1 以内的角色造成 1 点伤害，就回复 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    kuanggu: "
        packs; A is wei_yan hp 1 holds wine slash duel --
        A uses duel on C; all pass; C passes; A hp 1; A uses wine; A uses slash on B; B passes; A hp 3",
}
