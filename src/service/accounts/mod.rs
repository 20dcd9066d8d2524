pub(super) mod codes;
pub(super) mod passwords;
pub(super) mod players;
pub(super) mod revocations;
pub(super) mod tickets;
