//! Running the stack of frames.

use fupan_engine::{Outcome, Seat, Seats};

use super::game::{Ask, Dealer, Effect, Frame, Game, Next, Run, Step};
use super::moving::Zone;
use crate::sanguosha::state::Claim;
use crate::sanguosha::terms::{Ability, Cards, Faces, Occasion, Played};
use crate::sanguosha::wire::{Happening, Move};

/// Far more than any move sets off. It turns a bug that would loop for ever into a draw.
const MOST_STEPS: usize = 100_000;

impl Game {
    pub fn asker(&self) -> &dyn Ask {
        let asking = self.stack.last().and_then(|frame| frame.asking());
        asking.expect("a seat is awaited only by a frame that asks")
    }

    /// The skill and the steps that must settle this move before it counts, if it is a claim.
    fn claim_in(&self, chosen: &Move) -> Option<(Ability, &'static [Step])> {
        let skill = chosen.kind().and(chosen.skill())?;
        self.book.powers(skill).effects.iter().find_map(|effect| match *effect {
            Effect::Claims(_, steps) => Some((skill, steps)),
            _ => None,
        })
    }
}

impl Dealer<'_, '_> {
    pub fn answer(&mut self, seat: Seat, chosen: Move) {
        match chosen {
            Move::Pass { scope } => {
                self.note(Happening::Passed { seat, all_targets: scope.is_some() })
            }
            Move::Choose { option } => self.note(Happening::OptionChosen { seat, option }),
            Move::NamePlayers { .. } => {
                self.note(Happening::PlayersNamed { seat, targets: chosen.targets() });
            }
            _ => {}
        }
        let next = match self.claim_in(&chosen) {
            Some((skill, steps)) => self.step(|frame, game| {
                frame.interrupt(game);
                game.lay_claim(Claim { seat, skill, chosen }, steps);
                Next::Again
            }),
            None => self.step(|frame, game| frame.answer(game, seat, chosen)),
        };
        match next {
            Next::Ask(still_asked) => self.awaited = still_asked,
            Next::Again | Next::Done | Next::Answer(..) => self.resolve(true),
        }
    }

    fn lay_claim(&mut self, claim: Claim, steps: &'static [Step]) {
        let Claim { seat, skill, chosen } = claim;
        let Some(key) = chosen.kind() else { return };
        let (cards, targets, victim) = (chosen.cards(), chosen.targets(), chosen.victim());
        let witnesses = self.hand_witnesses(&[seat]);
        let card = cards.first().map(|card| card.face());
        let direction = chosen.direction();
        let claimed = Happening::Claimed { seat, skill, key, targets, victim, direction, card };
        self.confide(witnesses, claimed);
        self.turn.mark(skill);
        self.move_cards(cards, Zone::FaceDown, witnesses);
        self.claim = Some(Claim { seat, skill, chosen: chosen.made_with(Cards::EMPTY) });

        let named =
            Played { kind: key, user: Some(seat), cards: Faces(Cards::EMPTY), colour: None };
        let occasion = Occasion::about(seat).with(None, Some(named));
        self.then(Run { targets, is_committed: true, ..Run::new(skill, seat, occasion, steps) });
    }

    /// Does something from outside any frame, and then goes on.
    pub fn intervene(&mut self, has_moved_on: bool, act: impl FnOnce(&mut Self)) {
        let depth = self.stack.len();
        act(self);
        self.stack[depth..].reverse();
        self.resolve(has_moved_on);
    }

    /// Advances the top frame until somebody must be asked or the game ends. Unless it has moved
    /// on, a question that is asked again is the same question.
    fn resolve(&mut self, mut has_moved_on: bool) {
        self.awaited = Seats::EMPTY;
        for _ in 0..MOST_STEPS {
            if self.outcome.is_none() {
                self.pay_what_is_owed();
            }
            if self.outcome.is_some() {
                return;
            }
            match self.step(|frame, game| frame.advance(game)) {
                Next::Ask(seats) => {
                    self.awaited = seats;
                    self.round += u32::from(has_moved_on);
                    return;
                }
                Next::Answer(seat, chosen) => {
                    self.step(|frame, game| frame.answer(game, seat, *chosen));
                }
                Next::Again | Next::Done => {}
            }
            has_moved_on = true;
        }
        self.outcome = Some(Outcome::drawn("stalled"));
    }

    /// Lets the top frame act.
    fn step(&mut self, act: impl FnOnce(&mut dyn Frame, &mut Dealer) -> Next) -> Next {
        let mut frame = self.stack.pop().expect("the turns never end");
        let depth = self.stack.len();
        let next = act(&mut *frame, self);
        if matches!(next, Next::Again | Next::Ask(_)) {
            self.stack.push(frame);
        }
        // The frame goes back beneath those that it started, and the first of them ends up on top.
        self.stack[depth..].reverse();
        next
    }
}
