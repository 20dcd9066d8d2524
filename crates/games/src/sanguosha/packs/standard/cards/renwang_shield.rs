//! Renwang Shield (仁王盾).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[when(
    Timing::SlashArrives,
    |_, run| run.occasion.card.as_ref().is_some_and(is_black),
    &[Announce, STOP_THE_SLASH],
)];

const ADVICE: Advice = Advice::passive(2.4)
    .hinting(&[Hint::Shield(|_, _, slash| if is_black(slash) { 0.0 } else { 1.0 })]);

fn is_black(slash: &Played) -> bool {
    slash.colour == Some(Colour::Black)
}

const TEXTS: &str = r#"{
    "name.renwang_shield": ["Renwang Shield", "仁王盾"],
    "help.renwang_shield": ["Armour. Black Slashes do nothing to you.", "防具。黑色的杀伤不到你。"]
}"#;

#[cfg(test)]
scripts! {
    renwang_shield: "A holds slash:heart:10; B wears renwang_shield -- A uses slash on B; B passes; B hp 3",
}
