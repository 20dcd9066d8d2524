pub(super) mod jobs;
