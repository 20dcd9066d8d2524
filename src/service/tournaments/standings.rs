//! The standings, by name.

use fupan_engine::Language;
use fupan_record::tournament::{Standing, Term, TieBreak};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Page, Result};
use crate::sheets::{Cell, Sheet};

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct RankedEntrant {
    pub entrant: Uuid,
    name: String,

    /// From 1, and shared by those level on everything that the format ranks by.
    rank: u32,
    points: f64,
    /// Finished meetings, not counting byes.
    played: u32,
    byes: u32,
    /// In a knockout, the latest round that the entrant sat in or qualified for.
    #[schema(required)]
    round_reached: Option<u32>,
    /// The sum of the opponents' points. A bye adds nothing.
    buchholz: Sum,
    /// The opponents' points, weighted by the result against each.
    sonneborn_berger: Sum,
    /// The results against those level on points, if all of them have met.
    head_to_head: Sum,
}

/// A tie-break and its arithmetic.
#[derive(Serialize, ToSchema)]
#[schema(as = TieBreak)]
struct Sum {
    value: f64,
    /// One for each opponent in each meeting that counts, in order of round.
    terms: Vec<TieBreakTerm>,
}

#[derive(Serialize, ToSchema)]
struct TieBreakTerm {
    round: u32,
    /// An entrant.
    opponent: Uuid,
    /// In the whole tournament so far.
    opponent_points: f64,
    /// 1, a half or 0 for outscoring, drawing with or being outscored by them. Always 1 for Buchholz.
    weight: f64,
    /// The weight times the opponent's points. For head to head, the weight alone.
    value: f64,
}

impl TournamentReader {
    pub async fn standings(&self) -> Result<Page<RankedEntrant>> {
        let names = self.names().await?;
        let results = self.results().await?;
        let id_of = |place: usize| self.state.entrants[place].id;
        let term = |Term { round, opponent, opponent_points, weight, value }| TieBreakTerm {
            round,
            opponent: id_of(opponent),
            opponent_points,
            weight,
            value,
        };
        let sum =
            |TieBreak { value, terms }| Sum { value, terms: terms.into_iter().map(term).collect() };
        let ranked = |it: Standing| RankedEntrant {
            entrant: id_of(it.entrant),
            name: names[it.entrant].clone(),
            rank: it.rank,
            points: it.points,
            played: it.played,
            byes: it.byes,
            round_reached: it.round_reached,
            buchholz: sum(it.buchholz),
            sonneborn_berger: sum(it.sonneborn_berger),
            head_to_head: sum(it.head_to_head),
        };
        Ok(Page::whole(self.state.standings(&results).into_iter().map(ranked).collect()))
    }
}

pub fn standings_sheet(standings: Vec<RankedEntrant>, language: Language) -> Sheet {
    let headings = match language {
        Language::English => "Rank|Name|Points|Played|Byes|Buchholz|Sonneborn-Berger|Head to head",
        Language::Chinese => "名次|姓名|积分|已赛|轮空|对手分|索伯分|直胜",
    };
    let row = |it: RankedEntrant| {
        let figures = [
            it.points,
            it.played.into(),
            it.byes.into(),
            it.buchholz.value,
            it.sonneborn_berger.value,
            it.head_to_head.value,
        ];
        [Cell::Number(it.rank.into()), Cell::Text(it.name)]
            .into_iter()
            .chain(figures.map(Cell::Number))
            .collect()
    };
    Sheet {
        headings: headings.split('|').map(String::from).collect(),
        rows: standings.into_iter().map(row).collect(),
    }
}
