//! Reading a tournament: its entrants, rounds and log.

use std::collections::{HashMap, HashSet};

use fupan_engine::Level;
use fupan_record::Hex;
use fupan_record::tournament::{Contestant, LogEntry, Plan};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Round, TournamentReader};
use crate::service::invitations::stand_in_name;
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
    /// False for a player whom the organiser added, until they accept, check in or join a game.
    /// Meanwhile all but they and the organiser are given a stand-in `name`, such as `#3`.
    accepted: bool,
}

impl TournamentReader {
    /// As the caller may know them, in the order of entry.
    pub(super) async fn names(&self) -> Result<Vec<String>> {
        self.names_shown_to(self.caller).await
    }

    pub(super) async fn names_shown_to(&self, viewer: Option<Uuid>) -> Result<Vec<String>> {
        let mut hidden = self.invitees().await?;
        hidden.retain(|&player| viewer != Some(player) && viewer != Some(self.state.organiser));
        let members = self.tournaments.store.tournament_members(self.id()).await?;
        let people: HashMap<_, _> = members.into_iter().map(|it| (it.id, it.name)).collect();
        let names = self.state.entrants.iter().enumerate().map(|(place, entrant)| {
            match &entrant.contestant {
                Contestant::Player { player } if hidden.contains(player) => stand_in_name(place),
                Contestant::Player { player } => people.get(player).cloned().unwrap_or_default(),
                Contestant::Bot { name, .. } => name.clone(),
            }
        });
        Ok(names.collect())
    }

    /// The players who have not accepted.
    async fn invitees(&self) -> Result<HashSet<Uuid>> {
        Ok(self.tournaments.store.invitees(self.id()).await?.into_iter().collect())
    }

    pub(super) async fn entrants(&self) -> Result<Vec<Entrant>> {
        let invitees = self.invitees().await?;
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
                accepted: it.contestant.player().is_none_or(|player| !invitees.contains(&player)),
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
