//! Reading a tournament's log, and folding it.

use std::sync::Arc;

use fupan_engine::Rulesets;
use fupan_record::tournament::{LogEntry, TournamentState};
use uuid::Uuid;

use crate::service::runtime::BlockingPool;
use crate::service::{Code, Result};
use crate::store::Store;

pub struct TournamentLogs {
    rulesets: Rulesets,
    store: Arc<Store>,
    blocking: BlockingPool,
}

/// A clone shares it all.
#[derive(Clone)]
pub struct FoldedLog {
    pub state: Arc<TournamentState>,
    pub entries: rpds::VectorSync<LogEntry>,
}

impl TournamentLogs {
    pub fn new(rulesets: &Rulesets, store: &Arc<Store>, blocking: &BlockingPool) -> Arc<Self> {
        Arc::new(Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            blocking: blocking.clone(),
        })
    }

    /// The log up to entry `last`. Only what comes after `so_far` is read.
    pub async fn fold(&self, id: Uuid, so_far: Option<FoldedLog>, last: u32) -> Result<FoldedLog> {
        let first = so_far.as_ref().map_or(0, |log| log.state.seq + 1);
        let stored = self.store.tournament_entries(id, first..=last).await?;
        let rulesets = self.rulesets.clone();
        // One entry may hold a whole round, so it is their length that tells how long they take.
        let size = stored.iter().map(|entry| entry.len() / 64).sum();
        let folded =
            self.blocking.run_sized(Some(id), size, move || fold(&rulesets, so_far, &stored));
        folded.await?.ok_or_else(|| {
            Code::RecordAltered.because("the tournament's log is not what its hash chain recorded")
        })
    }
}

fn fold(rulesets: &Rulesets, so_far: Option<FoldedLog>, stored: &[String]) -> Option<FoldedLog> {
    let mut later = stored.iter().map(|entry| serde_json::from_str::<LogEntry>(entry).ok());
    let mut log = match so_far {
        Some(log) => log,
        None => {
            let first = later.next()??;
            let state = TournamentState::begin(rulesets, &first).ok()?.into();
            FoldedLog { state, entries: [first].into_iter().collect() }
        }
    };
    for entry in later {
        let entry = entry?;
        Arc::make_mut(&mut log.state).apply(&entry).ok()?;
        log.entries.push_back_mut(entry);
    }
    Some(log)
}
