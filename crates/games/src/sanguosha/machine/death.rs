//! A death, and what it brings the killer.

use std::any::Any;

use fupan_engine::{Outcome, Seat};

use super::game::{Dealer, Run};
use crate::sanguosha::terms::{Mode, Occasion, Role, Timing};
use crate::sanguosha::wire::Happening;

const REBEL_BOUNTY: usize = 3;
const VANGUARD_BOUNTY: usize = 2;

impl Dealer<'_, '_> {
    pub fn kill(&mut self, seat: Seat, killer: Option<Seat>) {
        let killer = self.fall(seat, killer);
        self.outcome = self.victory(seat);
        if self.outcome.is_some() {
            return;
        }
        let depth = self.stack.len();
        self.fire(Timing::Died, Occasion::about(seat).with(killer, None));
        // With no skill to wait for, a resignation leaves the others' open questions as they were.
        let fires =
            |frame: &dyn Any| frame.downcast_ref::<Run>().is_some_and(|it| it.may_begin(self));
        if !self.stack[depth..].iter().any(|frame| fires(&**frame)) {
            self.stack.truncate(depth);
            self.bury(seat, killer);
        } else {
            self.later(move |game| game.bury(seat, killer));
        }
    }

    /// A death with no killer and no rescue, unless the mode makes it the loss of the game.
    pub fn resign(&mut self, seat: Seat) {
        let is_before_play = self.mode.is_a_team_mode() && self.turns_begun == 0;
        if is_before_play || self.mode == Mode::OneVsOne {
            if self.is_alive(seat) {
                self.fall(seat, None);
            }
            self.outcome = Some(self.defeat_of(seat, Outcome::RESIGNATION));
            return;
        }
        self.kill(seat, None);
        if let Some(outcome) = &mut self.outcome {
            outcome.reason = Outcome::RESIGNATION.into();
        }
    }

    /// Returns the killer, if they are alive.
    fn fall(&mut self, seat: Seat, killer: Option<Seat>) -> Option<Seat> {
        self.living.remove(seat);
        self.player_mut(seat).fallen += 1;
        let killer = killer.filter(|&it| self.is_alive(it));
        self.note(Happening::Died { seat, role: self.player(seat).role, killer });
        killer
    }

    fn bury(&mut self, seat: Seat, killer: Option<Seat>) {
        self.discard(seat, self.player(seat).all_zones() | self.player(seat).pile);
        self.drop_forms(seat);
        let player = self.player_mut(seat);
        (player.chained, player.face_down) = (false, false);

        let killer = killer.filter(|&it| self.is_alive(it));
        match (self.mode, killer) {
            (Mode::Identity, Some(killer)) => self.reward_by_roles(seat, killer),
            (Mode::ThreeVsThree, Some(killer)) => self.draw(killer, VANGUARD_BOUNTY),
            (Mode::TwoVsTwo, _) => {
                self.owed_a_card = self.owed_a_card | (self.mode.team_of(seat) & self.living);
            }
            (Mode::Identity | Mode::ThreeVsThree, None) | (Mode::Simple | Mode::OneVsOne, _) => {}
        }
    }

    fn reward_by_roles(&mut self, dead: Seat, killer: Seat) {
        match (self.player(dead).role, self.player(killer).role) {
            (Some(Role::Rebel), _) => self.draw(killer, REBEL_BOUNTY),
            (Some(Role::Loyalist), Some(Role::Lord)) => self.discard(killer, self.cards(killer)),
            _ => {}
        }
    }

    /// A resignation can come while cards are being looked at on the draw pile. They must stay there.
    pub(super) fn pay_what_is_owed(&mut self) {
        if !self.owed_a_card.is_empty() && !self.is_the_pile_held() {
            std::mem::take(&mut self.owed_a_card).iter().for_each(|seat| self.draw(seat, 1));
        }
    }

    /// Lowering it is neither damage nor losing HP. At 0 there is no rescue and no killer.
    pub fn change_max_hp(&mut self, seat: Seat, change: i8) {
        let player = self.player_mut(seat);
        player.max_hp += change;
        player.hp = player.hp.min(player.max_hp);
        let (hp, max_hp) = (player.hp, player.max_hp);
        self.note(Happening::MaxHpChanged { seat, max_hp, hp });
        if max_hp == 0 {
            self.kill(seat, None);
        }
    }
}
