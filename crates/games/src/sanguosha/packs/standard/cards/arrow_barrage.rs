//! Arrow Barrage (万箭齐发).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Others,
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.3, Intent::Harm, |mind, chosen| mind.demand_of_all(chosen, Kind::Dodge))
        .hinting(&[Hint::Outcome(|mind, _, target| mind.demand(target, Kind::Dodge))]),
    kept: 12,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    demand_or_damage(game, hit, Kind::Dodge);
}

const TEXTS: &str = r#"{
    "name.arrow_barrage": ["Arrow Barrage", "万箭齐发"],
    "help.arrow_barrage": ["Everybody else plays a Dodge or takes 1 damage.", "其他所有角色要么打出闪，要么受到 1 点伤害。"],
    "unusable.arrow_barrage": ["Nobody is left whom it may target.", "没有可以作为目标的角色。"]
}"#;

#[cfg(test)]
scripts! {
    arrow_barrage: "A holds arrow_barrage; B holds dodge; C wears renwang_shield -- A uses arrow_barrage; all pass; B plays dodge; all pass; C passes; B hp 4; C hp 3",
}
