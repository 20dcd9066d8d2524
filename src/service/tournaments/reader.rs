//! A tournament as it stands, and who is asking.

use std::collections::HashMap;
use std::sync::Arc;

use fupan_record::Hex;
use fupan_record::tournament::{Ended, LogEntry, Objection, Results, TournamentState};
use uuid::Uuid;

use super::Tournaments;
use super::logs::FoldedLog;
use crate::service::Result;

pub struct TournamentReader {
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) state: TournamentState,
    pub(super) log: Vec<LogEntry>,
    pub(super) invite: Hex<16>,
    pub(super) caller: Option<Uuid>,
}

impl Tournaments {
    pub async fn read(
        self: &Arc<Self>,
        id: Uuid,
        caller: Option<Uuid>,
    ) -> Result<TournamentReader> {
        let FoldedLog { state, entries, invite } = self.logs.load(id, caller).await?;
        Ok(TournamentReader { tournaments: self.clone(), state, log: entries, invite, caller })
    }
}

impl TournamentReader {
    pub(super) fn id(&self) -> Uuid {
        self.state.plan.id
    }

    pub fn caller(&self) -> Option<Uuid> {
        self.caller
    }

    pub(super) fn is_organiser(&self) -> bool {
        self.caller == Some(self.state.organiser)
    }

    pub(super) fn require_organiser(&self) -> Result<()> {
        if self.is_organiser() { Ok(()) } else { Err(Objection::NotTheirs.into()) }
    }

    pub(super) fn game_ids(&self) -> Vec<Uuid> {
        self.state.fixtures().map(|it| it.game.id).collect()
    }

    /// How each game that is over ended.
    pub(super) async fn endings(&self) -> Result<HashMap<Uuid, Arc<Ended>>> {
        let Tournaments { ended: remembered, store, live, .. } = &*self.tournaments;
        let mut endings = HashMap::new();
        let mut others = Vec::new();
        for id in self.game_ids() {
            match remembered.get(&id) {
                Some(ended) => _ = endings.insert(id, ended),
                None => others.push(id),
            }
        }
        let finished = store.finished_among(others).await?;
        for (&id, game) in finished.iter().zip(live.snapshots(&finished).await?) {
            if let Some(ended) = Ended::of(&game?.snapshot, &self.state.plan).map(Arc::new) {
                remembered.insert(id, ended.clone());
                endings.insert(id, ended);
            }
        }
        Ok(endings)
    }

    pub(super) async fn results(&self) -> Result<Results> {
        Ok(results_of(&self.endings().await?))
    }
}

pub(super) fn results_of(endings: &HashMap<Uuid, Arc<Ended>>) -> Results {
    endings.iter().map(|(&id, ended)| (id, ended.points.clone())).collect()
}
