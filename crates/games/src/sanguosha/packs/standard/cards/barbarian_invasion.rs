//! Barbarian Invasion (南蛮入侵).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Others,
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.3, Intent::Harm, |mind, chosen| mind.demand_of_all(chosen, Kind::Slash))
        .hinting(&[Hint::Outcome(|mind, _, target| mind.demand(target, Kind::Slash))]),
    kept: 12,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    demand_or_damage(game, hit, Kind::Slash);
}

const TEXTS: &str = r#"{
    "name.barbarian_invasion": ["Barbarian Invasion", "南蛮入侵"],
    "help.barbarian_invasion": ["Everybody else plays a Slash or takes 1 damage.", "其他所有角色要么打出杀，要么受到 1 点伤害。"],
    "unusable.barbarian_invasion": ["Nobody is left whom it may target.", "没有可以作为目标的角色。"]
}"#;

#[cfg(test)]
scripts! {
    barbarian_invasion: "
        B holds barbarian_invasion; C holds slash; turn B play --
        B uses barbarian_invasion; all pass; C plays slash; all pass; D passes; all pass; A passes; A hp 3; B hp 4; C hp 4; D hp 3",
}
