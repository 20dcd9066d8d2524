//! Supply Shortage (兵粮寸断).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, means| {
        Targets::one_of(game.in_trick_range(means) & game.living_where(|it| !it.awaits(means.kind)))
    }),
    resolution: Resolution::Delayed(|game, _, _, judged| {
        if judged.is_some_and(|card| card.suit != Suit::Club) {
            game.turn.skipped.insert(Phase::Draw);
        }
    }),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.5, Intent::Harm, rate).hinting(&[
        Hint::Outcome(|mind, _, target| -2.0 * mind.regard(target)),
        Hint::Verdict(|card| if card.suit == Suit::Club { 2.6 } else { 0.0 }),
        Hint::Burden(2.2),
    ]),
    kept: 15,
    texts: TEXTS,
};

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.net(mind.over(chosen.targets(), |it| -1.9 * mind.regard(it)), 4.0, chosen)
}

const TEXTS: &str = r#"{
    "name.supply_shortage": ["Supply Shortage", "兵粮寸断"],
    "help.supply_shortage": ["Waits in front of another player at distance 1. In their turn they judge, and unless it is a club they lose their Draw phase.", "放到距离为 1 的另一名角色面前。轮到对方时判定，只要不是梅花，就没有摸牌阶段。"],
    "unusable.supply_shortage": ["Nobody at distance 1 can be given it.", "距离为 1 的角色中没有可选的目标。"]
}"#;

#[cfg(test)]
scripts! {
    supply_shortage: "
        packs; A holds supply_shortage; B is lu_xun; pile peach --
        refused A uses supply_shortage on C; A uses supply_shortage on B; A passes; all pass
        asked play to B; B holds nothing; discards supply_shortage peach",
    supply_shortage_fails_on_a_club: "
        packs; B awaits supply_shortage; turn B start; pile slash:club:2 --
        all pass; B holds ? ?",
}
