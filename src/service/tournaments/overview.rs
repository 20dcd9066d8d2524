//! Reading a tournament: its entrants, rounds and log. None of it is secret.

use std::collections::HashMap;

use fupan_engine::Level;
use fupan_record::Hex;
use fupan_record::tournament::{Contestant, LogEntry, Plan};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Round, TournamentReader};
use crate::service::{Code, Page, Result, page_length};

#[derive(Serialize, ToSchema)]
pub struct Tournament {
    pub id: Uuid,
    name: String,
    plan: Plan,
    organiser: Uuid,
    /// Whoever has it may enter. Shown to the organiser alone.
    #[schema(required, value_type = Option<String>)]
    invite: Option<Hex<16>>,
    status: TournamentStatus,
    paused: bool,
    /// Before round 1 of a round robin or a knockout, it follows the field.
    total_rounds: u32,
    /// In the order of entry, which is the order of seeding.
    entrants: Vec<Entrant>,
    /// Those that have been started.
    rounds: Vec<Round>,
    /// The log's last entry, and the hash chain's value there.
    seq: u32,
    #[schema(value_type = String)]
    head: Hex<32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TournamentStatus {
    Entering,
    Playing,
    BetweenRounds,
    Finished,
}

#[derive(Serialize, ToSchema)]
pub struct Entrant {
    id: Uuid,
    name: String,
    #[schema(required)]
    player: Option<Uuid>,
    /// For a bot.
    #[schema(required)]
    level: Option<Level>,
    checked_in: bool,
    withdrawn: bool,
}

impl TournamentReader {
    /// In the order of entry.
    pub(super) async fn names(&self) -> Result<Vec<String>> {
        let members = self.tournaments.store.tournament_members(self.id()).await?;
        let people: HashMap<_, _> = members.into_iter().map(|it| (it.id, it.name)).collect();
        let names = self.state.entrants.iter().map(|entrant| match &entrant.contestant {
            Contestant::Player { player } => people.get(player).cloned().unwrap_or_default(),
            Contestant::Bot { name, .. } => name.clone(),
        });
        Ok(names.collect())
    }

    pub(super) async fn entrants(&self) -> Result<Vec<Entrant>> {
        let entrants =
            self.state.entrants.iter().zip(self.names().await?).map(|(it, name)| Entrant {
                id: it.id,
                name,
                player: it.contestant.player(),
                level: match it.contestant {
                    Contestant::Bot { level, .. } => Some(level),
                    Contestant::Player { .. } => None,
                },
                checked_in: it.checked_in,
                withdrawn: it.withdrawn,
            });
        Ok(entrants.collect())
    }

    pub(super) async fn entrant(&self, id: Uuid) -> Result<Entrant> {
        self.entrants()
            .await?
            .into_iter()
            .find(|it| it.id == id)
            .ok_or_else(|| Code::NotFound.because("there is no such entrant"))
    }

    pub async fn tournament(&self) -> Result<Tournament> {
        let state = &self.state;
        let results = self.results().await?;
        let status = if state.is_finished(&results) {
            TournamentStatus::Finished
        } else if state.rounds.is_empty() {
            TournamentStatus::Entering
        } else if results.len() < self.game_ids().len() {
            TournamentStatus::Playing
        } else {
            TournamentStatus::BetweenRounds
        };
        Ok(Tournament {
            id: state.plan.id,
            name: state.plan.name.clone(),
            plan: state.plan.clone(),
            organiser: state.organiser,
            invite: self.is_organiser().then_some(self.invite),
            status,
            paused: state.paused,
            total_rounds: state.total_rounds(&results),
            entrants: self.entrants().await?,
            rounds: (1..).map_while(|number| self.round(number, &results)).collect(),
            seq: state.seq,
            head: state.head,
        })
    }

    pub fn log(self, after: Option<u32>, limit: Option<u32>) -> Result<Page<LogEntry, u32>> {
        let limit = page_length(limit)?;
        let later = self.log.into_iter().filter(|entry| Some(entry.seq) > after);
        Ok(Page::first(later.take(limit as usize + 1).collect(), limit, |entry| entry.seq))
    }
}
