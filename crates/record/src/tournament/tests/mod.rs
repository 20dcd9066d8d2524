//! Whole events, with no server.

mod cases;
mod event;
mod forgeries;
mod points;
mod random_events;
mod signed;
