//! Queueing the skills that respond to a moment.

use std::any::Any;

use fupan_engine::{Seat, Seats};
use smallvec::SmallVec;

use super::game::{Dealer, Effect, Frame, Run, Trigger};
use crate::sanguosha::state::State;
use crate::sanguosha::terms::{Ability, Cards, Kind, Occasion, Query, Skill, Timing};

impl Dealer<'_, '_> {
    /// Queues the triggers of this timing, by their owners in action order.
    #[inline]
    pub fn fire(&mut self, timing: Timing, occasion: Occasion) {
        let is_overheard = self.overheard.contains(timing);
        if is_overheard || self.player(occasion.subject).timings.contains(timing) {
            let hearers = if is_overheard { self.seats() } else { Seats::of(occasion.subject) };
            self.fire_for(hearers, timing, occasion);
        }
    }

    fn fire_for(&mut self, hearers: Seats, timing: Timing, occasion: Occasion) {
        for seat in State::round_from(self.turn.seat, hearers) {
            let is_own_death = timing == Timing::Died && seat == occasion.subject;
            if !self.player(seat).timings.contains(timing) || !(self.is_alive(seat) || is_own_death)
            {
                continue;
            }
            // A suspended skill is queued too, since it may be working again when its place comes.
            let mut found = SmallVec::<[(Ability, Trigger); 4]>::new();
            self.for_each_listed_effect(seat, Cards::EMPTY, |ability, effect| {
                found.extend(trigger_at(timing, effect).map(|trigger| (ability, trigger)));
            });
            for (ability, trigger) in found {
                let is_ignored = occasion.ignores_armour && self.book.is_armour(ability);
                if (trigger.for_anybody || seat == occasion.subject) && !is_ignored {
                    self.queue(ability, seat, trigger, occasion, !is_own_death);
                }
            }
        }
    }

    /// Fires only these skills of the subject's, who has gained them at this very moment.
    pub fn fire_among(&mut self, skills: &[Skill], timing: Timing, occasion: Occasion) {
        for &skill in skills {
            for effect in self.book.powers(skill).effects {
                if let Some(trigger) = trigger_at(timing, effect) {
                    self.queue(skill.into(), occasion.subject, trigger, occasion, true);
                }
            }
        }
    }

    /// Fires the ability of a card that `seat` no longer has equipped.
    pub fn fire_unequipped(&mut self, seat: Seat, kind: Kind) {
        for effect in self.book.powers(kind).effects {
            if let Some(trigger) = trigger_at(Timing::Unequipped, effect) {
                self.queue(kind.into(), seat, trigger, Occasion::about(seat), false);
            }
        }
    }

    fn queue(
        &mut self,
        ability: Ability,
        owner: Seat,
        trigger: Trigger,
        occasion: Occasion,
        needs_the_skill: bool,
    ) {
        let is_committed = occasion.subject == owner && trigger.timing == Timing::Died;
        for _ in 0..if trigger.repeats { occasion.amount } else { 1 } {
            let run = Run::new(ability, owner, occasion, trigger.steps);
            self.then(Run { gate: Some(trigger.test), needs_the_skill, is_committed, ..run });
        }
    }

    /// Makes one moment of all that `act` fires, so that its triggers go by their owners.
    pub fn at_once(&mut self, act: impl FnOnce(&mut Self)) {
        let first = self.stack.len();
        act(self);
        if self.stack.len() < first + 2 {
            return;
        }
        let game = &mut *self.game;
        let owner =
            |frame: &dyn Frame| (frame as &dyn Any).downcast_ref::<Run>().map(|it| it.owner);
        game.stack[first..]
            .sort_by_key(|frame| owner(&**frame).map(|it| game.state.place_in_action_order(it)));
    }

    /// Looks a number up, and announces each skill that changes it.
    pub fn query_aloud(&mut self, query: Query) -> i32 {
        self.query_naming(query).0
    }

    /// The same, with the last of those skills.
    pub fn query_naming(&mut self, query: Query) -> (i32, Option<Ability>) {
        if !self.player(query.seat).stats.contains(query.stat) {
            return (query.usual, None);
        }
        let mut at_work = SmallVec::<[Ability; 4]>::new();
        let value = self.query_noting(query, |ability| at_work.push(ability));
        at_work.iter().for_each(|&ability| self.announce(query.seat, ability));
        (value, at_work.last().copied())
    }
}

fn trigger_at(timing: Timing, effect: &Effect) -> Option<Trigger> {
    match *effect {
        Effect::Triggers(trigger) if trigger.timing == timing => Some(trigger),
        _ => None,
    }
}
