//! What clients send and receive.

mod happening;
mod moves;
mod question;
mod view;

pub use happening::{Fact, Happening, Judging, Source};
pub use moves::{Move, Offers, PASS, PassScope, Picks};
pub use question::Question;
pub use view::{Aim, KnownInPile, RoleCount, SeatView, View};
