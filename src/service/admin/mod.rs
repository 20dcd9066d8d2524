pub(super) mod check;
pub(super) mod keys;
