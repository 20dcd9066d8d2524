//! The game's vocabulary: names for things, with no rules and no state.

mod abilities;
mod cards;
mod choices;
mod generals;
mod hooks;
mod modes;
mod play;

pub use abilities::{Ability, Skill};
pub use cards::{
    BLACK, Card, CardFilters, Cards, Category, Colour, Face, Faces, Kind, Nature, Played, RED,
    Suit, cards_of, standard_cards,
};
pub use choices::from_key;
pub use generals::{Gender, General, Generals, Kingdom, Profile};
pub use hooks::{Occasion, Query, Stat, Timing};
pub use modes::{Mode, Pack, Role};
pub use play::{Alternative, Direction, Path, Phase, Pile, Stake};
