//! A trick, or a basic card that heals, taking effect on each of its targets in turn.

use fupan_engine::{Seat, Seats};

use super::window::Window;
use crate::sanguosha::machine::{Dealer, Frame, Game, Hit, Next, Use};
use crate::sanguosha::state::{Player, State};
use crate::sanguosha::terms::{Cards, Category, Direction, Occasion, Stat, Timing};
use crate::sanguosha::wire::Happening;

#[derive(Clone)]
pub struct Trick {
    pub using: Use,
    /// Of any damage that it deals.
    pub source: Seat,
    affect: fn(&mut Dealer, &Hit),
    /// A target who fails this is passed over, with no Negate window.
    concerns: fn(&Player) -> bool,
    turns_up: Option<fn(&Game) -> usize>,
    laid_out: Cards,
    remaining: Seats,
    /// Those who have passed on negating it for all its remaining targets.
    waived: Seats,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Begin,
    /// Its window is open.
    Aimed(Seat),
    Affecting(Seat),
    Finished,
}

impl Trick {
    pub fn new(using: &Use, affect: fn(&mut Dealer, &Hit)) -> Self {
        Self {
            using: *using,
            source: using.user,
            affect,
            concerns: |_| true,
            turns_up: None,
            laid_out: Cards::EMPTY,
            remaining: using.targets,
            waived: Seats::EMPTY,
            stage: Stage::Begin,
        }
    }

    pub fn only_for(self, concerns: fn(&Player) -> bool) -> Self {
        Self { concerns, ..self }
    }

    /// It first turns up this many cards, and discards any that are left at the end.
    pub fn turning_up(self, count: fn(&Game) -> usize) -> Self {
        Self { turns_up: Some(count), ..self }
    }

    /// The targets that it has not finished with.
    pub fn targets(&self) -> Seats {
        match self.stage {
            Stage::Aimed(target) | Stage::Affecting(target) => self.remaining | Seats::of(target),
            Stage::Begin | Stage::Finished => self.remaining,
        }
    }

    fn next_in_order(&self, game: &Game) -> Option<Seat> {
        let user = self.using.user;
        match self.using.direction {
            None | Some(Direction::Rising) => game.in_action_order(self.remaining).next(),
            Some(Direction::Falling) if self.remaining.contains(user) => Some(user),
            Some(Direction::Falling) => State::round_from(user, self.remaining).last(),
        }
    }

    fn aim_at_the_next(&mut self, game: &mut Dealer) -> Stage {
        let card = self.using.played();
        self.remaining = self.remaining & game.living_where(self.concerns);
        while let Some(target) = self.next_in_order(game) {
            self.remaining.remove(target);
            if game.query_aloud(Stat::Affected.of(target).for_card(card.kind)) == 0 {
                game.note(Happening::Unaffected { seat: target, card });
                continue;
            }
            game.returned.negated = false;
            if self.using.negatable {
                game.then(Window::new(card, target, self.waived, self.remaining));
            }
            return Stage::Aimed(target);
        }
        if card.kind.category() == Category::Trick {
            game.fire(
                Timing::TrickFinished,
                Occasion::about(self.using.user).with(None, Some(card)),
            );
        }
        Stage::Finished
    }

    fn hit(&self, target: Seat) -> Hit {
        let Use { user, victim, .. } = self.using;
        let Self { source, laid_out, .. } = *self;
        Hit { card: self.using.played(), user, target, victim, source, laid_out }
    }
}

impl Frame for Trick {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if let Some(count) = self.turns_up.take() {
            self.laid_out = game.turn_up(count(game));
            return Next::Again;
        }
        self.stage = match self.stage {
            Stage::Begin | Stage::Affecting(_) => self.aim_at_the_next(game),
            Stage::Aimed(target) => {
                if self.using.negatable {
                    self.waived = game.returned.waived;
                }
                if !game.returned.negated && game.is_alive(target) {
                    (self.affect)(game, &self.hit(target));
                }
                Stage::Affecting(target)
            }
            Stage::Finished => {
                game.clear_away(self.using.cards | self.laid_out);
                return Next::Done;
            }
        };
        Next::Again
    }
}
