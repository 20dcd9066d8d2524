//! A Slash, from its targets to its damage.

use fupan_engine::{Seat, Seats};
use smallvec::SmallVec;

use super::{Damage, Demand, Next, Purpose, Resolve};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{CardFilters, Cards, Category, Kind, Played};
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::skill::{Occasion, Timing};
use crate::sanguosha::using::Use;
use crate::sanguosha::wire::Happening;

#[derive(Clone)]
pub struct Slash {
    pub card: Played,
    user: Seat,
    entries: SmallVec<[Entry; 3]>,
    current: u8,
    steps_taken: u8,
}

/// One effect of the Slash. After a redirection, a player can face two.
#[derive(Clone, Copy)]
pub struct Entry {
    pub target: Seat,
    pub dodgeable: bool,
    pub dodges_needed: u8,
    pub ignores_armour: bool,
    /// By armour or by a Dodge.
    pub stopped: bool,
}

#[derive(Clone, Copy)]
enum Stage {
    Redirect,
    Aim,
    Arrive,
    Defend,
    Dodged,
    Hit,
}

impl Slash {
    pub fn new(using: &Use, game: &Sanguosha) -> Self {
        let entry = |target| Entry {
            target,
            dodgeable: true,
            dodges_needed: 1,
            ignores_armour: false,
            stopped: false,
        };
        let entries = game.in_action_order(using.targets).map(entry).collect();
        Self { card: using.played(), user: using.user, entries, current: 0, steps_taken: 0 }
    }

    /// The entry that is being resolved.
    pub fn entry(&mut self) -> &mut Entry {
        &mut self.entries[usize::from(self.current)]
    }

    pub fn targets(&self) -> Seats {
        self.entries.iter().map(|entry| entry.target).collect()
    }

    /// All entries may be redirected, then all are aimed, and then each is seen through in turn.
    fn schedule(&self) -> impl Iterator<Item = (u8, Stage)> + use<> {
        let entries = 0..self.entries.len() as u8;
        let each = |stage| entries.clone().map(move |entry| (entry, stage));
        let (redirects, aims) = (each(Stage::Redirect), each(Stage::Aim));
        let effects = entries.flat_map(|entry| {
            [Stage::Arrive, Stage::Defend, Stage::Dodged, Stage::Hit].map(|stage| (entry, stage))
        });
        redirects.chain(aims).chain(effects)
    }
}

impl Resolve for Slash {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let Some((current, stage)) = self.schedule().nth(self.steps_taken.into()) else {
            game.clear_away(self.card.cards.0);
            return Next::Done;
        };
        if let (0, Stage::Aim) = (current, stage) {
            self.entries.sort_by_key(|entry| (entry.target < game.turn.seat, entry.target));
        }
        (self.current, self.steps_taken) = (current, self.steps_taken + 1);
        let (user, card, entry) = (self.user, self.card, *self.entry());
        let (target, with) =
            (entry.target, |other| Occasion { other: Some(other), card: Some(card) });
        let ignored = if entry.ignores_armour {
            game.player(target).equipment.in_category(Category::Armour)
        } else {
            Cards::EMPTY
        };
        match stage {
            _ if entry.stopped || !game.is_alive(target) => {}
            Stage::Redirect => game.fire(Timing::SlashTargeted, target, with(user)),
            Stage::Aim => game.fire(Timing::SlashAimed, user, with(target)),
            Stage::Arrive => game.fire_ignoring(ignored, Timing::SlashArrives, target, with(user)),
            Stage::Defend if entry.dodgeable => {
                game.then(
                    Demand::new(target, Kind::Dodge, Purpose::Play, Some(card))
                        .times(entry.dodges_needed)
                        .ignoring(ignored),
                );
            }
            Stage::Dodged if entry.dodgeable && game.returned.given.is_some() => {
                self.entry().stopped = true;
                game.note(Happening::Dodged { seat: target });
                game.fire(Timing::SlashDodged, user, with(target));
            }
            Stage::Defend | Stage::Dodged => {}
            Stage::Hit => game.then(Damage::new(Some(user), target, Some(card))),
        }
        Next::Again
    }
}
