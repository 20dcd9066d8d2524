//! What the table has seen each player do to the others, as far as it shows whose side they are on.
//! It is made of public facts alone, and no rule depends on it.

use fupan_engine::{Seat, Seats};

use super::advice::{Handbook, Intent};
use super::sides::PLAIN_ACT;
use crate::sanguosha::machine::Game;
use crate::sanguosha::terms::{Kind, Mode, Phase, Role};
use crate::sanguosha::wire::{Move, Question};

const STRONGEST: i8 = 4 * PLAIN_ACT;

/// Whom a move singles out, for harm or for help.
#[derive(Default)]
pub struct Deed {
    pub harmed: Seats,
    pub helped: Seats,
}

impl Deed {
    pub fn of(game: &Game, book: &Handbook, question: &Question, chosen: &Move) -> Self {
        let named = chosen.targets() | Seats::from_iter(chosen.victim());
        let helps_if = |helps| if helps { Intent::Help } else { Intent::Harm };
        let (intent, seats) = match (question, chosen) {
            (_, Move::Pass { .. }) => return Self::default(),
            (&Question::Negate { card, target, cancelled, .. }, _) => {
                let unchains = card.kind == Kind::IronChain && game.player(target).chained;
                let is_a_boon = unchains || book.of(card.kind).intent == Intent::Help;
                (helps_if(is_a_boon == cancelled), Seats::of(target))
            }
            (&Question::Respond { ally: Some(ally), .. }, _) => (Intent::Help, Seats::of(ally)),
            // Which card goes is what shows the purpose of a Dismantle or a Snatch.
            (&Question::Pick { from: Some(owner), .. }, _) => {
                let is_a_relief =
                    !(chosen.cards() & game.player(owner).judgement_cards()).is_empty();
                (helps_if(is_a_relief), Seats::of(owner))
            }
            (_, Move::Give { .. }) => (Intent::Help, named),
            (_, &Move::Use { kind, .. }) => (book.of(kind).intent, named),
            (&Question::Skill { other, .. }, &Move::Invoke { skill, .. }) if named.is_empty() => {
                (book.of(skill).intent, Seats::from_iter(other))
            }
            (_, &Move::Invoke { skill, .. }) => (book.of(skill).intent, named),
            _ => return Self::default(),
        };
        match intent {
            Intent::Harm => Self { harmed: seats, helped: Seats::EMPTY },
            Intent::Help => Self { helped: seats, harmed: Seats::EMPTY },
            Intent::Unclear => Self::default(),
        }
    }
}

/// Called just before `seat` plays `chosen`.
pub fn note_conduct(game: &mut Game, book: &Handbook, seat: Seat, chosen: &Move) {
    let passes = matches!(chosen, Move::Pass { .. });
    if passes && (game.turn.seat, game.turn.phase) == (seat, Phase::Play) {
        game.have_played.insert(seat);
    }
    let are_sides_known = game.mode != Mode::Identity || game.living.len() < 3;
    if are_sides_known || passes || matches!(chosen, Move::Discard { .. }) {
        return;
    }
    let Deed { harmed, helped } = Deed::of(game, book, &game.asker().question(game, seat), chosen);
    // An act towards a suspect counts for less than one towards the Lord.
    let side = |other: Seat| match game.player(other).role {
        Some(Role::Lord) => PLAIN_ACT,
        _ => game.leanings.0[other.index()].clamp(-PLAIN_ACT, PLAIN_ACT) * 2 / 3,
    };
    let sum = |seats: Seats| seats.without(seat).iter().map(side).sum::<i8>();
    let change = sum(helped) - sum(harmed);
    let leaning = &mut game.leanings.0[seat.index()];
    *leaning = (*leaning + change).clamp(-STRONGEST, STRONGEST);
}
