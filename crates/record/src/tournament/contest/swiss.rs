//! Swiss pairing, as the cheapest perfect matching. These are not FIDE's rules.

use super::Entrant;
use super::history::History;
use super::lookahead::avoid_dead_end;
use super::matching::{self, Edge, Pair, every_pair};

// Costs, so far apart that no sum of lesser ones outweighs a greater.
const REMATCH: i128 = 1 << 112;
const EXTRA_BYE: i128 = 1 << 98;
const REPEATED_REMATCH: i128 = 1 << 82;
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
    let pairs = field.pair_neighbours().unwrap_or_else(|| field.pair_everyone(rounds_left));
    let mut tables = Vec::new();
    for (table, (a, b)) in pairs.into_iter().enumerate() {
        let higher = field.ranked[a];
        tables.push(match field.ranked.get(b) {
            // Where neither is owed the first seat, the higher ranked has it at every other table.
            Some(&lower) if table % 2 == 0 => history.seat(higher, lower),
            Some(&lower) => history.seat(lower, higher),
            None => vec![higher],
        });
    }
    tables.sort_by_key(|table| table.len() == 1);
    tables
}

/// The entrants as nodes in order of points. In an odd field, one more node stands for the bye.
struct Field<'a> {
    history: &'a History,
    ranked: Vec<Entrant>,
    seat_surplus: Vec<i128>,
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
            fewest_byes: records().map(|record| record.byes).min().unwrap_or(0),
            nodes: ranked.len().next_multiple_of(2),
            ranked,
        }
    }

    /// The quick way for a large field. `None` if it would take a rematch or an extra bye.
    fn pair_neighbours(&self) -> Option<Vec<Pair>> {
        if self.nodes <= SMALL_FIELD {
            return None;
        }
        let entrants = self.ranked.len();
        let mut edges = Vec::new();
        for a in 0..entrants {
            for clashing in [false, true] {
                let below = (a + 1..entrants).filter(|&b| (self.seat_clash(a, b) > 0) == clashing);
                edges.extend(below.map(|b| self.edge((a, b))).filter(is_fresh).take(NEIGHBOURS));
            }
            if self.nodes > entrants {
                edges.extend(Some(self.edge((a, entrants))).filter(is_fresh));
            }
        }
        Some(matching::cheapest(&edges)).filter(|pairs| pairs.len() * 2 == self.nodes)
    }

    fn pair_everyone(&self, rounds_left: usize) -> Vec<Pair> {
        let mut edges: Vec<Edge> = every_pair(self.nodes).map(|pair| self.edge(pair)).collect();
        let best = matching::cheapest(&edges);
        edges.retain(is_fresh);
        avoid_dead_end(best, self.nodes, &edges, rounds_left)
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
        rematch + SCORE_GAP * self.score_gap(a, b).pow(2) + SEAT_CLASH * self.seat_clash(a, b)
    }

    fn bye_cost(&self, node: usize) -> i128 {
        let last = self.ranked.len() - 1;
        let extra_byes = self.history.records[self.ranked[node]].byes - self.fewest_byes;
        EXTRA_BYE * i128::from(extra_byes)
            + BYE_SCORE * self.score_gap(node, last)
            + (last - node) as i128
    }

    fn score_gap(&self, higher: usize, lower: usize) -> i128 {
        let score = |node: usize| self.history.half_points(self.ranked[node]);
        (score(higher) - score(lower)).min(WIDEST_GAP)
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
