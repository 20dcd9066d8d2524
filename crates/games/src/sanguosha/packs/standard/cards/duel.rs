//! Duel (决斗).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, means| Targets::one_of(game.others(means.user))),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.3, Intent::Harm, rate)
        .hinting(&[Hint::Outcome(|mind, _, target| 0.8 * mind.damage_to(target))]),
    kept: 40,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    exchange(game, hit.card, hit.target, hit.user);
}

fn exchange(game: &mut Dealer, card: Played, asked: Seat, opponent: Seat) {
    let (needed, because) = game.query_naming(Stat::SlashesToDuel.of(opponent));
    let demand = Demand::new(asked, Kind::Slash, Purpose::Play, Some(card));
    game.then(demand.times(needed as u8, because).or_damage(1));
    game.later(move |game| match game.returned.given {
        Some(_) => exchange(game, card, opponent, asked),
        None => game.then(Damage::new(Some(opponent), asked, Some(card))),
    });
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let slashes = ((mind.own().hand - chosen.cards()) & Kind::Slash.family_cards()).len();
    let against = |target| {
        let loses = mind.chance_of_more(target, Kind::Slash, slashes);
        (1.0 - loses) * mind.damage_to(target) + loses * mind.damage_to(mind.me)
    };
    mind.net(mind.over(chosen.targets(), against), 2.0, chosen)
}

const TEXTS: &str = r#"{
    "name.duel": ["Duel", "决斗"],
    "help.duel": ["You and another player take turns to play a Slash, they first. The first who does not takes 1 damage.", "从对方开始，双方轮流打出杀；先停下的一方受到 1 点伤害。"],
    "unusable.duel": ["Nobody can be chosen as its target.", "没有可以选作目标的角色。"]
}"#;

#[cfg(test)]
scripts! {
    duel: "A holds duel slash slash; C holds slash -- A uses duel on C; all pass; C plays slash; A plays slash; C passes; C hp 3; A uses slash on B",
}
