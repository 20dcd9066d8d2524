//! All that is forgotten when the turn passes.

use fupan_engine::{Seat, Set};
use smallvec::SmallVec;

use crate::sanguosha::terms::{Ability, Cards, Phase};

#[derive(Clone)]
pub struct Turn {
    pub seat: Seat,
    pub is_extra: bool,
    pub phase: Phase,
    pub skipped: Set<Phase>,
    pub cards_to_draw: u8,
    /// Slashes that have counted against the Play phase's allowance.
    pub slashes_used: u8,
    /// Whether the turn player has used or played any Slash in the Play phase.
    pub gave_a_slash: bool,
    /// Further damage for the next Slash that the turn player uses.
    pub slash_bonus: i8,
    /// In the Discard phase.
    pub discarded: Cards,
    /// A tally for limits such as "once per phase".
    marks: SmallVec<[Ability; 8]>,
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self {
            seat,
            is_extra: false,
            phase: Phase::Start,
            skipped: Set::EMPTY,
            cards_to_draw: 2,
            slashes_used: 0,
            gave_a_slash: false,
            slash_bonus: 0,
            discarded: Cards::EMPTY,
            marks: SmallVec::new(),
        }
    }

    pub fn mark(&mut self, ability: Ability) {
        self.marks.push(ability);
    }

    pub fn marks(&self, ability: Ability) -> usize {
        self.marks.iter().filter(|&&marked| marked == ability).count()
    }
}
