//! A tournament as a record: its own chained log, the fold of that log, and the archive that carries
//! it elsewhere with its games. No I/O, clock or async.
//!
//! `state` folds the log, with `authority`, `entrants`, `teams`, `keys`, `rounds` and `rulings` for the kinds of act.
//! `points` scores a game, `results` a table, and `contest` pairs and ranks.

mod archive;
mod authority;
mod checking;
mod contest;
mod entrants;
mod keys;
mod log;
mod pairings;
mod plan;
mod points;
mod results;
mod rounds;
mod rulings;
mod share;
mod signing;
mod standings;
mod state;
mod teams;
#[cfg(test)]
mod tests;

pub use self::archive::{ArchiveWriter, is_archive};
pub use self::checking::{ArchiveCheck, ArchiveReport, Line};
pub use self::contest::{DrawnKnockout, Format, Policy, Standing, Term, TieBreak, TieBreakKind};
pub use self::entrants::Registration;
pub use self::keys::{BoundKey, KeyProof};
pub use self::log::{Act, Contestant, LogEntry, PairedGame, PairedTable};
pub use self::pairings::{PairedBy, RoundReport};
pub use self::plan::{Plan, Seeding};
pub use self::points::{Ended, PointScale};
pub use self::results::{Results, TableResult};
pub use self::rounds::{Fixture, FixtureKind, SittingOut, StartedRound, Table};
pub use self::rulings::{Announcement, Correction, Protest, ProtestAnswer};
pub use self::share::Share;
pub use self::signing::TournamentSigning;
pub use self::standings::Fates;
pub use self::state::{Objection, TournamentState};
