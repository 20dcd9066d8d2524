//! Falling HP, and the rescue of a player whose HP has run out.

use fupan_engine::{Seat, Seats, Set};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next, Use};
use crate::sanguosha::terms::{Kind, Occasion, Stat, Timing};
use crate::sanguosha::wire::{Happening, Move, Offers, Question, passing};

impl Dealer<'_, '_> {
    /// Losing HP is not damage: it has no source, and sets off nothing but dying.
    pub fn lose_hp(&mut self, seat: Seat) {
        if self.is_alive(seat) {
            let hp = self.player(seat).hp - 1;
            self.note(Happening::LostHp { seat, hp });
            self.fall_to(seat, hp, None);
        }
    }

    pub(super) fn fall_to(&mut self, victim: Seat, hp: i8, source: Option<Seat>) {
        self.player_mut(victim).hp = hp;
        if hp <= 0 {
            self.note(Happening::Dying { seat: victim, hp });
            self.then(Dying {
                victim,
                source,
                may_yet_help: self.living,
                has_tried_alone: false,
                has_passed_over: false,
            });
        }
    }
}

#[derive(Clone)]
struct Dying {
    victim: Seat,
    source: Option<Seat>,
    may_yet_help: Seats,
    /// Whether the victim's own skills have had their one chance.
    has_tried_alone: bool,
    /// Whether the table has been told why some players are not asked.
    has_passed_over: bool,
}

impl Dying {
    fn remedies(&self, game: &Game, rescuer: Seat) -> Set<Kind> {
        let own = if rescuer == self.victim { game.book.rescue_their_user } else { Set::EMPTY };
        game.book.rescue_anybody | own
    }
}

impl Frame for Dying {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if !game.is_alive(self.victim) || game.player(self.victim).hp > 0 {
            return Next::Done;
        }
        let Some(rescuer) = game.in_action_order(self.may_yet_help).next() else {
            game.kill(self.victim, self.source);
            return Next::Done;
        };
        let parties = Seats::of(self.victim) | Seats::of(game.turn.seat);
        let query = Stat::OthersMayRescue.of(game.turn.seat);
        if !parties.contains(rescuer) && !game.holds(query) {
            if !std::mem::replace(&mut self.has_passed_over, true) {
                game.query_aloud(query);
            }
            self.may_yet_help.remove(rescuer);
            return Next::Again;
        }
        if rescuer == self.victim && !self.has_tried_alone {
            self.has_tried_alone = true;
            let depth = game.stack.len();
            game.fire(Timing::OwnRescue, Occasion::about(rescuer));
            // With no skill to wait for, this is no step of its own, as in games without packs.
            if game.stack.len() > depth {
                return Next::Again;
            }
        }
        Next::Ask(Seats::of(rescuer))
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        match Use::chosen(seat, &chosen) {
            Some(remedy) => game.use_card(remedy),
            None => self.may_yet_help.remove(seat),
        }
        Next::Again
    }
}

impl Ask for Dying {
    fn question(&self, game: &Game, seat: Seat) -> Question {
        let mut may_have = game.book.rescue_anybody;
        game.for_each_means(seat, self.remedies(game, seat), |means| may_have.insert(means.kind));
        let is_possible = |kind: Kind| may_have.contains(kind) || game.has_in_deck(kind);
        Question::Rescue {
            dying: self.victim,
            source: self.source,
            needed: 1 - game.player(self.victim).hp,
            remedies: self.remedies(game, seat).filter(is_possible),
        }
    }

    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers) {
        offers.push(passing());
        game.for_each_means(seat, self.remedies(game, seat), |means| {
            means.use_on(vec![self.victim]).add_to(offers)
        });
    }
}
