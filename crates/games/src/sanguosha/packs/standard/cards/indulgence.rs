//! Indulgence (乐不思蜀).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, means| {
        Targets::one_of(game.living_where(|it| !it.awaits(means.kind)).without(means.user))
    }),
    resolution: Resolution::Delayed(|game, _, _, judged| {
        if judged.is_some_and(|card| card.suit != Suit::Heart) {
            game.turn.skipped.insert(Phase::Play);
        }
    }),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.6, Intent::Harm, rate).hinting(&[
        Hint::Outcome(|mind, _, target| -2.5 * mind.regard(target)),
        Hint::Verdict(|card| if card.suit == Suit::Heart { 3.0 } else { 0.0 }),
        Hint::Burden(2.8),
    ]),
    kept: 12,
    texts: TEXTS,
};

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let lost_turn = |it| 1.8 + 0.2 * mind.game.hand(it).len() as f32;
    mind.net(mind.over(chosen.targets(), |it| -mind.regard(it) * lost_turn(it)), 4.0, chosen)
}

const TEXTS: &str = r#"{
    "name.indulgence": ["Indulgence", "乐不思蜀"],
    "help.indulgence": ["Waits in front of another player. In their turn they judge, and unless it is a heart they lose their Play phase.", "放到另一名角色面前。轮到对方时判定，只要不是红桃，就没有出牌阶段。"],
    "unusable.indulgence": ["Everybody whom it may target already has one.", "可选的目标面前都已经有一张了。"]
}"#;

#[cfg(test)]
scripts! {
    indulgence: "
        A holds indulgence; pile slash:club:2 --
        refused A uses indulgence on A; A uses indulgence on B; A passes; all pass; B holds ? ?; asked play to C; discards indulgence slash",
}
