//! Who has won. It is checked at each death.

use fupan_engine::{Outcome, Seat};

use super::table::State;
use crate::sanguosha::terms::{Mode, Role};

/// In `1v1`, a player who loses this many generals loses the game.
pub const LIVES: u8 = 3;

impl State {
    pub fn victory(&self, dead: Seat) -> Option<Outcome> {
        let player = self.player(dead);
        let (has_lost, reason) = match self.mode {
            Mode::Identity => return self.victory_by_roles(),
            Mode::Simple => (true, "last_standing"),
            Mode::TwoVsTwo => ((self.mode.team_of(dead) & self.living).is_empty(), "team_defeated"),
            Mode::ThreeVsThree => (self.mode.leaders().contains(dead), "leader_fell"),
            Mode::OneVsOne => {
                (player.fallen >= LIVES || player.reserve.is_empty(), "generals_spent")
            }
        };
        has_lost.then(|| self.defeat_of(dead, reason))
    }

    /// The team of `seat` loses, and everybody else wins.
    pub fn defeat_of(&self, seat: Seat, reason: &'static str) -> Outcome {
        Outcome::won(self.seats() - self.mode.team_of(seat), reason)
    }

    fn victory_by_roles(&self) -> Option<Outcome> {
        let [lord, loyalists, rebels, renegades] =
            [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade]
                .map(|role| self.with_role(role));
        if !(lord & self.living).is_empty() {
            ((rebels | renegades) & self.living)
                .is_empty()
                .then(|| Outcome::won(lord | loyalists, "lord_prevailed"))
        } else if self.living.len() == 1 && !(renegades & self.living).is_empty() {
            Some(Outcome::won(self.living, "renegade_alone"))
        } else {
            Some(Outcome::won(rebels, "lord_fell"))
        }
    }
}
