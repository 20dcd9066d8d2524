//! Fire (火): eight generals.

pub mod generals;
pub mod skills;
