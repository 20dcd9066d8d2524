//! What a release promised: its databases open and play on, and its API has only grown.

mod alternatives;
mod databases;
mod growth;
mod upgrading;
