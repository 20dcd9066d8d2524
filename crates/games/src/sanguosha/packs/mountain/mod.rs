//! Mountain (山): eight generals.

pub mod generals;
pub mod skills;
