//! Tests that act as users: the real program, over real HTTP, on a real database file.

mod accounts;
mod analysis;
mod bad_input;
mod bots;
mod campaign;
mod classes;
mod creating;
mod document;
mod durability;
mod golden;
mod moves;
mod players;
mod record;
mod refereeing;
mod replays;
mod sanguosha;
mod secrecy;
mod sequels;
mod streams;
mod support;
mod tampering;
mod text;
mod tournaments;
mod viewers;
