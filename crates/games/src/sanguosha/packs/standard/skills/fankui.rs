//! Fankui (反馈).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::DamageTaken,
        has_something_to_take,
        &[CONFIRM, Do(|game, run| game.then(Pick::from_the_other(run, Fate::Take)))],
    )],
    advice: Advice::new(1.4, Intent::Harm, |mind, chosen| mind.harm(chosen, 2.0))
        .hinting(&[Hint::Solace(0.6)]),
    texts: TEXTS,
};

/// Of his own cards, he can take only what he has equipped.
fn has_something_to_take(game: &Game, run: &Run) -> bool {
    run.occasion.other.is_some_and(|source| !(game.cards(source) - game.hand(run.owner)).is_empty())
}

const TEXTS: &str = r#"{
    "name.fankui": ["Fankui", "反馈"],
    "help.fankui": ["After you take damage, you may take one card from the hand or equipment of its source.", "受到伤害后，你可以拿走伤害来源的一张手牌或装备。"],
    "ask.fankui": ["Use Fankui to take a card from {other:seat}?", "是否发动反馈，拿走{other:seat}的一张牌？"]
}"#;

#[cfg(test)]
scripts! {
    fankui: "
        A holds slash wears crossbow awaits lightning; B is sima_yi --
        A uses slash on B; B passes; B invokes fankui; refused B picks lightning; B picks crossbow; B holds crossbow; asked play to A",
}
