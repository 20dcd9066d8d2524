//! Pairing and starting a round, and extra games. An entry and all its games are one transaction.

use fupan_record::tournament::{Act, Contestant, PairedGame, PairedTable, TournamentState};
use fupan_record::{DistinctNames, Visibility};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Round, TournamentReader, TournamentWriter};
use crate::service::live::{GamePlan, Occasion, PlannedSeat};
use crate::service::safety::cannot_meet;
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

fn paired(plan: &GamePlan) -> PairedGame {
    PairedGame { id: plan.id, commitment: plan.commitment() }
}

/// Gives the second game the first one's seed, and puts both under one embargo.
fn share_deal([first, second]: &mut [GamePlan; 2]) {
    second.seed = first.seed.clone();
    for host in first.host.iter_mut().chain(&mut second.host) {
        host.deal = Some(first.id);
    }
}

impl TournamentReader {
    async fn pairing(&self, by_hand: Option<Vec<Vec<Uuid>>>) -> Result<Vec<Vec<Uuid>>> {
        let hall = self.hall.clone();
        let pair = move || hall.state.next_round(&hall.results, by_hand);
        Ok(self.tournaments.blocking.run_blocking(pair).await??)
    }

    /// The same until something is logged, or a result comes in.
    pub async fn preview(&self) -> Result<Round> {
        self.require_organiser()?;
        Ok(self.previewed(self.pairing(None).await?))
    }

    fn plan_game(&self, by_seat: &[Uuid], batch: Uuid) -> Result<GamePlan> {
        let mut seats = Vec::new();
        let mut distinct = DistinctNames::default();
        for &entrant in by_seat {
            let place = self.state.number_of(entrant)?;
            // The games are public.
            let name = distinct.add(self.people.public_names[place].clone());
            seats.push(match self.state.entrants[place].contestant {
                Contestant::Player { player } => PlannedSeat::assigned(player, name),
                Contestant::Bot { level, .. } => PlannedSeat::Bot { level, name: Some(name) },
            });
        }
        let plan = &self.state.plan;
        let ruleset = plan.ruleset(&self.tournaments.rulesets)?;
        Ok(GamePlan {
            visibility: Visibility::Public,
            ready_check: true,
            signed: plan.signed,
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

    fn plan_table(&self, entrants: &[Uuid], batch: Uuid) -> Result<Vec<GamePlan>> {
        let plan = |nth| self.plan_game(&TournamentState::seating(entrants, nth), batch);
        let mut games: Vec<_> =
            (0..self.state.games_for(entrants)).map(plan).collect::<Result<_>>()?;
        if self.state.plan.duplicate {
            games.as_chunks_mut().0.iter_mut().for_each(share_deal);
        }
        Ok(games)
    }
}

impl TournamentWriter {
    /// A round that has been started is given again as it was then.
    pub async fn start_round(mut self, request: NewRound) -> Result<Round> {
        let NewRound { number, tables: given, reason } = request;
        self.require_organiser()?;
        match number.checked_sub(1).and_then(|place| self.state.rounds.get(place as usize)) {
            None => self.pair_and_start(number, given, reason).await?,
            Some(started) => {
                let pairing = started.tables.iter().map(|table| &table.entrants);
                if given.is_some_and(|given| !given.iter().eq(pairing)) {
                    let why = format!("round {number} has been started, with another pairing");
                    return Err(Code::NotNow.because(why));
                }
            }
        }
        Ok(self.public().rounds[number as usize - 1].clone().before_play())
    }

    pub(super) async fn pair_and_start(
        &mut self,
        number: u32,
        given: Option<Vec<Vec<Uuid>>>,
        reason: Option<String>,
    ) -> Result<()> {
        let is_given = given.is_some();
        let pairing = self.pairing_that_keeps_apart(number, given).await?;
        let by_hand = is_given && !self.pairing(None).await.is_ok_and(|own| own == pairing);

        let batch = Uuid::new_v4();
        let mut tables = Vec::new();
        let mut plans = Vec::new();
        for entrants in pairing {
            let mut games = self.plan_table(&entrants, batch)?;
            if let Some(first) = games.first_mut() {
                first.occasion = Some(Occasion::Round(number));
            }
            tables.push(PairedTable { entrants, games: games.iter().map(paired).collect() });
            plans.extend(games);
            // A large round would else keep this thread from other requests.
            tokio::task::coop::consume_budget().await;
        }
        let act = Act::StartRound { number, tables, by_hand };
        self.append_with(vec![act], reason, plans, Attachments::default()).await
    }

    /// Each pass takes somebody out of the round, so there are at most as many as there are entrants.
    async fn pairing_that_keeps_apart(
        &mut self,
        number: u32,
        given: Option<Vec<Vec<Uuid>>>,
    ) -> Result<Vec<Vec<Uuid>>> {
        for _ in 0..=self.state.entrants.len() {
            let pairing = self.pairing(given.clone()).await?;
            self.state.check_round(number, &pairing)?;
            let giving_way = self.who_give_way(&pairing).await?;
            if giving_way.is_empty() {
                return Ok(pairing);
            }
            if given.is_some() {
                break;
            }
            for player in giving_way {
                self.give_way(player, number).await?;
            }
        }
        Err(cannot_meet())
    }

    /// One more game at each of these tables of the current round.
    pub(super) async fn start_play_offs(&mut self, tables: Vec<u32>) -> Result<()> {
        let batch = Uuid::new_v4();
        let mut acts = Vec::new();
        let mut plans = Vec::new();
        for table in tables {
            let seating = self.state.play_off_seating(self.state.current_table(table)?);
            let plan = self.plan_game(&seating, batch)?;
            acts.push(Act::PlayOff { table, game: paired(&plan) });
            plans.push(plan);
        }
        self.append_with(acts, None, plans, Attachments::default()).await
    }

    /// The act and the game by which `entrants` play on at a table of the current round.
    pub(super) fn plan_to_play_on(
        &self,
        table: u32,
        entrants: Vec<Uuid>,
    ) -> Result<(Act, GamePlan)> {
        let plan = self.plan_game(&entrants, Uuid::new_v4())?;
        Ok((Act::PlayOn { table, entrants, game: paired(&plan) }, plan))
    }
}
