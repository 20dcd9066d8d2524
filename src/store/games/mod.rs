pub(super) mod analyses;
pub(super) mod links;
pub(super) mod lists;
pub(super) mod load;
pub(super) mod meta;
pub(super) mod queries;
pub(super) mod write;
