//! Snatch (顺手牵羊).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, means| {
        Targets::one_of(
            game.in_trick_range(means) & game.living_where(|it| !it.all_zones().is_empty()),
        )
    }),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.9, Intent::Unclear, rate).hinting(&[Hint::Outcome(outcome)]),
    kept: 12,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    game.then(Pick::from_all_zones(hit, Fate::Take));
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.net(mind.over(chosen.targets(), |it| mind.plunder(it)) + 1.0, 10.0, chosen)
}

fn outcome(mind: &Mind, user: f32, target: Seat) -> f32 {
    let regard = mind.regard(target);
    if mind.is_between_friends(user, target) { regard } else { user - 1.5 * regard }
}

const TEXTS: &str = r#"{
    "name.snatch": ["Snatch", "顺手牵羊"],
    "help.snatch": ["Take one card from the hand, equipment or judgement zone of a player at distance 1.", "从距离为 1 的角色的手牌、装备区或判定区拿走一张牌。"],
    "unusable.snatch": ["Nobody at distance 1 whom it may target has a card.", "距离为 1 的可选目标都没有牌。"]
}"#;

#[cfg(test)]
scripts! {
    snatch: "
        A holds snatch wears qilin_bow; B wears chitu; C holds peach --
        refused A uses snatch on C; A uses snatch on B; all pass; refused A picks hand; A picks chitu; A holds chitu",
}
