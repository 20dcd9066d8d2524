//! Iron Chain (铁索连环).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, _| Ok(Targets { among: game.living, most: 2 })),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[Trait::Recastable],
    effects: &[],
    advice: Advice::new(1.0, Intent::Unclear, rate)
        .hinting(&[Hint::Outcome(|mind, _, target| toggling(mind, target))]),
    kept: 10,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    game.set_chained(hit.target, !game.player(hit.target).chained);
}

fn toggling(mind: &Mind, target: Seat) -> f32 {
    mind.regard(target) * if mind.game.player(target).chained { 0.7 } else { -0.5 }
}

/// Otherwise it is recast. Chains are worth most with fire or thunder in hand.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let sparks = Kind::FireSlash.cards() | Kind::ThunderSlash.cards() | Kind::FireAttack.cards();
    let is_ready = !(mind.own().hand & sparks).is_empty() && chosen.targets().len() > 1;
    let gain = mind.over(chosen.targets(), |it| toggling(mind, it));
    mind.net(gain * if is_ready { 2.5 } else { 1.0 } - 0.5, 9.0, chosen)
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
