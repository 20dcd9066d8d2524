use fupan_engine::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use super::absent;
use super::happening::Judging;
use crate::sanguosha::terms::{
    Ability, Card, Direction, Face, Faces, Gender, General, Kind, Kingdom, Mode, Phase, Pile,
    Played, Role,
};

/// A field that is not required is absent when it would be empty, false or 0.
#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaView)]
pub struct View {
    pub mode: Mode,
    pub seats: Vec<SeatView>,
    /// How many of each role were dealt. Empty outside `identity` mode.
    pub roles: Vec<RoleCount>,
    pub turn: Seat,
    /// Null before the first turn, and while a Leader names the next player.
    #[schema(required)]
    pub phase: Option<Phase>,
    pub slashes_used: u8,
    /// Who is aiming what at whom, outermost first.
    pub resolving: Vec<Aim>,
    #[schema(required)]
    pub judgement: Option<Judging>,
    pub table: Faces,
    pub discard_pile: Faces,
    pub draw_pile_size: usize,
    /// The cards of the draw pile that the viewer has been shown.
    pub known_in_draw_pile: Vec<KnownInPile>,
    /// What Wine adds to the damage of the turn player's next Slash.
    #[serde(skip_serializing_if = "absent::is_zero")]
    pub slash_bonus: i8,
    /// What skills have granted the turn player until the turn ends. The catalogue has `name.KEY`
    /// and `help.KEY`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub turn_effects: Vec<&'static str>,
    #[serde(skip_serializing_if = "absent::is_false")]
    pub is_extra_turn: bool,
    /// Who has an extra turn as soon as this one is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub extra_turn_owed: Option<Seat>,
    /// The generals that lie face up, to be drafted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub draft: Vec<General>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub claim: Option<ClaimView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub contest: Option<ContestView>,
    /// While the viewer is asked to act in their Play phase: each hand card that no offer uses as what
    /// it is. A skill may still take it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unusable: Vec<Unusable>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaSeat)]
pub struct SeatView {
    pub seat: Seat,
    pub alive: bool,
    /// Null if it is secret, and outside `identity` mode.
    #[schema(required)]
    pub role: Option<Role>,
    #[schema(required)]
    pub general: Option<General>,
    #[schema(required)]
    pub kingdom: Option<Kingdom>,
    #[schema(required)]
    pub gender: Option<Gender>,
    /// The general's skills that this player has, in order: printed, then gained.
    pub skills: Vec<Ability>,
    /// The offer of generals, or once made the choice, until all are revealed. Empty unless the viewer
    /// may know it.
    pub candidates: Vec<General>,
    /// Null until the general is revealed.
    #[schema(required)]
    pub hp: Option<i8>,
    #[schema(required)]
    pub max_hp: Option<i8>,
    pub hand_size: usize,
    /// All of the viewer's own hand, and in `2v2` of their team-mate's. Of another's, the cards that
    /// the viewer saw go in, and knows to be there still.
    pub hand: Faces,
    pub equipment: Faces,
    /// Oldest first.
    pub judgement: Vec<Played>,
    pub attack_range: i32,
    /// From the viewer's seat to this one, if both are alive.
    #[schema(required)]
    pub distance: Option<i32>,
    /// Fire and thunder damage spreads between chained players.
    pub chained: bool,
    /// Their next turn is spent turning face up.
    pub face_down: bool,
    /// How many hand cards they may keep at the end of their turn.
    pub hand_limit: usize,
    /// 0 or 1, in `2v2` and `3v3`. In `3v3`, team 0 is Cold and team 1 is Warm.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub team: Option<usize>,
    /// In `3v3`. The others are Vanguards.
    #[serde(skip_serializing_if = "absent::is_false")]
    pub is_leader: bool,
    /// In `3v3`: they have had a turn in this round.
    #[serde(skip_serializing_if = "absent::is_false")]
    pub acted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pile: Option<PileView>,
    /// The skills that work once a game, and have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spent: Vec<Ability>,
    /// Those of `skills` that do nothing for the time being.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suspended: Vec<Ability>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub forms: Option<FormsView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reserve: Option<ReserveView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaPileView)]
pub struct PileView {
    pub name: Pile,
    pub cards: Faces,
}

/// The generals from whom a player can borrow a skill.
#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaForms)]
pub struct FormsView {
    pub count: usize,
    /// All of the viewer's own. Of another's, those that have ever been shown.
    pub known: Vec<General>,
    #[schema(required)]
    pub shown: Option<General>,
    #[schema(required)]
    pub borrowed: Option<Ability>,
}

/// The generals that a `1v1` player has yet to bring in, or that a `3v3` Leader has drafted.
#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaReserve)]
pub struct ReserveView {
    pub count: usize,
    /// All of the viewer's own. Of another's, those that were drafted face up.
    pub known: Vec<General>,
    /// How many generals this player has lost.
    pub fallen: u8,
}

/// A card that lies face down on the table, and what `seat` says that it is.
#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaClaim)]
pub struct ClaimView {
    pub seat: Seat,
    pub key: Kind,
    pub targets: Vec<Seat>,
    /// Whom the target is set against.
    #[schema(required)]
    pub victim: Option<Seat>,
    #[schema(required)]
    pub direction: Option<Direction>,
    /// Null unless the viewer sees that player's hand.
    #[schema(required)]
    pub card: Option<Face>,
}

/// Two players are each picking a hand card in secret.
#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaContest)]
pub struct ContestView {
    pub skill: Ability,
    pub challenger: Seat,
    pub opponent: Seat,
    pub have_picked: Vec<Seat>,
    /// The viewer's own pick, if made.
    pub picks: Faces,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaUnusable)]
pub struct Unusable {
    pub card: Card,
    /// The catalogue words it at `unusable.WHY`.
    pub why: &'static str,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaRoleCount)]
pub struct RoleCount {
    pub role: Role,
    pub count: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaAim)]
pub struct Aim {
    pub card: Played,
    pub targets: Vec<Seat>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaKnownInPile)]
pub struct KnownInPile {
    /// 0 is the top card.
    pub depth: usize,
    pub card: Face,
}
