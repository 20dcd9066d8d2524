//! What a bot thinks with. Merit is counted in cards: an ordinary one is worth 1, and a point of HP
//! about 2. What each card and skill is good for is in its own file, as its [`Advice`].
//!
//! Of other players' hands a mind reads only the size and the cards that it has seen; of their
//! roles, only what `sides` allows; of the draw pile, nothing.

mod advice;
mod answers;
mod blows;
mod claims;
mod conduct;
mod contests;
mod generals;
mod moves;
mod outlook;
mod reading;
mod sides;

pub use advice::{Advice, Handbook, Hint, Intent, Mind, Rate, TREASON};
pub use blows::BOLDNESS;
pub use claims::chance_of_truth;
pub use conduct::{Deed, note_conduct};
pub use reading::{A_DRAW, A_TURN, hp_worth, yes_if};
pub use sides::{PLAIN_ACT, hidden_roles, likelihood};
