//! Swiss pairing, as the cheapest perfect matching. These are not FIDE's rules.

use super::history::History;
use super::lookahead::avoid_dead_end;
use super::matching::{self, Edge, Pair, every_pair};
use super::outlook::Outlook;
use super::seating::SeatHistory;
use super::{Entrant, Policy};

// Costs, so far apart that no sum of lesser ones outweighs a greater, but that four seats in excess
// weigh as much as a third meeting of one pair.
const REMATCH: i128 = 1 << 112;
const EXTRA_BYE: i128 = 1 << 98;
const REPEATED_REMATCH: i128 = 1 << 82;
const SEAT_EXCESS: i128 = 1 << 80;
const BYE_SCORE: i128 = 1 << 68;
const SCORE_GAP: i128 = 1 << 34;
const SEAT_CLASH: i128 = 1 << 14;

/// Bounds on what multiplies a cost, which keep each in its place.
const WIDEST_GAP: i128 = 1 << 11;
const WORST_CLASH: i128 = 1 << 9;

/// Up to this many nodes, every pair is considered from the start.
const SMALL_FIELD: usize = 128;

/// In a larger field, how many of the next in rank are tried, of those who suit an entrant's
/// seat and again of those who do not.
const NEIGHBOURS: usize = 12;

pub fn pair(history: &History, present: &[Entrant], rounds_left: usize) -> Vec<Vec<Entrant>> {
    let field = Field::new(history, present);
    let seated = if history.rounds.is_empty() && history.policy != Policy::V1 {
        field.seat(field.top_half_against_bottom_half())
    } else if let Some(pairs) = field.pair_neighbours() {
        field.seat(pairs)
    } else {
        field.pair_everyone(rounds_left)
    };
    let entrants = |nodes: [usize; 2]| -> Vec<Entrant> {
        nodes.iter().filter_map(|&node| field.ranked.get(node).copied()).collect()
    };
    let mut tables: Vec<_> = seated.into_iter().map(entrants).collect();
    tables.sort_by_key(|table| table.len() == 1);
    tables
}

/// The entrants as nodes in order of points. In an odd field, one more node stands for the bye.
struct Field<'a> {
    history: &'a History,
    ranked: Vec<Entrant>,
    seat_surplus: Vec<i128>,
    seat_histories: Vec<SeatHistory>,
    fewest_byes: u32,
    nodes: usize,
}

impl<'a> Field<'a> {
    fn new(history: &'a History, present: &[Entrant]) -> Self {
        let ranked = history.by_points(present);
        let records = || ranked.iter().map(|&entrant| &history.records[entrant]);
        Self {
            history,
            seat_surplus: records().map(|record| record.first_seat_surplus()).collect(),
            seat_histories: ranked.iter().map(|&entrant| history.seat_history(entrant)).collect(),
            fewest_byes: ranked.iter().map(|&it| history.free_rounds(it)).min().unwrap_or(0),
            nodes: ranked.len().next_multiple_of(2),
            ranked,
        }
    }

    /// In an odd field the lowest seed has the bye.
    fn top_half_against_bottom_half(&self) -> Vec<Pair> {
        let half = self.ranked.len() / 2;
        let bye = (self.nodes > self.ranked.len()).then_some((self.nodes - 2, self.nodes - 1));
        (0..half).map(|node| (node, node + half)).chain(bye).collect()
    }

    /// Each pair's nodes, in the order of their seats.
    fn seat(&self, pairs: Vec<Pair>) -> Vec<[usize; 2]> {
        let seat = |(table, (higher, lower)): (usize, Pair)| {
            if lower >= self.ranked.len() {
                return [higher, lower];
            }
            // Where neither is owed the first seat, the higher ranked has it at every other table.
            let [one, other] = if table % 2 == 0 { [higher, lower] } else { [lower, higher] };
            let first = self.history.seat(self.ranked[one], self.ranked[other])[0];
            if first == self.ranked[one] { [one, other] } else { [other, one] }
        };
        pairs.into_iter().enumerate().map(seat).collect()
    }

