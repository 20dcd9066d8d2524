pub(super) mod background;
pub(super) mod blocking;
pub(super) mod clock;
pub(super) mod fair_queue;
pub(super) mod health;
