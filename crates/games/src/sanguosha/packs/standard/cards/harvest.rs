//! Harvest (五谷丰登).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Everybody,
    resolution: Resolution::Frame(|game, using| {
        game.then(Trick::new(using, affect).turning_up(|game| game.living.len()))
    }),
    traits: &[],
    effects: &[],
    advice: Advice::new(0.7, Intent::Help, rate)
        .hinting(&[Hint::Outcome(|mind, _, target| mind.regard(target))]),
    kept: 12,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    game.then(Pick::from_the_table(hit));
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.net(0.2 + mind.over(mind.game.living, |it| mind.regard(it)), 12.0, chosen)
}

const TEXTS: &str = r#"{
    "name.harvest": ["Harvest", "五谷丰登"],
    "help.harvest": ["One card is turned up for each living player. Starting with you, each takes one.", "按存活人数翻开牌，从你开始每人挑一张。"]
}"#;

#[cfg(test)]
scripts! {
    harvest: "
        A holds harvest; C hp 0; pile peach dodge slash duel --
        A uses harvest; table harvest peach dodge slash; all pass; refused A picks harvest; A picks peach
        all pass; B picks slash; all pass; D picks dodge; discards harvest",
}
