//! Where everything lies, and plain questions about it. Nothing here knows what a card or skill does.

mod knowledge;
mod player;
mod table;
mod turn;
mod victory;

pub use player::{Forms, Player};
pub use table::{Claim, Leanings, Returned, State};
pub use turn::Turn;
pub use victory::LIVES;
