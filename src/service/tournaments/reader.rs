//! A tournament as it stands, and who is asking.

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
        let FoldedLog { state, entries, invite } = self.logs.load(id).await?;
        Ok(TournamentReader { tournaments: self.clone(), state, log: entries, invite, caller })
    }
}

impl TournamentReader {
    pub(super) fn id(&self) -> Uuid {
        self.state.plan.id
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

    /// How a game ended, if it has.
    pub(super) async fn ended(&self, id: Uuid) -> Result<Option<Arc<Ended>>> {
        if let Some(ended) = self.tournaments.ended.get(&id) {
            return Ok(Some(ended));
        }
        let game = self.tournaments.live.get(id, None).await?;
        let Some(ended) = Ended::of(&game.fold, &self.state.plan) else { return Ok(None) };
        let ended = Arc::new(ended);
        self.tournaments.ended.insert(id, ended.clone());
        Ok(Some(ended))
    }

    pub(super) async fn results(&self) -> Result<Results> {
        let mut results = Results::new();
        for game in self.game_ids() {
            if let Some(ended) = self.ended(game).await? {
                results.insert(game, ended.points.clone());
            }
        }
        Ok(results)
    }
}
