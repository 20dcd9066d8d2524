//! Tournaments. Anybody who has a tournament's id may read it, through a [`TournamentReader`]. Acts
//! need a [`TournamentWriter`]. Both look at a [`hall::Hall`]: the tournament as it stands, which is
//! kept in memory and checked against the database by every request.
//!
//! The games' one referee is the tournament itself, never a person. So an organiser sees no secret,
//! and can touch a game only by an act in the log.

mod archive;
mod archive_page;
mod attendance;
mod audit;
mod cards;
mod changes;
mod company;
mod conduct;
mod consent;
mod corrections;
mod create;
mod crosstable;
mod entering;
mod entrant_keys;
mod entrants;
mod entry_lists;
mod erasure;
mod games;
mod gate;
mod hall;
mod halls;
mod logs;
mod no_shows;
mod organisers;
mod overview;
mod people;
mod placings;
mod plans;
mod protests;
mod rating_report;
mod reader;
mod receipts;
mod result_sheets;
mod rounds;
mod rulings;
mod standings;
mod starting;
mod steward;
mod stream;
mod texts;
mod timetable;
mod writer;

use std::sync::Arc;

use fupan_engine::Rulesets;
use fupan_record::tournament::Objection;

pub use self::attendance::NewBye;
pub use self::audit::{Audit, GameAudit};
pub use self::cards::{EntryCard, NewCard};
pub use self::changes::TournamentMessage;
use self::conduct::Examinations;
pub use self::consent::Acceptance;
pub use self::corrections::Correction;
pub use self::create::TournamentSummary;
pub use self::crosstable::CrosstableLine;
pub use self::entering::{ClassEntry, NewEntrant};
pub use self::entrant_keys::NewEntrantKey;
pub use self::entrants::{Entrant, EntrantChanges};
pub use self::games::{TournamentGame, TournamentGameFilter};
pub(super) use self::gate::Gate;
pub(super) use self::halls::Halls;
pub(super) use self::logs::TournamentLogs;
pub use self::no_shows::NoShows;
pub use self::organisers::{HandOver, NewOrganiser};
pub use self::overview::Tournament;
pub use self::placings::{Headway, Placing};
pub use self::plans::{NewTournament, TournamentEdit};
pub use self::protests::{NewAnnouncement, NewProtest, NewProtestAnswer};
pub use self::reader::TournamentReader;
pub use self::receipts::{LogReceiptCheck, ReceiptCheck};
pub use self::rounds::Round;
pub use self::rulings::{ActReason, TableRuling};
pub use self::standings::{RankedEntrant, RankedRows};
pub use self::starting::NewRound;
pub use self::stream::TournamentStreams;
pub use self::writer::TournamentWriter;
use super::accounts::{Accounts, Revocations};
use super::admin::Keys;
use super::games::Games;
use super::live::LiveGames;
use super::runtime::{BlockingPool, Clock};
use super::{Code, Error};
use crate::store::Store;

pub struct Tournaments {
    rulesets: Rulesets,
    store: Arc<Store>,
    clock: Clock,
    blocking: BlockingPool,
    keys: Keys,
    live: Arc<LiveGames>,
    games: Arc<Games>,
    halls: Arc<Halls>,
    accounts: Arc<Accounts>,
    revocations: Arc<Revocations>,
    examinations: Examinations,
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
        halls: &Arc<Halls>,
        accounts: &Arc<Accounts>,
        revocations: &Arc<Revocations>,
    ) -> Arc<Self> {
        Arc::new(Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            clock: clock.clone(),
            blocking: blocking.clone(),
            keys: keys.clone(),
            live: live.clone(),
            games: games.clone(),
            halls: halls.clone(),
            accounts: accounts.clone(),
            revocations: revocations.clone(),
            examinations: Examinations::default(),
        })
    }
}

fn no_such_tournament() -> Error {
    Code::NotFound.because("there is no such tournament")
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Self {
        let code = match objection {
            Objection::Invalid(_) => Code::InvalidAct,
            Objection::Untimely(_) => Code::NotNow,
            Objection::Full(_) => Code::LimitReached,
            Objection::Unproved(_) => Code::BadProof,
            Objection::NotTheirs | Objection::NotTheChief => Code::Forbidden,
        };
        code.because(objection.to_string())
    }
}
