//! The cards, skills and generals: a folder for each pack, and a file for each card and skill.

mod entry;
mod fire;
mod forest;
mod index;
mod maneuvering;
mod mountain;
mod patterns;
mod prelude;
mod shelf;
mod standard;
mod wind;

pub use shelf::{handbook, rulebook, texts};
