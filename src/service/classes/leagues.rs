//! The results of the teachers' tournaments, under pupils' real names.

use std::cmp::Reverse;
use std::collections::HashMap;

use fupan_engine::Language;
use fupan_record::Timestamp;
use fupan_record::tournament::Format;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Teacher, no_such};
use crate::service::tournaments::{Headway, Placing, TournamentReader};
use crate::service::{Code, Page, Result};
use crate::sheets::{Cell, Sheet};
use crate::store::{ListedTournament, Pupil};

/// A tournament of one of the class's teachers, with a pupil or a pupil's program in it.
#[derive(Serialize, ToSchema)]
pub struct League {
    /// The tournament's.
    pub id: Uuid,
    name: String,
    ruleset: String,
    format: Format,
    created_at: Timestamp,
    #[serde(flatten)]
    headway: Headway,
    /// Only this class's, best first.
    results: Vec<LeagueResult>,
    /// The pupils who are not entered, in the order of the class list.
    absent: Vec<NamedPupil>,
}

#[derive(Serialize, ToSchema)]
struct LeagueResult {
    #[serde(flatten)]
    who: NamedPupil,
    /// Null if the pupil plays in person.
    #[schema(required)]
    program: Option<Uuid>,
    #[serde(flatten)]
    placing: Placing,
}

#[derive(Serialize, ToSchema)]
struct NamedPupil {
    pupil: Uuid,
    name: String,
    #[schema(required)]
    number: Option<String>,
}

impl From<&Pupil> for NamedPupil {
    fn from(pupil: &Pupil) -> Self {
        Self { pupil: pupil.id, name: pupil.name.clone(), number: pupil.number.clone() }
    }
}

impl League {
    /// `owners` is by program.
    fn new(
        ListedTournament { plan, created_at, .. }: ListedTournament,
        tournament: &TournamentReader,
        pupils: &[Pupil],
        owners: &HashMap<Uuid, Uuid>,
    ) -> Self {
        let result = |(player, placing): (Uuid, Placing)| {
            let owner = owners.get(&player);
            let pupil = pupils.iter().find(|it| it.id == *owner.unwrap_or(&player))?;
            Some(LeagueResult { who: pupil.into(), program: owner.map(|_| player), placing })
        };
        let results: Vec<_> = tournament.placings().into_iter().filter_map(result).collect();
        let is_absent = |pupil: &&Pupil| results.iter().all(|it| it.who.pupil != pupil.id);
        Self {
            id: plan.id,
            name: plan.name,
            ruleset: plan.ruleset,
            format: plan.format,
            created_at,
            headway: tournament.headway(),
            absent: pupils.iter().filter(is_absent).map(NamedPupil::from).collect(),
            results,
        }
    }
}

impl Teacher {
    /// Newest first. One whose log is damaged is left out, so that it hides no other.
    pub async fn leagues(&self, only: Option<Uuid>) -> Result<Page<League>> {
        let store = &self.classes.store;
        let mut ids = store.tournaments_of_class(self.class.id).await?;
        ids.retain(|&id| only.is_none_or(|only| id == only));
        let teachers = store.teachers(self.class.id).await?;
        let owners = store.program_owners(self.class.id).await?;
        let pupils = self.pupils().await?;
        let mut leagues = Vec::new();
        for listed in store.listed_tournaments(ids).await? {
            let tournament = match self.classes.tournaments.read(listed.plan.id, None).await {
                Err(error) if error.code == Code::NotFound || error.is_damage() => continue,
                tournament => tournament?,
            };
            if teachers.iter().any(|teacher| tournament.has_had_as_organiser(teacher.id)) {
                leagues.push(League::new(listed, &tournament, &pupils, &owners));
            }
        }
        leagues.retain(|league| !league.results.is_empty());
        if only.is_some() && leagues.is_empty() {
            return Err(no_such("league"));
        }
        leagues.sort_by_key(|league| Reverse((league.created_at, league.id)));
        Ok(Page::whole(leagues))
    }
}

/// Every pupil has a row for each league, so that one who is not entered is not overlooked.
pub fn leagues_sheet(leagues: Vec<League>, language: Language) -> Sheet {
    let headings = match language {
        Language::English => {
            "League|Number|Name|Entered as|Rank|Points|Games forfeited|Games played|Score (%)|\
             95% interval, from|95% interval, to"
        }
        Language::Chinese => {
            "联赛|学号|姓名|参赛名|名次|积分|弃权局数|已赛局数|得分率（%）|95% 置信区间下限|95% 置信区间上限"
        }
    };
    let headings: Vec<_> = headings.split('|').map(String::from).collect();
    let mut rows = Vec::new();
    for League { name, results, absent, .. } in leagues {
        let entered = results.into_iter().map(|it| (it.who, Some(it.placing)));
        for (who, placing) in entered.chain(absent.into_iter().map(|who| (who, None))) {
            let number = who.number.map_or(Cell::Empty, Cell::Text);
            let mut row = vec![Cell::Text(name.clone()), number, Cell::Text(who.name)];
            row.extend(placing.into_iter().flat_map(cells_of));
            row.resize_with(headings.len(), || Cell::Empty);
            rows.push(row);
        }
    }
    Sheet { headings, rows }
}

fn cells_of(it: Placing) -> impl Iterator<Item = Cell> {
    let games = it.score.map_or(0, |score| score.games);
    let counts = [it.rank.into(), it.points, it.games_forfeited.into(), games.into()];
    let shares = it.score.into_iter().flat_map(|score| [score.share, score.low, score.high]);
    let percentages = shares.map(|share| (share * 1000.0).round() / 10.0);
    let figures = counts.into_iter().chain(percentages).map(Cell::Number);
    [Cell::Text(it.entrant_name)].into_iter().chain(figures)
}
