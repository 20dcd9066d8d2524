//! The things that take several steps to resolve, each a [`Frame`](super::machine::Frame). They ask
//! the rulebook what a card does, and fire the moments at which skills come in.

mod appeal;
mod contest;
mod damage;
mod delayed;
mod demand;
mod dying;
mod first_hands;
mod judgement;
mod opening;
mod pick;
mod relief;
mod rounds;
mod slash;
mod trick;
mod turn;
mod window;

pub use appeal::Appeal;
pub use contest::Contest;
pub use damage::Damage;
pub use demand::{Demand, Purpose};
pub use first_hands::first_hand;
pub use judgement::{Judgement, Keep};
pub use opening::Opening;
pub use pick::{Fate, Pick};
pub use slash::Slash;
pub use trick::Trick;
pub use turn::Turns;
