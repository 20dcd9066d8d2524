//! Roles and victory.

use fupan_engine::{Outcome, Seats};

use super::Sanguosha;
use super::cards::choices;

choices! {
    Role as SanguoshaRole { Lord, Loyalist, Rebel, Renegade }
}

impl Role {
    /// How many have this role at a table of `seats`.
    pub fn count(self, seats: usize) -> usize {
        let by_seats_from_two = match self {
            Self::Lord => [1, 1, 1, 1, 1, 1, 1, 1, 1],
            Self::Loyalist => [0, 0, 1, 1, 1, 2, 2, 3, 3],
            Self::Rebel => [1, 1, 1, 2, 3, 3, 4, 4, 4],
            Self::Renegade => [0, 1, 1, 1, 1, 1, 1, 1, 2],
        };
        by_seats_from_two[seats - 2]
    }
}

impl Sanguosha {
    /// Living or dead.
    pub(super) fn with_role(&self, role: Role) -> Seats {
        self.seats().filter(|seat| self.player(seat).role == Some(role))
    }

    /// Checked at each death.
    pub(super) fn victory(&self) -> Option<Outcome> {
        let [lord, loyalists, rebels, renegades] =
            [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade]
                .map(|role| self.with_role(role));
        let alone = self.living.len() == 1;
        if lord.is_empty() {
            alone.then(|| Outcome::won(self.living, "last_standing"))
        } else if !(lord & self.living).is_empty() {
            ((rebels | renegades) & self.living)
                .is_empty()
                .then(|| Outcome::won(lord | loyalists, "lord_prevailed"))
        } else if alone && !(renegades & self.living).is_empty() {
            Some(Outcome::won(self.living, "renegade_alone"))
        } else {
            Some(Outcome::won(rebels, "lord_fell"))
        }
    }
}
