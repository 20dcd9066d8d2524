//! Time, threads, tasks and randomness. Nothing here knows what a game is.

mod background;
mod blocking;
mod clock;
mod fair_queue;
mod health;
mod https;
mod low_priority;
mod random;
mod revocation_marks;
mod shutdown;

pub use self::background::{detached, every};
pub use self::blocking::BlockingPool;
pub use self::clock::Clock;
pub use self::fair_queue::{FairQueue, Permit};
pub use self::health::Health;
pub use self::https::http_client;
pub use self::low_priority::at_low_priority;
pub use self::random::{random_bytes, random_draw};
pub use self::revocation_marks::{Moment, RevocationMarks};
pub use self::shutdown::Shutdown;
