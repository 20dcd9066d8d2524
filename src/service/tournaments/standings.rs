//! The standings, by name.

use std::sync::OnceLock;

use fupan_record::tournament::{Share, Standing, Term, TieBreak};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use super::crosstable::CrosstableCell;
use super::hall::Hall;
use crate::service::{Page, Result, bad_cursor, page_length};

/// Part of a list that has a row for each entrant, best first.
#[derive(Clone, Copy)]
pub struct RankedRows {
    /// Only this one's.
    pub entrant: Option<Uuid>,
    pub after: Option<Uuid>,
    pub limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct RankedEntrant {
    entrant: Uuid,
    name: String,
    seed: usize,
    #[schema(required)]
    rating: Option<u32>,
    #[schema(required)]
    club: Option<String>,
    /// In an event of fixed teams, theirs. The rank, the points and the tie-breaks are then the team's.
    #[schema(required)]
    team: Option<String>,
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
    /// This and the next count rounds in which they played no game.
    forfeits_won: u32,
    forfeits_lost: u32,
    /// Games lost by not coming, in pairings that they played part of too.
    games_forfeited: u32,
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
    /// An entrant, or a fixed team's first member. In an unplayed round, the entrant themself.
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
    /// The rest are in the order of entry. This is each one's place in `standings`.
    places: Vec<usize>,
    pub shares: Vec<Option<Share>>,
    pub games_forfeited: Vec<u32>,
    corrected: Vec<bool>,
    pub crosstable: OnceLock<Vec<Vec<CrosstableCell>>>,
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
            let mut places = vec![0; state.entrants.len()];
            for (place, standing) in standings.iter().enumerate() {
                places[standing.entrant] = place;
            }
            let shares = state.shares(&self.results);
            let games_forfeited = state.games_forfeited(&self.results);
            Ranking {
                standings,
                places,
                shares,
                games_forfeited,
                corrected,
                crosstable: OnceLock::new(),
            }
        })
    }

    fn place_in_standings(&self, entrant: Uuid) -> Option<usize> {
        Some(self.ranking().places[self.state.number_of(entrant).ok()?])
    }

    /// Everybody's, best first, or one entrant's.
    pub(super) fn standings_of(&self, entrant: Option<Uuid>) -> &[Standing] {
        let all = &self.ranking().standings;
        match entrant {
            Some(entrant) => self.place_in_standings(entrant).map_or(&[], |it| &all[it..=it]),
            None => all,
        }
    }

    /// `row` is called for this page's rows alone.
    pub(super) fn ranked_page<T>(
        &self,
        RankedRows { entrant, after, limit }: RankedRows,
        row: impl Fn(&Standing) -> T,
    ) -> Result<Page<T>> {
        let limit = page_length(limit)?;
        let last_seen = after.map(|it| self.place_in_standings(it).ok_or_else(bad_cursor));
        let last_seen = last_seen.transpose()?;
        let places = &self.ranking().places;
        let all = self.standings_of(entrant).iter();
        let later = all.skip_while(|it| Some(places[it.entrant]) <= last_seen);
        let cursor = |it: &&Standing| self.state.entrants[it.entrant].id.to_string();
        let page = Page::first(later.take(limit as usize + 1).collect(), limit, cursor);
        Ok(Page { items: page.items.into_iter().map(row).collect(), next: page.next })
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
    pub fn standings(&self, rows: RankedRows) -> Result<Page<RankedEntrant>> {
        let Ranking { shares, games_forfeited, corrected, .. } = self.ranking();
        self.ranked_page(rows, |it| {
            let entrant = self.entrant_at(it.entrant);
            RankedEntrant {
                entrant: entrant.id,
                name: entrant.name,
                seed: entrant.seed,
                rating: entrant.rating,
                club: entrant.club,
                team: entrant.team,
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
                games_forfeited: games_forfeited[it.entrant],
                score: shares[it.entrant],
                round_reached: it.round_reached,
                buchholz: self.sum(&it.buchholz),
                buchholz_cut_1: self.sum(&it.buchholz_cut_1),
                sonneborn_berger: self.sum(&it.sonneborn_berger),
                head_to_head: self.sum(&it.head_to_head),
                wins: it.wins,
                progressive: it.progressive,
            }
        })
    }
}
