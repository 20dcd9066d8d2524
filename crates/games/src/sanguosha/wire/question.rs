use fupan_engine::{Seat, Seats, Set};
use serde::Serialize;
use utoipa::ToSchema;

use super::happening::Judging;
use crate::sanguosha::terms::{Ability, Direction, Faces, Kind, Phase, Played, Stake, Suit};

/// `card` and `skill` are what brought the question about. All of it is known to whoever is asked.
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
        skill: Option<Ability>,
        /// Whose card it would count as, if not your own.
        #[schema(required)]
        ally: Option<Seat>,
        /// Whom the Slash would be used on.
        #[schema(required)]
        victim: Option<Seat>,
        /// Instead of `victim`: the Slash must be used on one of these.
        #[schema(value_type = Vec<Seat>)]
        victims: Seats,
        /// Whose `skill` it is.
        #[schema(required)]
        caller: Option<Seat>,
        /// The skill that makes more than one card needed.
        #[schema(required)]
        because: Option<Ability>,
        if_passed: Stake,
        /// If that is damage: how much, before any skill or armour that has yet to count.
        damage: i8,
        /// Whether either player has a skill or equipment that could change that.
        damage_may_change: bool,
    },
    /// `dying` needs to heal `needed`.
    Rescue {
        dying: Seat,
        #[schema(required)]
        source: Option<Seat>,
        needed: i8,
        /// The cards that would help, from you.
        #[schema(value_type = Vec<Kind>)]
        remedies: Set<Kind>,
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
        /// The targets that it has yet to come to.
        #[schema(value_type = Vec<Seat>)]
        later_targets: Seats,
    },
    /// Pick a card of `from`, or if null from the table, to `keep` or else to discard.
    Pick {
        #[schema(required)]
        card: Option<Played>,
        #[schema(required)]
        skill: Option<Ability>,
        #[schema(required)]
        from: Option<Seat>,
        face_up: Faces,
        keep: bool,
        /// Whether picking the hand shows it to you, so that you can choose from it.
        may_look: bool,
    },
    /// A skill of `owner` asks something. The catalogue words it at `ask.TOPIC`.
    Skill {
        skill: Ability,
        topic: &'static str,
        owner: Seat,
        /// The other party: a source, a target, or the player who is judging.
        #[schema(required)]
        other: Option<Seat>,
        #[schema(required)]
        card: Option<Played>,
        #[schema(required)]
        judgement: Option<Judging>,
        /// Whom the moment is about, such as the player who took damage or died.
        subject: Seat,
        /// The targets that were named for the skill or card.
        #[schema(value_type = Vec<Seat>)]
        targets: Seats,
        /// The rest of what a claim has named.
        #[schema(required)]
        victim: Option<Seat>,
        #[schema(required)]
        direction: Option<Direction>,
        /// A number that the sentence may name, such as how many cards to give.
        amount: u8,
        #[schema(required)]
        suit: Option<Suit>,
        phase: Phase,
    },
    /// Pick a hand card in secret. The challenger wins with the higher rank.
    Contest {
        skill: Ability,
        challenger: Seat,
        opponent: Seat,
    },
    /// Take one of the generals that lie face up. You take `picks_left` in a row, this one included.
    Draft {
        picks_left: usize,
    },
    /// Give one of your drafted generals to each of `seats`.
    Assign {
        #[schema(value_type = Vec<Seat>)]
        seats: Seats,
    },
    /// In `3v3`: name the member of your team who has the next turn.
    NextPlayer,
}
