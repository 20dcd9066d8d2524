//! What clients send and receive.

pub mod absent;
mod happening;
mod moves;
mod offers;
mod question;
mod view;

pub use happening::{Fact, Happening, Judging, Source, Witnesses};
pub use moves::{Move, Offers, PASS, PassScope};
pub use offers::{
    Picks, choosing, choosing_a_general, discarding, giving, naming, passing, picking, showing,
};
pub use question::Question;
pub use view::{
    Aim, ClaimView, ContestView, FormsView, KnownInPile, PileView, ReserveView, RoleCount,
    SeatView, Unusable, View,
};
