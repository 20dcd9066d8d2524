//! Peach Garden (桃园结义).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Everybody,
    resolution: Resolution::Frame(|game, using| {
        game.then(Trick::new(using, affect).only_for(|player| player.is_wounded()))
    }),
    traits: &[],
    effects: &[],
    advice: Advice::new(0.7, Intent::Help, rate)
        .hinting(&[Hint::Outcome(|mind, _, target| mind.healing(target))]),
    kept: 40,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    game.heal(hit.target, 1);
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.net(mind.over(mind.game.living, |it| mind.healing(it)), 7.0, chosen)
}

const TEXTS: &str = r#"{
    "name.peach_garden": ["Peach Garden", "桃园结义"],
    "help.peach_garden": ["Every wounded player heals 1.", "每名受伤的角色回复 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    peach_garden: "
        A holds peach_garden; C hp 2 --
        A uses peach_garden; asked negate on C to A B C D; all pass; C hp 3; A hp 4; asked play to A",
    peach_garden_with_nobody_wounded: "A holds peach_garden -- A uses peach_garden; asked play to A; discards peach_garden",
}
