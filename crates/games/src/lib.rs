//! The games that come with Fupan: Sanguosha, Hidden Jungle, Jungle and the Knight's Race. Each is a
//! folder that implements the interface of `fupan-engine`, as a game from outside would.
//!
//! ```
//! use fupan_engine::{Chance, Level};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! // Two bots play Jungle to its end.
//! let jungle = fupan_games::built_in().named("jungle")?;
//! let options = jungle.resolve(&serde_json::json!({}), 2)?;
//! let mut luck = Chance::numbered(1);
//! let (mut game, _) = jungle.start(&options, 2, &mut luck);
//! while let Some(seat) = game.awaited().first() {
//!     let level = [Level::Normal, Level::Random][seat.index()];
//!     let chosen = game.knowledge(seat).choose(level, &mut luck);
//!     game.play(seat, &chosen, &mut luck)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok(())
//! # }
//! ```
//!
//! This crate is a part of the `fupan` program, and its items may change in any release. The rules
//! of a released version never do.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fupan_engine::Rulesets;

#[doc(hidden)]
pub use self::{learning::training, sanguosha::campaign};

mod hidden_jungle;
mod jungle;
mod knight_race;
mod learning;
mod sanguosha;

/// Every version of every game that comes with Fupan.
pub fn built_in() -> &'static Rulesets {
    static ALL: LazyLock<Rulesets> = LazyLock::new(|| {
        Rulesets::new()
            .with::<knight_race::KnightRace>()
            .with::<hidden_jungle::HiddenJungle>()
            .with::<sanguosha::Sanguosha>()
            .with::<jungle::Jungle>()
    });
    &ALL
}
