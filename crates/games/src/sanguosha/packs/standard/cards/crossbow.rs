//! Crossbow (诸葛连弩).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[Changes(Stat::SlashesAllowed, |game, _, allowed| {
    if game.mode == Mode::ThreeVsThree { allowed.saturating_add(3) } else { i32::MAX }
})];

const ADVICE: Advice = Advice::passive(1.2).hinting(&[Hint::InUse(|mind| {
    let held = mind.holding(mind.me, Kind::Slash).0 as f32;
    0.6 + 0.7 * (held + f32::from(mind.game.turn.slashes_used)).min(held * 2.0)
})]);

const TEXTS: &str = r#"{
    "name.crossbow": ["Crossbow", "诸葛连弩"],
    "help.crossbow": ["Weapon, range 1. You may use any number of Slashes while you have it; in 3v3, three more than usual.", "武器，范围 1。装备期间出杀不限次数；3v3 中改为可多出三张。"]
}"#;

#[cfg(test)]
scripts! {
    crossbow: "A holds slash slash slash wears crossbow -- A uses slash on B; B passes; A uses slash on B; B passes; refused A uses slash on C; B hp 2",
}
