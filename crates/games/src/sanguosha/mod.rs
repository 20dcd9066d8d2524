//! Sanguosha (三国杀): the Standard edition, five packs and three team modes. See
//! `docs/games/sanguosha.md`.
//!
//! Each of these uses only those before it, and a test sees that no files import each other:
//!
//! - `terms`, `wire` and `state` are plain data;
//! - `machine` moves cards and runs skills, and `frames` resolves things step by step;
//! - `mind` is what a bot thinks with;
//! - `packs` has a file for each card and skill, with its rules, its advice to bots, its words and
//!   its tests;
//! - `ruleset` and `bot` present all that to the engine.

mod audit;
mod bot;
#[doc(hidden)]
pub mod campaign;
mod drawing;
mod frames;
mod machine;
mod mind;
mod options;
mod packs;
mod redeal;
mod ruleset;
mod setup;
mod sight;
mod start;
mod state;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use self::bot::courses;
pub use self::ruleset::Sanguosha;
