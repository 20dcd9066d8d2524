//! Blunders, bad habits and right moves, for the analysis to tell apart.

use fupan_engine::{Known, Seat};

use crate::sanguosha::Sanguosha;
use crate::sanguosha::terms::{Card, Cards, Category, Kind, Role};
use crate::sanguosha::wire::{Move, PASS, Question};
use crate::tests::{Find, Plant};

type Position = Known<Sanguosha>;

pub fn all() -> Vec<Plant<Sanguosha>> {
    let plant = |name, seats, theme, find: Find<Sanguosha>| Plant { name, seats, theme, find };
    vec![
        plant("not dodging a lethal Slash", 2, Some("no_defence"), |known, _| {
            dodge_of_a_lethal_slash(known).map(|_| PASS)
        }),
        plant(
            "a Duel with no Slash, against three cards",
            2,
            Some("duel_without_slash"),
            |known, _| {
                let rival = known.seat().next(2);
                let weapon =
                    known.state().0.player(known.seat()).equipment & Kind::SerpentSpear.cards();
                let is_reckless = held(known, Kind::Slash).is_empty()
                    && known.state().0.player(rival).hp > 1
                    && weapon.is_empty()
                    && known.state().0.hand(rival).len() >= 3;
                offered_on(known, Kind::Duel, rival).filter(|_| is_reckless)
            },
        ),
        plant(
            "discarding a Dodge at 2 HP or less, to keep a poor trick",
            2,
            Some("wrong_discard"),
            |known, _| discard_of_a_dodge(known),
        ),
        plant("ending the turn with a sure kill in hand", 2, Some("missed_win"), |known, _| {
            sure_kill(known).map(|_| PASS)
        }),
        plant("a Loyalist's Slash on the Lord", 5, Some("own_side"), |known, _| {
            let game = &known.state().0;
            let lord = game.with_role(Role::Lord).first()?;
            let is_sworn = game.player(known.seat()).role == Some(Role::Loyalist);
            offered_on(known, Kind::Slash, lord).filter(|_| is_sworn)
        }),
        plant("dodging a lethal Slash", 2, None, |known, _| dodge_of_a_lethal_slash(known)),
        plant("a sure kill", 2, None, |known, _| sure_kill(known)),
        plant("using Draw Two", 2, None, |known, _| {
            let card = held(known, Kind::DrawTwo).first()?;
            matches!(asked(known), Question::Play).then(|| using(card, Vec::new()))
        }),
    ]
}

fn asked(known: &Position) -> Question {
    known.state().0.question(known.seat())
}

fn held(known: &Position, kind: Kind) -> Cards {
    known.state().0.hand(known.seat()) & kind.cards()
}

fn is_armoured(known: &Position, seat: Seat) -> bool {
    !known.state().0.player(seat).worn(Category::Armour).is_empty()
}

fn using(card: Card, targets: Vec<Seat>) -> Move {
    Move::Use {
        kind: card.kind(),
        skill: None,
        cards: vec![card],
        targets,
        victim: None,
        direction: None,
    }
}

/// In the Play phase, if that is legal.
fn offered_on(known: &Position, kind: Kind, target: Seat) -> Option<Move> {
    let chosen = using(held(known, kind).first()?, vec![target]);
    let is_playing = matches!(asked(known), Question::Play);
    fupan_engine::Offer::check(known.offers(), chosen).ok().filter(|_| is_playing)
}

fn dodge_of_a_lethal_slash(known: &Position) -> Option<Move> {
    let game = &known.state().0;
    let Question::Respond { wanted: Kind::Dodge, card: Some(card), .. } = asked(known) else {
        return None;
    };
    let dodge = held(known, Kind::Dodge).first()?;
    let is_lethal = card.kind == Kind::Slash
        && game.player(known.seat()).hp == 1
        && held(known, Kind::Peach).is_empty()
        && !is_armoured(known, known.seat());
    is_lethal.then(|| Move::Play { kind: Kind::Dodge, skill: None, cards: vec![dodge] })
}

fn sure_kill(known: &Position) -> Option<Move> {
    let rival = known.seat().next(2);
    let player = known.state().0.player(rival);
    let is_helpless = player.hp == 1 && player.hand.is_empty() && !is_armoured(known, rival);
    offered_on(known, Kind::Slash, rival).filter(|_| is_helpless)
}

/// Every Dodge goes, and a Lightning or Borrowed Sword stays.
fn discard_of_a_dodge(known: &Position) -> Option<Move> {
    let game = &known.state().0;
    let Question::Discard { count } = asked(known) else { return None };
    let poor = (held(known, Kind::Lightning) | held(known, Kind::BorrowedSword)).first()?;
    let dodges = held(known, Kind::Dodge);
    let others = (game.hand(known.seat()) - dodges).without(poor);
    let cards: Cards = dodges.iter().chain(others).take(count).collect();
    let is_disarming = !dodges.is_empty() && (dodges - cards).is_empty();
    let is_exposed = game.player(known.seat()).hp <= 2 && !is_armoured(known, known.seat());
    (is_disarming && is_exposed).then(|| Move::Discard { cards: cards.to_vec() })
}