    /// The quick way for a large field. `None` if it would take a rematch, an extra bye or too much of one seat.
    fn pair_neighbours(&self) -> Option<Vec<Pair>> {
        if self.nodes <= SMALL_FIELD {
            return None;
        }
        let entrants = self.ranked.len();
        let mut edges = Vec::new();
        for a in 0..entrants {
            for clashing in [false, true] {
                let below = (a + 1..entrants).filter(|&b| (self.seat_clash(a, b) > 0) == clashing);
                edges.extend(below.map(|b| self.edge((a, b))).filter(is_fair).take(NEIGHBOURS));
            }
            if self.nodes > entrants {
                edges.extend(Some(self.edge((a, entrants))).filter(is_fresh));
            }
        }
        Some(matching::cheapest(&edges)).filter(|pairs| pairs.len() * 2 == self.nodes)
    }

    fn pair_everyone(&self, rounds_left: usize) -> Vec<[usize; 2]> {
        let mut edges: Vec<Edge> = every_pair(self.nodes).map(|pair| self.edge(pair)).collect();
        let best = matching::cheapest(&edges);
        edges.retain(is_fresh);
        if self.history.minds_seats
            && let Some(outlook) = Outlook::new(&self.seat_histories, &edges, rounds_left)
            && let Some(round) = outlook.safe_round(&best, |pairs| self.seat(pairs))
        {
            return round;
        }
        let excesses = |pairs: &[Pair]| -> u32 {
            let meetings = pairs.iter().filter(|&&(_, b)| b < self.ranked.len());
            meetings.map(|&(a, b)| u32::from(self.seat_excess(a, b))).sum()
        };
        let safe = avoid_dead_end(best.clone(), self.nodes, &edges, rounds_left);
        self.seat(if excesses(&safe) > excesses(&best) { best } else { safe })
    }

    fn edge(&self, (a, b): Pair) -> Edge {
        ((a, b), if b < self.ranked.len() { self.meeting_cost(a, b) } else { self.bye_cost(a) })
    }

    fn meeting_cost(&self, a: usize, b: usize) -> i128 {
        let rematch = match self.history.times_met(self.ranked[a], self.ranked[b]) {
            0 => 0,
            times => REMATCH + REPEATED_REMATCH * (times as i128 - 1),
        };
        // Squared, so that two small gaps are better than one large one.
        rematch
            + SEAT_EXCESS * i128::from(self.seat_excess(a, b))
            + SCORE_GAP * self.score_gap(a, b).pow(2)
            + SEAT_CLASH * self.seat_clash(a, b)
    }

    fn bye_cost(&self, node: usize) -> i128 {
        let last = self.ranked.len() - 1;
        let extra_byes = self.history.free_rounds(self.ranked[node]) - self.fewest_byes;
        EXTRA_BYE * i128::from(extra_byes)
            + BYE_SCORE * self.score_gap(node, last)
            + (last - node) as i128
    }

    fn score_gap(&self, higher: usize, lower: usize) -> i128 {
        let score = |node: usize| self.history.half_points(self.ranked[node]);
        (score(higher) - score(lower)).min(WIDEST_GAP)
    }

    /// How many of the two must have too much of one seat, whichever way round they sit.
    fn seat_excess(&self, a: usize, b: usize) -> u8 {
        let excesses = |first: usize, second: usize| {
            u8::from(self.seat_histories[first].has_had_enough_of(0))
                + u8::from(self.seat_histories[second].has_had_enough_of(1))
        };
        excesses(a, b).min(excesses(b, a))
    }

    /// Above zero when both are owed the same seat.
    fn seat_clash(&self, a: usize, b: usize) -> i128 {
        (self.seat_surplus[a] * self.seat_surplus[b]).clamp(0, WORST_CLASH)
    }
}

/// Neither a rematch nor an extra bye.
fn is_fresh(&(_, cost): &Edge) -> bool {
    cost < EXTRA_BYE
}

/// Fresh, and nobody has too much of one seat.
fn is_fair(&(_, cost): &Edge) -> bool {
    cost < SEAT_EXCESS
}
