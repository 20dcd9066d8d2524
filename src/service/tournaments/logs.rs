//! Reading a tournament's log, and folding it. It needs no game, so games can ask it about a pause.

use std::sync::Arc;

use fupan_engine::Rulesets;
use fupan_record::Hex;
use fupan_record::tournament::{LogEntry, TournamentState};
use futures_util::future::BoxFuture;
use uuid::Uuid;

use crate::service::games::JoinGate;
use crate::service::runtime::BlockingPool;
use crate::service::{Code, Result};
use crate::store::Store;

pub struct TournamentLogs {
    rulesets: Rulesets,
    store: Arc<Store>,
    blocking: BlockingPool,
}

pub struct FoldedLog {
    pub state: TournamentState,
    pub entries: Vec<LogEntry>,
    pub invite: Hex<16>,
}

impl TournamentLogs {
    pub fn new(rulesets: &Rulesets, store: &Arc<Store>, blocking: &BlockingPool) -> Arc<Self> {
        Arc::new(Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            blocking: blocking.clone(),
        })
    }

    pub async fn load(&self, id: Uuid, asker: Option<Uuid>) -> Result<FoldedLog> {
        let Some(stored) = self.store.tournament(id).await? else {
            return Err(Code::NotFound.because("there is no such tournament"));
        };
        let rulesets = self.rulesets.clone();
        let entries = stored.log.len();
        let fold = move || {
            let state = fold(&rulesets, &stored.log)?;
            Some(FoldedLog { state, entries: stored.log, invite: stored.invite })
        };
        self.blocking.run_sized(asker, entries, fold).await?.ok_or_else(|| {
            Code::RecordAltered.because("the tournament's log is not what its hash chain recorded")
        })
    }
}

fn fold(rulesets: &Rulesets, log: &[LogEntry]) -> Option<TournamentState> {
    let (first, rest) = log.split_first()?;
    let mut state = TournamentState::begin(rulesets, first).ok()?;
    for entry in rest {
        state.apply(entry).ok()?;
    }
    Some(state)
}

impl JoinGate for TournamentLogs {
    fn require_open(&self, host: Uuid) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            if self.load(host, Some(host)).await?.state.paused {
                return Err(Code::GamePaused.because("the tournament is paused"));
            }
            Ok(())
        })
    }
}
