//! The games. Registering one here gives it routes, schemas, replays and the shared tests.

mod schemas;
#[cfg(test)]
mod suite;

pub use schemas::{
    AnyHappening, AnyMove, AnyOptions, AnyQuestion, AnyView, SubmittedMove, options_schema,
};

pub use self::sanguosha::campaign;
use crate::engine::{InvalidOptions, Registered, Ruleset};

mod hidden_jungle;
mod jungle;
mod knight_race;
mod sanguosha;

register! {
    knight_race_v1: knight_race::KnightRace,
    hidden_jungle_v1: hidden_jungle::HiddenJungle,
    sanguosha_v1: sanguosha::Sanguosha,
    jungle_v1: jungle::Jungle,
}

macro_rules! register {
    ($($name:ident: $rules:ty,)*) => {
        /// Every version of every game, oldest first.
        pub static ALL: &[&dyn Ruleset] = &[$({
            static RULESET: Registered<$rules> = Registered::new();
            &RULESET
        }),*];

        #[cfg(test)]
        mod inherited {
            use super::*;
            $(suite::inherit!($name: $rules);)*
        }
    };
}
use register;

/// The version that a stored game was made with.
pub fn find(id: &str, version: u32) -> Option<&'static dyn Ruleset> {
    ALL.iter().copied().find(|ruleset| ruleset.id() == id && ruleset.version() == version)
}

/// The version that new games get.
pub fn newest(id: &str) -> Option<&'static dyn Ruleset> {
    ALL.iter().copied().filter(|ruleset| ruleset.id() == id).max_by_key(|ruleset| ruleset.version())
}

/// The newest version of each game.
pub fn current() -> impl Iterator<Item = &'static dyn Ruleset> {
    let is_newest =
        |it: &&dyn Ruleset| newest(it.id()).is_some_and(|n| n.version() == it.version());
    ALL.iter().copied().filter(is_newest)
}

/// The newest version of the game that somebody has asked for.
pub fn named(id: &str) -> Result<&'static dyn Ruleset, InvalidOptions> {
    newest(id).ok_or_else(|| {
        let known: Vec<_> = current().map(|ruleset| ruleset.id()).collect();
        InvalidOptions(format!("there is no ruleset {id:?}; there are {}", known.join(", ")))
    })
}
