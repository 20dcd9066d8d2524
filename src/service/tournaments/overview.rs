//! Reading a tournament: its entrants, rounds and log. None of it is secret.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Desk, Round};
use crate::engine::Level;
use crate::record::Hex;
use crate::service::{Code, Page, Result, page};
use crate::tournament::{Contestant, LogEntry, Plan};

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

impl Desk {
    /// In the order of entry.
    pub(super) async fn names(&self) -> Result<Vec<String>> {
        let members = self.service.store.tournament_members(self.event.plan.id).await?;
        let people: HashMap<_, _> = members.into_iter().map(|it| (it.id, it.name)).collect();
        let names = self.event.entrants.iter().map(|entrant| match &entrant.contestant {
            Contestant::Player { player } => people.get(player).cloned().unwrap_or_default(),
            Contestant::Bot { name, .. } => name.clone(),
        });
        Ok(names.collect())
    }

    pub(super) async fn entrants(&self) -> Result<Vec<Entrant>> {
        let entrants =
            self.event.entrants.iter().zip(self.names().await?).map(|(it, name)| Entrant {
                id: it.id,
                name,
                player: it.contestant.player(),
                level: if let Contestant::Bot { level, .. } = it.contestant {
                    Some(level)
                } else {
                    None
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
        let (event, results) = (&self.event, self.results().await?);
        let status = match event.rounds.len() {
            _ if event.is_finished(&results) => TournamentStatus::Finished,
            0 => TournamentStatus::Entering,
            _ if results.len() < self.games().len() => TournamentStatus::Playing,
            _ => TournamentStatus::BetweenRounds,
        };
        Ok(Tournament {
            id: event.plan.id,
            name: event.plan.name.clone(),
            plan: event.plan.clone(),
            organiser: event.organiser,
            invite: self.is_organiser().then_some(self.invite),
            status,
            paused: event.paused,
            total_rounds: event.total_rounds(&results),
            entrants: self.entrants().await?,
            rounds: (1..).map_while(|number| self.round(number, &results)).collect(),
            seq: event.seq,
            head: event.head,
        })
    }

    pub fn log(self, after: Option<u32>, limit: Option<u32>) -> Result<Page<LogEntry, u32>> {
        let (limit, later) =
            (page::length(limit)?, self.log.into_iter().filter(|entry| Some(entry.seq) > after));
        Ok(Page::first(later.take(limit as usize + 1).collect(), limit, |entry| entry.seq))
    }
}
