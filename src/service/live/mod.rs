pub(super) mod bot_turns;
pub(super) mod cache;
pub(super) mod cluster;
pub(super) mod load;
pub(super) mod outages;
pub(super) mod schedule;
pub(super) mod timers;
pub(super) mod write;
