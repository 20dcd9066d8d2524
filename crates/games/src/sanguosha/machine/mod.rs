//! What makes a game go, whichever cards and skills it has. It finds those in a [`Rulebook`], and
//! names none of them.
//!
//! Resolution is a stack of plain values, the frames. Nothing waits in the call stack, so a game can
//! be cloned or refolded between any two moves.

mod death;
mod draw_pile;
mod driver;
mod game;
mod legality;
mod lookup;
mod moving;
mod plans;
mod players;
mod run;
mod steps;
mod triggers;
mod using;

pub use game::{
    Action, Aim, Ask, CardRules, Conversion, Dealer, Effect, Frame, Game, Lasting, List, Next,
    Party, Powers, Resolution, Rulebook, Run, Step, Trait,
};
pub use moving::Zone;
pub use plans::{Hit, Means, Targets, Use};
pub use steps::*;
