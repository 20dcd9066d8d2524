//! Lightning (闪电).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::User(|game, user| !game.player(user).awaits(Kind::Lightning)),
    resolution: Resolution::Delayed(strike_or_move_on),
    traits: &[],
    effects: &[],
    advice: Advice::new(0.2, Intent::Harm, rate).hinting(&[
        Hint::Outcome(|mind, _, target| -0.9 * mind.regard(target)),
        Hint::Verdict(|card| if strikes(card) { -7.0 } else { 0.0 }),
        Hint::Burden(0.3),
    ]),
    kept: 40,
    texts: TEXTS,
};

const DAMAGE: i8 = 3;

fn strikes(card: Face) -> bool {
    card.suit == Suit::Spade && (2..=9).contains(&card.rank)
}

fn strike_or_move_on(game: &mut Dealer, holder: Seat, card: Played, judged: Option<Face>) {
    if judged.is_some_and(strikes) {
        return game.then(Damage::new(None, holder, Some(card)).of(DAMAGE, Nature::Thunder));
    }
    let open = game.open_to_delayed(card.kind, card.colour);
    let to = game.in_order_from(holder.next(game.players.len()), open).next().unwrap_or(holder);
    game.note(Happening::PassedOn { card, to });
    game.move_cards(card.cards.0, Zone::Judgement(to, card.kind), Witnesses::Everybody);
}

/// A gamble for one who is well behind.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let deficit =
        mind.over(mind.game.living, |it| -mind.regard(it) * f32::from(mind.game.player(it).hp));
    if mind.liege().is_empty() { mind.net(0.1 * deficit - 0.1, 0.0, chosen) } else { TREASON }
}

const TEXTS: &str = r#"{
    "name.lightning": ["Lightning", "闪电"],
    "help.lightning": ["Waits in front of you. Its holder judges in their turn: spades 2 to 9 deal 3 thunder damage, and anything else sends it to the next player.", "放到自己面前。持有者在其回合判定：黑桃 2 至 9 则受到 3 点雷电伤害，否则传给下一名角色。"],
    "unusable.lightning": ["You already have one, or cannot be its target.", "你面前已经有一张，或者你不能成为它的目标。"]
}"#;

#[cfg(test)]
scripts! {
    lightning: "
        A holds lightning; B awaits lightning; pile slash:spade:10 --
        A uses lightning; A passes; all pass; B hp 4; C awaits lightning; A awaits lightning",
    lightning_with_nowhere_to_go: "
        simple; A awaits lightning; B awaits lightning; turn A start; pile peach --
        all pass; asked play to A; A awaits lightning; B awaits lightning",
}
