use fupan_engine::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use super::Judging;
use crate::sanguosha::cards::{Face, Faces, Played};
use crate::sanguosha::general::{Gender, General, Kingdom};
use crate::sanguosha::roles::Role;
use crate::sanguosha::skill::SkillRef;
use crate::sanguosha::state::Phase;

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaView)]
pub struct View {
    pub seats: Vec<SeatView>,
    /// How many of each role were dealt. Empty in `simple` mode.
    pub roles: Vec<RoleCount>,
    pub turn: Seat,
    /// Null while generals are being chosen.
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
}

#[derive(Serialize, ToSchema)]
#[schema(as = SanguoshaSeat)]
pub struct SeatView {
    pub seat: Seat,
    pub alive: bool,
    /// Null if it is secret, and in `simple` mode.
    #[schema(required)]
    pub role: Option<Role>,
    #[schema(required)]
    pub general: Option<General>,
    #[schema(required)]
    pub kingdom: Option<Kingdom>,
    #[schema(required)]
    pub gender: Option<Gender>,
    /// The general's skills that work for this player.
    pub skills: Vec<SkillRef>,
    /// The viewer's own offer of generals, or once made, their choice, until all are revealed.
    pub candidates: Vec<General>,
    /// Null until the general is revealed.
    #[schema(required)]
    pub hp: Option<i8>,
    #[schema(required)]
    pub max_hp: Option<i8>,
    pub hand_size: usize,
    /// All of the viewer's own hand. Of another's, the cards that the viewer saw go in, and knows
    /// to be there still.
    pub hand: Faces,
    pub equipment: Faces,
    /// Oldest first.
    pub judgement: Vec<Played>,
    pub attack_range: i32,
    /// From the viewer's seat to this one, if both are alive.
    #[schema(required)]
    pub distance: Option<i32>,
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
