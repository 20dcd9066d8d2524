//! Choosing among generals.

use fupan_engine::{Draw, Offer};

use super::advice::Mind;
use crate::sanguosha::machine::Trait;
use crate::sanguosha::terms::{General, Role};
use crate::sanguosha::wire::Move;

/// More HP than this is lost again to the general's own skill.
const USEFUL_HP: i8 = 6;

impl Mind<'_> {
    fn worth_of_general(&self, general: General) -> f32 {
        let (rules, is_lord) = (self.game.book, self.own().role == Some(Role::Lord));
        let profile = rules.profile(general);
        let working =
            profile.skills.iter().filter(|&&it| is_lord || !rules.is(it, Trait::LordsOnly));
        f32::from(profile.hp.min(USEFUL_HP))
            + working.map(|&it| self.book.of(it).worth).sum::<f32>()
    }

    /// With a whim, so that the same offer does not always bring the same general.
    pub(super) fn taste_for(&self, general: General, draw: &mut Draw) -> f32 {
        self.worth_of_general(general) + draw.below(100) as f32 / 60.0
    }

    /// The best general goes to the Leader, who sits between the Vanguards.
    pub(super) fn assignment(&self, offer: &Offer<Move>) -> Move {
        let mut generals = offer.choices::<General>("generals").to_vec();
        generals.sort_by(|&one, &other| {
            self.worth_of_general(other).total_cmp(&self.worth_of_general(one))
        });
        generals.truncate(*offer.counts("generals").end());
        generals.swap(0, 1);
        Move::Assign { generals }
    }
}
