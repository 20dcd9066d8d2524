//! The Standard edition (标准版), with its EX cards.

pub mod cards;
pub mod generals;
pub mod skills;
