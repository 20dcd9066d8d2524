//! One turn after another, each of six phases. This frame is at the bottom of the stack.

use fupan_engine::{Choice, Offer, Seat, Seats, Set};

use super::{Ask, Delayed, Next, Resolve, Run};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Cards, Kind};
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::skill::{Occasion, Timing};
use crate::sanguosha::state::{Phase, Turn};
use crate::sanguosha::using::Use;
use crate::sanguosha::wire::{Happening, Move, Offers, PASS, Picks, Question};

#[derive(Clone)]
pub struct Turns(Stage);

#[derive(Clone, Copy)]
enum Stage {
    TurnBegins,
    PhaseBegins,
    PhaseRuns,
    PhaseEnds,
}

impl Turns {
    pub fn new() -> Self {
        Self(Stage::TurnBegins)
    }

    fn pass_the_turn(game: &mut Dealer) -> Stage {
        let next = game.turn.seat.next(game.players.len());
        game.turn = Turn::of(game.in_order_from(next, game.living).next().unwrap_or(next));
        Stage::TurnBegins
    }
}

impl Resolve for Turns {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let (seat, phase) = (game.turn.seat, game.turn.phase);
        self.0 = match (self.0, phase) {
            _ if !game.is_alive(seat) => Self::pass_the_turn(game),
            (Stage::TurnBegins, _) => {
                game.note(Happening::TurnBegan { seat });
                Stage::PhaseBegins
            }
            (Stage::PhaseBegins | Stage::PhaseRuns, _) if game.turn.skipped.contains(phase) => {
                game.note(Happening::PhaseSkipped { seat, phase });
                Stage::PhaseEnds
            }
            (Stage::PhaseBegins, _) => {
                game.fire(Timing::PhaseBegins(phase), seat, Occasion::default());
                Stage::PhaseRuns
            }
            (Stage::PhaseRuns, Phase::Judgement) => {
                for (card, kind) in game.player(seat).judgement.clone().into_iter().rev() {
                    game.then(Delayed::new(seat, card, kind));
                }
                Stage::PhaseEnds
            }
            (Stage::PhaseRuns, Phase::Draw) => {
                game.draw(seat, game.turn.cards_to_draw.into());
                Stage::PhaseEnds
            }
            (Stage::PhaseRuns, Phase::Play) => return Next::Ask(Seats::of(seat)),
            (Stage::PhaseRuns, Phase::Discard) if game.cards_over_the_limit() > 0 => {
                return Next::Ask(Seats::of(seat));
            }
            (Stage::PhaseRuns, _) => Stage::PhaseEnds,
            (Stage::PhaseEnds, Phase::End) => Self::pass_the_turn(game),
            (Stage::PhaseEnds, _) => {
                game.turn.phase = Phase::from_code(phase.code() + 1);
                Stage::PhaseBegins
            }
        };
        Next::Again
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        if let Some(using) = Use::chosen(seat, &chosen) {
            game.use_as_action(using);
        } else if let Move::Invoke { skill, .. } = chosen {
            Run::new(skill, seat, Occasion::default()).start(game, chosen);
        } else {
            game.discard(seat, chosen.cards());
            self.0 = Stage::PhaseEnds;
        }
        Next::Again
    }
}

impl Ask for Turns {
    fn question(&self, game: &Sanguosha) -> Question {
        match game.turn.phase {
            Phase::Play => Question::Play,
            _ => Question::Discard { count: game.cards_over_the_limit() },
        }
    }

    fn offers(&self, game: &Sanguosha, seat: Seat, offers: &mut Offers) {
        if game.turn.phase != Phase::Play {
            return Offer::new(Move::Discard { cards: Vec::new() })
                .cards(game.hand(seat), game.cards_over_the_limit())
                .add_to(offers);
        }
        offers.push(Offer::new(PASS));
        game.for_each_means(seat, Set::first_n(Kind::ALL.len()), |means| {
            game.offer_uses(seat, means, offers)
        });
        for skill in game.skills(seat, Cards::EMPTY) {
            if let Some(action) =
                skill.action.as_ref().filter(|it| !it.limited || game.turn.marks(skill) == 0)
            {
                (action.offers)(game, &Run::new(skill, seat, Occasion::default()), offers);
            }
        }
    }
}
