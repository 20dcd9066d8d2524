//! A Slash, from its targets to its damage.

use fupan_engine::{Seat, Seats};
use smallvec::SmallVec;

use super::damage::Damage;
use super::demand::{Demand, Purpose};
use crate::sanguosha::machine::{Dealer, Frame, Next, Use};
use crate::sanguosha::terms::{Ability, Kind, Nature, Occasion, Played, Timing};
use crate::sanguosha::wire::Happening;

#[derive(Clone)]
pub struct Slash {
    pub card: Played,
    pub nature: Nature,
    user: Seat,
    damage: i8,
    entries: SmallVec<[Entry; 4]>,
    current: usize,
    stage: Stage,
    has_begun: bool,
}

/// One effect of the Slash. After a redirection, a player can face two.
#[derive(Clone, Copy)]
pub struct Entry {
    pub target: Seat,
    pub dodgeable: bool,
    /// The skill that makes a second Dodge needed.
    pub doubled_by: Option<Ability>,
    pub ignores_armour: bool,
    /// By a Dodge, or because the Slash does nothing to them.
    pub stopped: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Used,
    Redirect,
    Aim,
    Face,
    Arrive,
    Defend,
    Dodged,
    Hit,
    Over,
}

impl Slash {
    /// Sees a Slash through. It takes up any bonus that its user had waiting.
    pub fn start(game: &mut Dealer, using: &Use, nature: Nature) {
        let entry = |target| Entry {
            target,
            dodgeable: true,
            doubled_by: None,
            ignores_armour: false,
            stopped: false,
        };
        let is_own_turn = using.user == game.turn.seat;
        let bonus = if is_own_turn { std::mem::take(&mut game.turn.slash_bonus) } else { 0 };
        game.then(Self {
            card: using.played(),
            nature,
            user: using.user,
            damage: 1 + bonus,
            entries: game.in_action_order(using.targets).map(entry).collect(),
            current: 0,
            stage: Stage::Used,
            has_begun: false,
        });
    }

    /// The entry that is being resolved.
    pub fn entry(&mut self) -> &mut Entry {
        &mut self.entries[self.current]
    }

    pub fn targets(&self) -> Seats {
        self.entries.iter().map(|entry| entry.target).collect()
    }

    /// All entries may be redirected, then all are aimed, then all are faced, and then each is seen
    /// through in turn.
    fn move_on(&mut self) {
        let (same, next) = (self.current, self.current + 1);
        let has_more = next < self.entries.len();
        (self.stage, self.current) = match self.stage {
            Stage::Redirect | Stage::Aim | Stage::Face if has_more => (self.stage, next),
            Stage::Redirect => (Stage::Aim, 0),
            Stage::Aim => (Stage::Face, 0),
            Stage::Face => (Stage::Arrive, 0),
            Stage::Arrive => (Stage::Defend, same),
            Stage::Defend => (Stage::Dodged, same),
            Stage::Dodged => (Stage::Hit, same),
            Stage::Hit if has_more => (Stage::Arrive, next),
            Stage::Used if !self.entries.is_empty() => (Stage::Redirect, 0),
            Stage::Used | Stage::Hit | Stage::Over => (Stage::Over, 0),
        };
    }

    fn resolve_stage(&mut self, game: &mut Dealer) {
        let (user, card, entry) = (self.user, Some(self.card), *self.entry());
        let Entry { target, ignores_armour, .. } = entry;
        let for_the_user = Occasion::about(user).with(Some(target), card);
        let for_the_target = Occasion::about(target).with(Some(user), card);
        match self.stage {
            _ if entry.stopped || !game.is_alive(target) => {}
            Stage::Redirect => game.fire(Timing::SlashTargeted, for_the_target),
            Stage::Aim => {
                let amount = self.current as u8 + 1;
                game.fire(Timing::SlashAimed, Occasion { amount, ..for_the_user });
            }
            Stage::Face => game.fire(Timing::SlashFaced, for_the_target),
            Stage::Arrive => {
                game.fire(Timing::SlashArrives, Occasion { ignores_armour, ..for_the_target });
            }
            Stage::Defend if entry.dodgeable => {
                let needed = 1 + u8::from(entry.doubled_by.is_some());
                let demand = Demand::new(target, Kind::Dodge, Purpose::Play, card)
                    .times(needed, entry.doubled_by)
                    .or_damage(self.damage);
                game.then(demand.ignoring_armour(ignores_armour));
            }
            Stage::Dodged if entry.dodgeable && game.returned.given.is_some() => {
                self.entry().stopped = true;
                game.note(Happening::Dodged { seat: target });
                game.fire(Timing::SlashDodged, for_the_user);
            }
            Stage::Hit => {
                let damage = Damage::new(Some(user), target, card).of(self.damage, self.nature);
                game.then(damage.ignoring_armour(ignores_armour));
            }
            Stage::Used | Stage::Defend | Stage::Dodged | Stage::Over => {}
        }
    }
}

impl Frame for Slash {
    /// `stage` and `current` stay as they are while the skills that they fired are at work.
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let depth = game.stack.len();
        if !std::mem::replace(&mut self.has_begun, true) {
            game.fire(Timing::SlashUsed, Occasion::about(self.user).with(None, Some(self.card)));
        }
        while game.stack.len() == depth {
            self.move_on();
            if self.stage == Stage::Over {
                game.clear_away(self.card.cards.0);
                return Next::Done;
            }
            if (self.stage, self.current) == (Stage::Aim, 0) {
                self.entries.sort_by_key(|entry| game.place_in_action_order(entry.target));
            }
            self.resolve_stage(game);
        }
        Next::Again
    }
}
