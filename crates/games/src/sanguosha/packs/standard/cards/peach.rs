//! Peach (桃).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::User(|game, user| game.player(user).is_wounded()),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[Trait::Rescues],
    effects: &[],
    advice: Advice::new(2.3, Intent::Help, rate),
    kept: 100,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    let query = Stat::Rescue.of(hit.target).with(Some(hit.user));
    let amount = if hit.target == hit.user { 1 } else { game.query_aloud(query) };
    game.heal(hit.target, amount as i8);
}

/// It is kept for a team-mate who is nearer to dying, if there is room for it in the hand.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let (game, hp) = (mind.game, mind.own().hp);
    let is_in_danger = |mate: Seat| {
        let margin = if game.mode.leaders().contains(mate) { 2 } else { 1 };
        let their_hp = game.player(mate).hp;
        their_hp <= margin && their_hp < hp && mind.revival(mate) < 0.7
    };
    let is_the_last = mind.holding(mind.me, Kind::Peach).0 == 1;
    let is_kept =
        is_the_last && game.cards_over_the_limit() == 0 && mind.mates().iter().any(is_in_danger);
    if is_kept { -0.5 } else { mind.net(hp_worth(hp + 1), 6.0, chosen) }
}

const TEXTS: &str = r#"{
    "name.peach": ["Peach", "桃"],
    "help.peach": ["Heals 1: yourself in your Play phase, or anybody who is dying.", "回复 1 点体力：出牌阶段给自己用，或救任何濒死的角色。"],
    "unusable.peach": ["You are at full HP.", "你的体力是满的。"]
}"#;

#[cfg(test)]
scripts! {
    peach: "A hp 3 holds peach peach; B hp 1 -- refused A uses peach on B; A uses peach; A hp 4; refused A uses peach",
}
