use serde::Serialize;
use utoipa::ToSchema;

use super::Judging;
use crate::engine::Seat;
use crate::rulesets::sanguosha::cards::{Faces, Kind, Played};
use crate::rulesets::sanguosha::skill::SkillRef;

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
        card: Option<Played>,
        skill: Option<SkillRef>,
        /// Whose card it would count as, if not your own.
        ally: Option<Seat>,
        /// Whom the Slash would be used on.
        victim: Option<Seat>,
    },
    /// `dying` needs to heal `needed`.
    Rescue {
        dying: Seat,
        source: Option<Seat>,
        needed: i8,
    },
    Negate {
        card: Played,
        target: Seat,
        /// How many Negates have been used so far.
        chain: u8,
        last_negator: Option<Seat>,
        /// Whether the trick is cancelled if everybody passes.
        cancelled: bool,
    },
    /// Pick a card of `from`, or if null from the table, to `keep` or else to discard.
    Pick {
        card: Option<Played>,
        skill: Option<SkillRef>,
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
        other: Option<Seat>,
        card: Option<Played>,
        judgement: Option<Judging>,
    },
}
