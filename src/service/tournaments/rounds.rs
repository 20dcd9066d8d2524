//! Pairing and starting a round. Its entry and all its games are one transaction.

use fupan_record::tournament::{
    Act, Contestant, PairedGame, PairedTable, Results, TournamentState,
};
use fupan_record::{Name, Visibility};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{TournamentReader, TournamentWriter};
use crate::service::live::{GamePlan, PlannedSeat};
use crate::service::{Code, Result};
use crate::store::{Attachments, Host, HostKind};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// From 1.
    number: u32,
    /// A pairing of your own: each table's entrants, by seat. A table of one is a bye.
    tables: Option<Vec<Vec<Uuid>>>,
    /// Needed if `tables` differs from the format's own pairing.
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Round {
    number: u32,
    tables: Vec<RoundTable>,
}

#[derive(Serialize, ToSchema)]
struct RoundTable {
    /// By seat, in the first game. A table of one is a bye.
    entrants: Vec<Uuid>,
    /// None for a bye, or in a preview.
    games: Vec<Uuid>,
    /// In the order of `entrants`. Null until all its games are over.
    #[schema(required)]
    points: Option<Vec<f64>>,
}

impl TournamentReader {
    pub(super) fn round(&self, number: u32, results: &Results) -> Option<Round> {
        let table = |it: &PairedTable| RoundTable {
            entrants: it.entrants.clone(),
            games: it.games.iter().map(|game| game.id).collect(),
            points: self.state.table_points(it, results),
        };
        let tables = self.state.rounds.get(number.checked_sub(1)? as usize)?;
        Some(Round { number, tables: tables.iter().map(table).collect() })
    }

    async fn pairing(&self, by_hand: Option<Vec<Vec<Uuid>>>) -> Result<Vec<Vec<Uuid>>> {
        let state = self.state.clone();
        let results = self.results().await?;
        Ok(self
            .tournaments
            .blocking
            .run_blocking(move || state.next_round(&results, by_hand))
            .await??)
    }

    /// The same until something is logged, or a result comes in.
    pub async fn preview(&self) -> Result<Round> {
        self.require_organiser()?;
        let tables = self.pairing(None).await?.into_iter().map(|entrants| RoundTable {
            entrants,
            games: Vec::new(),
            points: None,
        });
        Ok(Round { number: self.state.rounds.len() as u32 + 1, tables: tables.collect() })
    }

    /// `names` has every entrant's, in the order of entry.
    fn plan_game(&self, by_seat: &[Uuid], names: &[String], batch: Uuid) -> Result<GamePlan> {
        let mut seats = Vec::new();
        let mut taken = Vec::new();
        for &entrant in by_seat {
            let name = Name::new(&names[self.state.number_of(entrant)?])?;
            let name = String::from(name.told_apart_from(&taken));
            taken.push(Some(name.clone()));
            seats.push(match self.state.registration(entrant)?.contestant {
                Contestant::Player { player } => PlannedSeat::assigned(player, name),
                Contestant::Bot { level, .. } => PlannedSeat::Bot { level, name: Some(name) },
            });
        }
        let plan = &self.state.plan;
        let ruleset = plan.ruleset(&self.tournaments.rulesets)?;
        Ok(GamePlan {
            visibility: Visibility::Public,
            ready_check: true,
            clock: plan.clock,
            referees: vec![plan.id],
            host: Some(Host {
                id: plan.id,
                kind: HostKind::Tournament,
                batch,
                referees: Vec::new(),
                deal: None,
            }),
            ..GamePlan::new(self.state.organiser, ruleset, &plan.options, seats)?
        })
    }
}

impl TournamentWriter {
    /// A round that has been started is given again as it was then.
    pub async fn start_round(mut self, request: NewRound) -> Result<Round> {
        let NewRound { number, tables: given, reason } = request;
        self.require_organiser()?;
        if let Some(started) = self.round(number, &Results::new()) {
            let pairing = started.tables.iter().map(|table| &table.entrants);
            if given.is_some_and(|given| !given.iter().eq(pairing)) {
                return Err(Code::NotNow
                    .because(format!("round {number} has been started, with another pairing")));
            }
            return Ok(started);
        }
        let is_given = given.is_some();
        let pairing = self.pairing(given).await?;
        self.state.check_round(number, &pairing)?;
        let by_hand = is_given && !self.pairing(None).await.is_ok_and(|own| own == pairing);

        // The games are public.
        let names = self.names_shown_to(None).await?;
        let batch = Uuid::new_v4();
        let mut tables = Vec::new();
        let mut plans = Vec::new();
        for entrants in pairing {
            let is_bye = entrants.len() < 2;
            let count = if is_bye { 0 } else { self.state.plan.games_per_pairing.into() };
            let mut games = Vec::new();
            for nth in 0..count {
                let plan =
                    self.plan_game(&TournamentState::seating(&entrants, nth), &names, batch)?;
                games.push(PairedGame { id: plan.id, commitment: plan.commitment() });
                plans.push(plan);
            }
            tables.push(PairedTable { entrants, games });
        }
        let act = Act::StartRound { number, tables, by_hand };
        self.append_with(vec![act], reason, plans, Attachments::default()).await?;
        self.round(number, &Results::new())
            .ok_or_else(|| Code::Internal.because("the round was not logged"))
    }
}
