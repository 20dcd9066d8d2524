//! The standings, by name.

use fupan_engine::Language;
use fupan_record::tournament::{Share, Standing, Term, TieBreak};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use super::hall::Hall;
use crate::sheets::{Cell, Sheet};

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct RankedEntrant {
    pub entrant: Uuid,
    name: String,
    seed: usize,
    #[schema(required)]
    rating: Option<u32>,
    #[schema(required)]
    club: Option<String>,
    /// Their own id. Shown to them and the organisers alone.
    #[schema(required)]
    number: Option<String>,
    withdrawn: bool,
    /// From 1, and shared by those level on everything that the format ranks by.
    rank: u32,
    points: f64,
    /// Whether an organiser has corrected one of their games.
    corrected: bool,
    /// Finished meetings, not counting byes or forfeits. Under policy 1, forfeits count.
    played: u32,
    /// Rounds in which the pairing gave them no opponent.
    byes: u32,
    requested_byes: u32,
    forfeits_won: u32,
    forfeits_lost: u32,
    /// Null until they have played a game between two.
    #[schema(required)]
    score: Option<Share>,
    /// In a knockout, the latest round that the entrant sat in or qualified for.
    #[schema(required)]
    round_reached: Option<u32>,
    /// The sum of the opponents' points.
    buchholz: Sum,
    /// The same, less its lowest term.
    buchholz_cut_1: Sum,
    /// The opponents' points, weighted by the result against each.
    sonneborn_berger: Sum,
    /// The results against those level on points, if all of them have met.
    head_to_head: Sum,
    /// The rounds that they won, whether or not by playing.
    wins: u32,
    /// The sum of their running scores after each round.
    progressive: f64,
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
    /// An entrant. In an unplayed round, the entrant themself.
    opponent: Uuid,
    /// In the whole tournament so far, as they count for others.
    opponent_points: f64,
    /// 1, a half or 0 for outscoring, drawing with or being outscored by them. Always 1 for Buchholz.
    weight: f64,
    /// The weight times the opponent's points. For head to head, the weight alone.
    value: f64,
    /// Whether the round was a bye or a forfeit, and so counts as a game against themself.
    unplayed: bool,
    /// Whether it is left out of the sum.
    cut: bool,
}

/// All that takes long to work out.
pub(super) struct Ranking {
    /// Best first.
    pub standings: Vec<Standing>,
    /// This and the next are in the order of entry.
    pub shares: Vec<Option<Share>>,
    corrected: Vec<bool>,
}

impl Hall {
    pub(super) fn ranking(&self) -> &Ranking {
        self.derived.ranking.get_or_init(|| {
            let state = &self.state;
            let mut corrected = vec![false; state.entrants.len()];
            let games = state.fixtures().iter().filter(|it| state.correction(it.game).is_some());
            for place in games.flat_map(|it| &it.entrants).flat_map(|&it| state.number_of(it)) {
                corrected[place] = true;
            }
            let standings = state.standings(&self.results);
            Ranking { standings, shares: state.shares(&self.results), corrected }
        })
    }

    fn sum(&self, TieBreak { value, terms }: &TieBreak) -> Sum {
        let term = |term: &Term| TieBreakTerm {
            round: term.round,
            opponent: self.state.entrants[term.opponent].id,
            opponent_points: term.opponent_points,
            weight: term.weight,
            value: term.value,
            unplayed: term.unplayed,
            cut: term.cut,
        };
        Sum { value: *value, terms: terms.iter().map(term).collect() }
    }
}

impl TournamentReader {
    /// Best first.
    pub fn standings(&self) -> Vec<RankedEntrant> {
        let Ranking { standings, shares, corrected } = self.ranking();
        let ranked = |it: &Standing| {
            let entrant = self.entrant_at(it.entrant);
            RankedEntrant {
                entrant: entrant.id,
                name: entrant.name,
                seed: entrant.seed,
                rating: entrant.rating,
                club: entrant.club,
                number: entrant.number,
                withdrawn: entrant.withdrawn,
                rank: it.rank,
                points: it.points,
                corrected: corrected[it.entrant],
                played: it.played,
                byes: it.byes,
                requested_byes: it.requested_byes,
                forfeits_won: it.forfeits_won,
                forfeits_lost: it.forfeits_lost,
                score: shares[it.entrant],
                round_reached: it.round_reached,
                buchholz: self.sum(&it.buchholz),
                buchholz_cut_1: self.sum(&it.buchholz_cut_1),
                sonneborn_berger: self.sum(&it.sonneborn_berger),
                head_to_head: self.sum(&it.head_to_head),
                wins: it.wins,
                progressive: it.progressive,
            }
        };
        standings.iter().map(ranked).collect()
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
