//! One seat: its general, its cards and its marks.

use fupan_engine::Set;
use smallvec::SmallVec;

use crate::sanguosha::terms::{
    Card, CardFilters, Cards, Category, Gender, General, Generals, Kind, Kingdom, Role, Skill,
    Stat, Timing,
};

#[derive(Clone, Default)]
pub struct Player {
    pub role: Option<Role>,
    pub general: Option<General>,
    /// Until then, the fields from here to `skills` hold only what a set-up has fixed.
    pub is_revealed: bool,
    pub hp: i8,
    pub max_hp: i8,
    pub kingdom: Option<Kingdom>,
    pub gender: Option<Gender>,
    /// Printed, and then gained.
    pub skills: SmallVec<[Skill; 8]>,
    /// The limited and awakening skills that have worked.
    pub spent: Set<Skill>,
    pub chained: bool,
    pub face_down: bool,
    pub hand: Cards,
    pub equipment: Cards,
    /// Each card and what it counts as, oldest first.
    pub judgement: SmallVec<[(Card, Kind); 4]>,
    pub pile: Cards,
    pub forms: Forms,
    /// Offered at the start. Once the player has chosen, only the choice, until all reveal.
    pub candidates: Generals,
    /// The generals that were drafted or dealt to this seat, and have yet to enter.
    pub reserve: Generals,
    /// How many generals this seat has lost.
    pub fallen: u8,
    /// The hand card picked for a contest, until both are shown.
    pub contest_pick: Option<Card>,
    /// The cards whose place this player knows, having followed them into a hand or the pile.
    pub tracked: Cards,
    /// At least the timings and stats that the player's abilities hang on. Others need no search.
    pub timings: Set<Timing>,
    pub stats: Set<Stat>,
    /// The same, for abilities that make one card into another.
    pub may_convert: bool,
}

/// Generals who are not in the game, from whom a player borrows a skill.
#[derive(Clone, Copy, Default)]
pub struct Forms {
    pub held: Generals,
    pub shown: Option<(General, Skill)>,
}

impl Player {
    /// Hand and equipment.
    pub fn cards(&self) -> Cards {
        self.hand | self.equipment
    }

    pub fn judgement_cards(&self) -> Cards {
        self.judgement.iter().map(|&(card, _)| card).collect()
    }

    /// Hand, equipment and judgement zone.
    pub fn all_zones(&self) -> Cards {
        self.cards() | self.judgement_cards()
    }

    /// The card in an equipment slot.
    pub fn worn(&self, slot: Category) -> Cards {
        self.equipment.in_category(slot)
    }

    pub fn awaits(&self, delayed_trick: Kind) -> bool {
        self.judgement.iter().any(|&(_, kind)| kind == delayed_trick)
    }

    pub fn is_wounded(&self) -> bool {
        self.hp < self.max_hp
    }

    pub fn lost_hp(&self) -> usize {
        (self.max_hp - self.hp).max(0) as usize
    }
}
