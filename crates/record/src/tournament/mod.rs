//! A tournament as a record: its own chained log, the fold of that log, and the archive that carries
//! it elsewhere with its games. No I/O, clock or async.

mod archive;
mod checking;
mod contest;
mod log;
mod plan;
mod scoring;
mod state;
#[cfg(test)]
mod tests;

pub use self::archive::{ArchiveWriter, is_archive};
pub use self::checking::{ArchiveCheck, ArchiveReport, Line};
pub use self::contest::{DrawnKnockout, Format, Standing, Term, TieBreak};
pub use self::log::{Act, Contestant, LogEntry, PairedGame, PairedTable};
pub use self::plan::Plan;
pub use self::scoring::{Ended, Results};
pub use self::state::{Fixture, Objection, TournamentState};
