//! Forest (林): eight generals.

pub mod generals;
pub mod skills;
