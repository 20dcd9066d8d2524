//! Choosing among generals.

use fupan_engine::{Draw, Offer};

use super::advice::{Handbook, Hint, Mind};
use crate::sanguosha::machine::{Game, Trait};
use crate::sanguosha::terms::{Ability, General, Role};
use crate::sanguosha::wire::Move;

/// More HP than this is lost again to the general's own skill.
const USEFUL_HP: i8 = 6;

impl Handbook {
    /// What having a skill is worth at this table.
    pub fn worth_of_skill(&self, game: &Game, skill: impl Into<Ability>) -> f32 {
        let advice = self.of(skill);
        let head_to_head = |hint: &Hint| match *hint {
            Hint::HeadToHead(worth) if game.players.len() == 2 => Some(worth),
            _ => None,
        };
        advice.hints.iter().find_map(head_to_head).unwrap_or(advice.worth)
    }

    pub fn worth_of_general(&self, game: &Game, general: General, role: Option<Role>) -> f32 {
        let profile = game.book.profile(general);
        let has_subjects = role == Some(Role::Lord) && game.players.len() > 2;
        let working = profile
            .skills
            .iter()
            .filter(|&&it| has_subjects || !game.book.is(it, Trait::LordsOnly));
        f32::from(profile.hp.min(USEFUL_HP))
            + working.map(|&it| self.worth_of_skill(game, it)).sum::<f32>()
    }
}

impl Mind<'_> {
    fn worth_of_general(&self, general: General) -> f32 {
        self.book.worth_of_general(self.game, general, self.own().role)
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
