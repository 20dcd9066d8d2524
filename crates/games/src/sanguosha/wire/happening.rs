use fupan_engine::{Seat, Seats};
use serde::Serialize;
use utoipa::ToSchema;

use crate::sanguosha::cards::{Face, Faces, Played, Suit};
use crate::sanguosha::dealer::Witnesses;
use crate::sanguosha::general::{General, Generals};
use crate::sanguosha::roles::Role;
use crate::sanguosha::skill::SkillRef;
use crate::sanguosha::state::Phase;

/// A happening with its secret still in it.
pub struct Fact {
    pub happening: Happening,
    pub witnesses: Witnesses,
}

/// Whatever the viewer may not know is null. `hp` is the value afterwards.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = SanguoshaHappening)]
pub enum Happening {
    RoleDealt {
        seat: Seat,
        #[schema(required)]
        role: Option<Role>,
    },
    GeneralsOffered {
        seat: Seat,
        #[schema(value_type = Option<Vec<General>>)]
        #[schema(required)]
        generals: Option<Generals>,
    },
    GeneralChosen {
        seat: Seat,
        #[schema(required)]
        general: Option<General>,
    },
    GeneralRevealed {
        seat: Seat,
        general: General,
        hp: i8,
        max_hp: i8,
    },
    TurnBegan {
        seat: Seat,
    },
    PhaseSkipped {
        seat: Seat,
        phase: Phase,
    },
    Drew {
        seat: Seat,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
    },
    Used {
        seat: Seat,
        card: Played,
        #[schema(required)]
        skill: Option<SkillRef>,
        #[schema(value_type = Vec<Seat>)]
        targets: Seats,
        #[schema(required)]
        victim: Option<Seat>,
    },
    Played {
        seat: Seat,
        card: Played,
        #[schema(required)]
        skill: Option<SkillRef>,
    },
    SkillUsed {
        seat: Seat,
        skill: SkillRef,
        #[schema(value_type = Vec<Seat>)]
        targets: Seats,
        #[schema(required)]
        victim: Option<Seat>,
    },
    Passed {
        seat: Seat,
        all_targets: bool,
    },
    /// `by` chose the cards, if their owner did not.
    Discarded {
        seat: Seat,
        #[schema(required)]
        by: Option<Seat>,
        cards: Faces,
    },
    Took {
        seat: Seat,
        #[schema(required)]
        from: Option<Seat>,
        source: Source,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
    },
    Gave {
        seat: Seat,
        to: Seat,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
    },
    /// Turned up from the draw pile, for Harvest.
    Revealed {
        cards: Faces,
    },
    /// Looked at the top of the draw pile.
    Peeked {
        seat: Seat,
        count: usize,
        #[schema(required)]
        cards: Option<Faces>,
    },
    /// Put cards on top of the draw pile, or else underneath. They are listed uppermost first.
    Arranged {
        seat: Seat,
        on_top: bool,
        count: usize,
        #[schema(required)]
        cards: Option<Vec<Face>>,
    },
    Reshuffled {
        count: usize,
    },
    SuitNamed {
        seat: Seat,
        suit: Suit,
    },
    Negated {
        card: Played,
        target: Seat,
    },
    Dodged {
        seat: Seat,
    },
    Damaged {
        seat: Seat,
        #[schema(required)]
        source: Option<Seat>,
        #[schema(required)]
        card: Option<Played>,
        amount: i8,
        hp: i8,
    },
    LostHp {
        seat: Seat,
        hp: i8,
    },
    Healed {
        seat: Seat,
        amount: i8,
        hp: i8,
    },
    Dying {
        seat: Seat,
        hp: i8,
    },
    Died {
        seat: Seat,
        #[schema(required)]
        role: Option<Role>,
        #[schema(required)]
        killer: Option<Seat>,
    },
    JudgementTurned(Judging),
    /// The result is fixed.
    Judged(Judging),
    /// Lightning moved to another judgement zone.
    PassedOn {
        card: Played,
        to: Seat,
    },
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaSource)]
pub enum Source {
    Hand,
    Equipment,
    Judgement,
    Table,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = SanguoshaJudging)]
pub struct Judging {
    pub seat: Seat,
    /// The key of the card or skill that called for the judgement.
    pub about: &'static str,
    pub card: Face,
}
