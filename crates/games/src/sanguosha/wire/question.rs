use fupan_engine::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use super::Judging;
use crate::sanguosha::cards::{Faces, Kind, Played};
use crate::sanguosha::skill::SkillRef;

/// `card` and `skill` are what brought the question about. All of it is public.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = SanguoshaQuestion)]
pub enum Question {
    ChooseGeneral,
    Play,
    Discard {
        count: usize,
    },
    /// Give `needed` cards of the kind `wanted`, one at a time.
    Respond {
        wanted: Kind,
        needed: u8,
        #[schema(required)]
        card: Option<Played>,
        #[schema(required)]
        skill: Option<SkillRef>,
        /// Whose card it would count as, if not your own.
        #[schema(required)]
        ally: Option<Seat>,
        /// Whom the Slash would be used on.
        #[schema(required)]
        victim: Option<Seat>,
    },
    /// `dying` needs to heal `needed`.
    Rescue {
        dying: Seat,
        #[schema(required)]
        source: Option<Seat>,
        needed: i8,
    },
    Negate {
        card: Played,
        target: Seat,
        /// How many Negates have been used so far.
        chain: u8,
        #[schema(required)]
        last_negator: Option<Seat>,
        /// Whether the trick is cancelled if everybody passes.
        cancelled: bool,
    },
    /// Pick a card of `from`, or if null from the table, to `keep` or else to discard.
    Pick {
        #[schema(required)]
        card: Option<Played>,
        #[schema(required)]
        skill: Option<SkillRef>,
        #[schema(required)]
        from: Option<Seat>,
        face_up: Faces,
        keep: bool,
    },
    /// A skill of `owner` asks something. The catalogue words it at `ask.TOPIC`.
    Skill {
        skill: SkillRef,
        topic: &'static str,
        owner: Seat,
        /// The other party: a source, a target, or the player who is judging.
        #[schema(required)]
        other: Option<Seat>,
        #[schema(required)]
        card: Option<Played>,
        #[schema(required)]
        judgement: Option<Judging>,
    },
}
