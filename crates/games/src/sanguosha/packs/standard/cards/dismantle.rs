//! Dismantle (过河拆桥).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Chosen(|game, means| {
        Targets::one_of(with_something_to_lose(game).without(means.user))
    }),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.3, Intent::Unclear, rate).hinting(&[Hint::Outcome(outcome)]),
    kept: 12,
    texts: TEXTS,
};

fn with_something_to_lose(game: &Game) -> Seats {
    game.living_where(|it| {
        !(if game.mode == Mode::OneVsOne { it.cards() } else { it.all_zones() }).is_empty()
    })
}

fn affect(game: &mut Dealer, hit: &Hit) {
    game.then(if game.mode == Mode::OneVsOne {
        Pick::to_discard_after_a_look(hit)
    } else {
        Pick::from_all_zones(hit, Fate::Discard)
    });
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.net(mind.over(chosen.targets(), |it| mind.plunder(it)), 8.0, chosen)
}

fn outcome(mind: &Mind, user: f32, target: Seat) -> f32 {
    mind.regard(target) * if mind.is_between_friends(user, target) { 1.0 } else { -1.6 }
}

const TEXTS: &str = r#"{
    "name.dismantle": ["Dismantle", "过河拆桥"],
    "help.dismantle": ["Discard one card from another player's hand, equipment or judgement zone. In 1v1 you look at a hand before you choose from it, and cannot reach the judgement zone.", "弃掉另一名角色手牌、装备区或判定区里的一张牌。1v1 中选手牌时先看再挑，但不能拆判定区。"],
    "unusable.dismantle": ["Nobody whom it may target has a card.", "可选的目标都没有牌。"]
}"#;

#[cfg(test)]
scripts! {
    dismantle: "
        A holds dismantle dismantle; C holds peach awaits lightning --
        refused A uses dismantle on B; A uses dismantle on C; all pass; A picks lightning; C awaits nothing
        A uses dismantle on C; all pass; A picks hand; discards dismantle dismantle lightning peach",
}
