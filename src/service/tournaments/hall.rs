//! A tournament at one moment: its log, its people and its results. It never changes, so whatever is
//! worked out from it is worked out once, for every reader.

use std::sync::{Arc, OnceLock};

use fupan_record::tournament::{LogEntry, Results, TournamentState};
use fupan_record::{Hex, Timestamp};
use uuid::Uuid;

use super::Tournament;
use super::logs::FoldedLog;
use super::people::People;
use super::standings::Ranking;

pub struct Hall {
    pub(super) state: Arc<TournamentState>,
    pub(super) log: rpds::VectorSync<LogEntry>,
    pub(super) invite: Hex<16>,
    pub(super) people: Arc<People>,
    pub(super) results: Results,
    /// For each game in `results`.
    pub(super) ended_at: rpds::HashTrieMapSync<Uuid, Timestamp>,
    /// Nobody is late for a game while the server is down, so no default time runs from before this.
    pub(super) serving_since: Timestamp,
    pub(super) derived: Derived,
}

#[derive(Default)]
pub(super) struct Derived {
    pub public: OnceLock<Arc<Tournament>>,
    pub public_json: OnceLock<Arc<[u8]>>,
    pub ranking: OnceLock<Ranking>,
}

impl Hall {
    pub(super) fn id(&self) -> Uuid {
        self.state.plan.id
    }

    pub(super) fn folded_log(&self) -> FoldedLog {
        FoldedLog { state: self.state.clone(), entries: self.log.clone() }
    }

    pub(super) fn is_over(&self, game: Uuid) -> bool {
        self.state.is_over(game, &self.results)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.state.is_finished(&self.results)
    }

    /// When the last of `games` that is over ended.
    pub(super) fn last_ending(&self, games: impl Iterator<Item = Uuid>) -> Option<Timestamp> {
        games.filter_map(|game| self.ended_at.get(&game).copied()).max()
    }
}
