//! Wind (风): eight generals. Zhou Tai and Yu Ji follow the 2013 revision.

pub mod generals;
pub mod skills;
