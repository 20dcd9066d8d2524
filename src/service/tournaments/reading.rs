//! Reading a tournament: its entrants, games, standings and log. None of it is secret.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{Desk, Round};
use crate::engine::{Language, Level, Outcome, Seat};
use crate::record::{ClockReading, Hex, Status};
use crate::service::{Code, Page, Result, page};
use crate::sheets::{Cell, Sheet};
use crate::tournament::{Contestant, LogEntry, Plan, Standing};

#[derive(Serialize, ToSchema)]
pub struct Tournament {
    id: Uuid,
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

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct RankedEntrant {
    entrant: Uuid,
    name: String,
    /// A term's `opponent` is a place in the tournament's `entrants`.
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct GameFilter {
    round: Option<u32>,
    entrant: Option<Uuid>,
    /// An outcome's `reason`, such as `timeout`.
    ending: Option<String>,
    /// The `next` of the page before.
    after: Option<usize>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentGame {
    #[serde(skip)]
    place: usize,
    id: Uuid,
    round: u32,
    table: u32,
    /// By seat.
    entrants: Vec<Uuid>,
    status: Status,
    paused: bool,
    /// The seats that must move, or before play, those that have yet to join.
    waiting_for: Vec<Seat>,
    /// Null once it is over, and without a clock.
    #[schema(required)]
    clocks: Option<ClockReading>,
    #[schema(required)]
    outcome: Option<Outcome>,
    /// By seat, as they count.
    #[schema(required)]
    points: Option<Vec<f64>>,
    corrected: bool,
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

    pub async fn standings(&self) -> Result<Page<RankedEntrant>> {
        let (names, results) = (self.names().await?, self.results().await?);
        let ranked = |standing: Standing| RankedEntrant {
            entrant: self.event.entrants[standing.entrant].id,
            name: names[standing.entrant].clone(),
            standing,
        };
        Ok(Page::whole(self.event.standings(&results).into_iter().map(ranked).collect()))
    }

    pub fn log(self, after: Option<u32>, limit: Option<u32>) -> Result<Page<LogEntry, u32>> {
        let (limit, later) =
            (page::length(limit)?, self.log.into_iter().filter(|entry| Some(entry.seq) > after));
        Ok(Page::first(later.take(limit as usize + 1).collect(), limit, |entry| entry.seq))
    }

    pub async fn find_games(&self, filter: &GameFilter) -> Result<Page<TournamentGame, usize>> {
        let (limit, results, mut found) =
            (page::length(filter.limit)?, self.results().await?, Vec::new());
        let wanted = self.event.fixtures().enumerate().filter(|(place, it)| {
            Some(*place) > filter.after
                && filter.round.is_none_or(|round| round == it.round)
                && filter.entrant.is_none_or(|entrant| it.entrants.contains(&entrant))
        });
        for (place, fixture) in wanted.collect::<Vec<_>>() {
            let (id, ended) = (fixture.game.id, self.ended(fixture.game.id).await?);
            if filter
                .ending
                .as_ref()
                .is_some_and(|ending| ended.is_none_or(|it| it.outcome.reason != *ending))
            {
                continue;
            }
            let fold = &self.service.live(id, None).await?.fold;
            let unready =
                fold.seats_where(|it| !fold.is_ready(it) && fold.status() == Status::Waiting);
            found.push(TournamentGame {
                place,
                id,
                round: fixture.round,
                table: fixture.table,
                entrants: fixture.entrants,
                status: fold.status(),
                paused: fold.is_paused(),
                waiting_for: (fold.awaited() | unready).to_vec(),
                clocks: fold.read_clocks(self.service.now()).filter(|_| !fold.is_over()),
                outcome: fold.outcome().cloned(),
                points: self.event.game_points(id, &results).cloned(),
                corrected: self.event.is_corrected(id),
            });
            if found.len() > limit as usize {
                break;
            }
        }
        Ok(Page::first(found, limit, |game| game.place))
    }
}

pub fn standings_sheet(standings: Vec<RankedEntrant>, language: Language) -> Sheet {
    let headings = match language {
        Language::English => "Rank|Name|Points|Played|Byes|Buchholz|Sonneborn-Berger|Head to head",
        Language::Chinese => "名次|姓名|积分|已赛|轮空|对手分|索伯分|直胜",
    };
    let row = |RankedEntrant { name, standing: it, .. }| {
        let figures = [
            it.points,
            it.played.into(),
            it.byes.into(),
            it.buchholz.value,
            it.sonneborn_berger.value,
            it.head_to_head.value,
        ];
        [Cell::Number(it.rank.into()), Cell::Text(name)]
            .into_iter()
            .chain(figures.map(Cell::Number))
            .collect()
    };
    Sheet {
        headings: headings.split('|').map(String::from).collect(),
        rows: standings.into_iter().map(row).collect(),
    }
}
