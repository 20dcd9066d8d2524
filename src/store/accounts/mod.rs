pub(super) mod passwords;
pub(super) mod players;
