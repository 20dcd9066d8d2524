//! Iron Chain (铁索连环).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, _| Ok(Targets { among: game.living, most: 2 })),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[Trait::Recastable],
    effects: &[],
    advice: Advice::new(1.0, Intent::Unclear, rate)
        .hinting(&[Hint::Outcome(|mind, _, target| toggling(mind, Seats::of(target), false))]),
    kept: 10,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    game.set_chained(hit.target, !game.player(hit.target).chained);
}

/// What it is worth to me that these players are chained. Each side lights a chain only if that
/// hurts the other side more than its own.
fn worth_of_a_chain(mind: &Mind, chained: Seats, has_a_spark: bool) -> f32 {
    let enemies = mind.over(chained, |it| (-mind.regard(it)).max(0.0));
    let friends = mind.over(chained, |it| mind.regard(it).max(0.0));
    let hope = if has_a_spark { 2.0 } else { 0.9 };
    let lit = hope * (enemies - 1.0 - friends).max(0.0) - 1.1 * (friends - 1.0 - enemies).max(0.0);
    lit + 0.22 * enemies - 0.3 * friends
}

fn toggling(mind: &Mind, targets: Seats, has_a_spark: bool) -> f32 {
    let before = mind.game.living_where(|player| player.chained);
    let after = (before | targets) - (before & targets);
    worth_of_a_chain(mind, after, has_a_spark) - worth_of_a_chain(mind, before, has_a_spark)
}

/// It is used only where that gains more than the card that recasting would draw.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    const ORDER: f32 = 9.6;
    match chosen {
        // A deck of little else could be recast for ever.
        Move::Recast { .. } if mind.game.draw_pile.is_empty() => -1.0,
        Move::Recast { skill: Some(_), .. } => mind.redraw(chosen),
        Move::Recast { .. } => mind.net(A_DRAW, ORDER, chosen),
        _ => {
            let cards = mind.own().cards() - chosen.cards();
            let has_a_spark = cards.iter().any(|card| mind.book.is_elemental(card.kind()));
            let gain = toggling(mind, chosen.targets(), has_a_spark);
            if gain > A_DRAW { mind.net(gain, ORDER, chosen) } else { gain - A_DRAW - 0.1 }
        }
    }
}

const TEXTS: &str = r#"{
    "name.iron_chain": ["Iron Chain", "铁索连环"],
    "help.iron_chain": ["One or two players, you included, become chained, or are freed if they were. Instead of using it, you may recast it: discard it and draw a card.", "令一至两名角色（可以包括自己）进入连环状态，已连环的则解除。也可以不使用而重铸：把它放入弃牌堆，摸一张牌。"]
}"#;

#[cfg(test)]
scripts! {
    iron_chain: "
        packs; A holds iron_chain iron_chain; B is chained; pile peach --
        refused A uses iron_chain on A B C
        A uses iron_chain on A B; all pass; all pass; A is chained; B is not chained
        A recasts iron_chain; A holds peach",
}
