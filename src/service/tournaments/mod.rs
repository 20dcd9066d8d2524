//! Tournaments. Each request folds the log afresh, so there is no state to go stale. Anybody who has
//! a tournament's id may read it, through a [`TournamentReader`]. Acts need a [`TournamentWriter`].
//!
//! The games' one referee is the tournament itself, never a person. So an organiser sees no secret,
//! and can touch a game only by an act in the log.

mod archive;
mod audit;
mod consent;
mod create;
mod entrants;
mod games;
mod logs;
mod overview;
mod reader;
mod rounds;
mod rulings;
mod standings;
mod writer;

use std::sync::Arc;

use fupan_engine::Rulesets;
use fupan_record::tournament::{Ended, Objection};
use tokio::sync::Mutex;
use uuid::Uuid;

pub use self::audit::{Audit, ReceiptCheck};
pub use self::create::{NewTournament, TournamentSummary};
pub use self::entrants::{ClassEntry, EntryCard, NewEntrant};
pub use self::games::{TournamentGame, TournamentGameFilter};
pub(super) use self::logs::TournamentLogs;
pub use self::overview::{Entrant, Tournament};
pub use self::reader::TournamentReader;
pub use self::rounds::{NewRound, Round};
pub use self::rulings::{ActReason, Correction, NoShows};
pub use self::standings::{RankedEntrant, standings_sheet};
pub use self::writer::TournamentWriter;
use super::accounts::Accounts;
use super::admin::Keys;
use super::games::Games;
use super::live::LiveGames;
use super::runtime::{BlockingPool, Clock};
use super::{Code, Error};
use crate::store::Store;

const LOCKS: usize = 64;
const REMEMBERED_GAMES: usize = 100_000;

pub struct Tournaments {
    rulesets: Rulesets,
    store: Arc<Store>,
    clock: Clock,
    blocking: BlockingPool,
    keys: Keys,
    live: Arc<LiveGames>,
    games: Arc<Games>,
    logs: Arc<TournamentLogs>,
    accounts: Arc<Accounts>,
    /// A tournament's acts take the lock that its id falls to.
    locks: [Arc<Mutex<()>>; LOCKS],
    /// By game. A game that is over never changes.
    ended: quick_cache::sync::Cache<Uuid, Arc<Ended>>,
}

impl Tournaments {
    #[expect(clippy::too_many_arguments, reason = "it names every part that it uses")]
    pub(super) fn new(
        rulesets: &Rulesets,
        store: &Arc<Store>,
        clock: &Clock,
        blocking: &BlockingPool,
        keys: &Keys,
        live: &Arc<LiveGames>,
        games: &Arc<Games>,
        logs: &Arc<TournamentLogs>,
        accounts: &Arc<Accounts>,
    ) -> Arc<Self> {
        Arc::new(Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            clock: clock.clone(),
            blocking: blocking.clone(),
            keys: keys.clone(),
            live: live.clone(),
            games: games.clone(),
            logs: logs.clone(),
            accounts: accounts.clone(),
            locks: std::array::from_fn(|_| Arc::default()),
            ended: quick_cache::sync::Cache::new(REMEMBERED_GAMES),
        })
    }
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Self {
        let code = match objection {
            Objection::Invalid(_) => Code::InvalidAct,
            Objection::Untimely(_) => Code::NotNow,
            Objection::Full(_) => Code::LimitReached,
            Objection::NotTheirs => Code::Forbidden,
        };
        code.because(objection.to_string())
    }
}
