//! What the table has seen each player do to the others, as far as it shows whose side they are on.
//! It is made of public facts alone, and no rule depends on it.

use fupan_engine::{MOST_SEATS, Seat, Seats};

use super::Sanguosha;
use super::cards::Kind;
use super::roles::Role;
use super::skill::Advice;
use super::state::Phase;
use super::wire::{Move, Question};

/// The leaning that one plain act towards the Lord earns.
pub const PLAIN_ACT: i8 = 10;
const STRONGEST: i8 = 4 * PLAIN_ACT;

/// For each seat, how far its acts have favoured the Lord's side. Negative is against it.
#[derive(Clone, Copy, Default)]
pub struct Leanings(pub [i8; MOST_SEATS]);

/// Whom a move singles out, for harm or for help.
#[derive(Default)]
pub struct Deed {
    pub harmed: Seats,
    pub helped: Seats,
}

impl Deed {
    pub fn of(game: &Sanguosha, question: &Question, chosen: &Move) -> Self {
        let harm = |harmed| Self { harmed, helped: Seats::EMPTY };
        let help = |helped| Self { helped, harmed: Seats::EMPTY };
        let (targets, victim) = (chosen.targets(), Seats::from_iter(chosen.victim()));
        match (question, chosen) {
            (_, Move::Pass { .. }) => Self::default(),
            (&Question::Negate { card, target, cancelled, .. }, _) => {
                let kind = matches!(card.kind, Kind::DrawTwo | Kind::PeachGarden | Kind::Harvest);
                if kind == cancelled { help(Seats::of(target)) } else { harm(Seats::of(target)) }
            }
            (&Question::Respond { ally: Some(ally), .. }, _) => help(Seats::of(ally)),
            // Which card goes is what shows the purpose of a Dismantle or a Snatch.
            (&Question::Pick { from: Some(owner), .. }, _) => {
                let relief = !(chosen.cards() & game.player(owner).judgement_cards()).is_empty();
                if relief { help(Seats::of(owner)) } else { harm(Seats::of(owner)) }
            }
            (_, Move::Use { kind: Kind::Dismantle | Kind::Snatch, .. }) => Self::default(),
            (_, Move::Use { kind: Kind::Peach, .. } | Move::Give { .. }) => help(targets),
            (_, Move::Use { .. }) => harm(targets | victim),
            (_, Move::Invoke { skill, .. }) => match (skill.advice, question) {
                (Advice::Harm(_), &Question::Skill { other, .. }) if targets.is_empty() => {
                    harm(Seats::from_iter(other))
                }
                (Advice::Harm(_) | Advice::Deflect | Advice::Steal, _) => harm(targets | victim),
                (Advice::Heal { .. } | Advice::Give, _) => help(targets),
                _ => Self::default(),
            },
            _ => Self::default(),
        }
    }
}

impl Sanguosha {
    /// Called just before `seat` plays `chosen`.
    pub(super) fn note_conduct(&mut self, seat: Seat, chosen: &Move) {
        if matches!(chosen, Move::Pass { .. })
            && (self.turn.seat, self.turn.phase) == (seat, Phase::Play)
        {
            self.have_played.insert(seat);
        }
        if self.living.len() < 3 || matches!(chosen, Move::Pass { .. } | Move::Discard { .. }) {
            return;
        }
        let Deed { harmed, helped } = Deed::of(self, &self.asked(), chosen);
        // An act towards a suspect counts for less than one towards the Lord.
        let side = |other: Seat| match self.player(other).role {
            Some(Role::Lord) => PLAIN_ACT,
            _ => self.leanings.0[other.index()].clamp(-PLAIN_ACT, PLAIN_ACT) * 2 / 3,
        };
        let sum = |seats: Seats| seats.without(seat).iter().map(side).sum::<i8>();
        let change = sum(helped) - sum(harmed);
        let leaning = &mut self.leanings.0[seat.index()];
        *leaning = (*leaning + change).clamp(-STRONGEST, STRONGEST);
    }
}
