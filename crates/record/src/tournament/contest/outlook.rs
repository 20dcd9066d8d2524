//! Keeps a very small Swiss from a round after which it must choose between a rematch and too much
//! of one seat. `lookahead` does the same for larger fields, for rematches alone.

use super::lookahead::{members, toggle};
use super::matching::{self, Edge, Pair};
use super::seating::SeatHistory;

/// A larger field has choices enough.
const MOST_NODES: usize = 16;
const SEARCH_STEPS: u32 = 20_000;

/// Two nodes, in the order of their seats.
type Seated = [usize; 2];

#[derive(Clone)]
pub struct Outlook<'a> {
    fresh: &'a [Edge],
    /// For each node, those it may still be paired with.
    partners: Vec<u64>,
    /// In an odd field the last node is the bye, and has none.
    seats: Vec<SeatHistory>,
    /// This one included.
    rounds: usize,
    chosen: Vec<Seated>,
    steps_left: u32,
}

impl<'a> Outlook<'a> {
    /// `None` if there is no need to look ahead. `fresh` is in order.
    pub fn new(seats: &[SeatHistory], fresh: &'a [Edge], rounds_left: usize) -> Option<Self> {
        let nodes = seats.len().next_multiple_of(2);
        if nodes > MOST_NODES {
            return None;
        }
        let mut partners = vec![0; nodes];
        for &(pair, _) in fresh {
            toggle(&mut partners, pair);
        }
        let fewest_partners = partners.iter().map(|set| set.count_ones() as usize).min()?;
        let rounds = rounds_left.min(fewest_partners);
        (rounds >= 2).then(|| Self {
            fresh,
            partners,
            seats: seats.to_vec(),
            rounds,
            chosen: Vec::new(),
            steps_left: SEARCH_STEPS,
        })
    }

    /// `best` or a near miss of it, if all the rounds can then be fair. Failing that, any round of
    /// which that is true.
    pub fn safe_round(
        &self,
        best: &[Pair],
        seat: impl Fn(Vec<Pair>) -> Vec<Seated>,
    ) -> Option<Vec<Seated>> {
        let without = |banned: &Pair| {
            let edges = self.fresh.iter().copied().filter(|edge| edge.0 != *banned);
            matching::cheapest(&Vec::from_iter(edges))
        };
        let rounds = best.iter().map(without).chain([best.to_vec()]);
        let mut candidates: Vec<_> =
            rounds.filter_map(|round| Some((self.cost(&round)?, round != best, round))).collect();
        candidates.sort();
        candidates.dedup();
        let mut seated = candidates.into_iter().map(|(_, _, round)| seat(round));
        seated.find(|round| self.leaves_a_way(round)).or_else(|| self.any_safe_round())
    }

    /// `None` unless it pairs everybody afresh.
    fn cost(&self, round: &[Pair]) -> Option<i128> {
        if round.len() * 2 != self.partners.len() {
            return None;
        }
        let cost_of = |pair: &Pair| {
            let place = self.fresh.binary_search_by_key(pair, |edge| edge.0).ok()?;
            Some(self.fresh[place].1)
        };
        round.iter().map(cost_of).sum()
    }

    fn leaves_a_way(&self, round: &[Seated]) -> bool {
        let mut search = self.clone();
        for &table in round {
            if !search.is_fair(table) {
                return false;
            }
            search.choose(table);
        }
        search.extend(0, self.rounds - 1)
    }

    fn any_safe_round(&self) -> Option<Vec<Seated>> {
        let mut search = self.clone();
        if !search.extend(0, self.rounds) {
            return None;
        }
        let mut round = search.chosen;
        round.truncate(self.partners.len() / 2);
        round.sort_unstable_by_key(|&[first, second]| first.min(second));
        Some(round)
    }

    fn is_bye(&self, [first, second]: Seated) -> bool {
        first.max(second) >= self.seats.len()
    }

    fn is_fair(&self, table @ [first, second]: Seated) -> bool {
        self.is_bye(table)
            || !(self.seats[first].has_had_enough_of(0) || self.seats[second].has_had_enough_of(1))
    }

    fn choose(&mut self, table @ [first, second]: Seated) {
        toggle(&mut self.partners, (first, second));
        if !self.is_bye(table) {
            self.seats[first] = self.seats[first].after(0);
            self.seats[second] = self.seats[second].after(1);
        }
        self.chosen.push(table);
    }

    /// The fair ways for two to sit, the better first.
    fn ways(&self, one: usize, other: usize) -> Vec<Seated> {
        let mut ways = vec![[one, other], [other, one]];
        if self.is_bye(ways[0]) {
            ways.truncate(1);
        } else {
            ways.retain(|&table| self.is_fair(table));
            ways.sort_by_key(|&[first, _]| self.seats[first].balance());
        }
        ways
    }

    /// Pairs those `waiting` in the current round, and then `later_rounds` more.
    fn extend(&mut self, mut waiting: u64, mut later_rounds: usize) -> bool {
        if waiting == 0 {
            if later_rounds == 0 {
                return true;
            }
            waiting = (1 << self.partners.len()) - 1;
            later_rounds -= 1;
        }
        let choices = |node: usize| (self.partners[node] & waiting).count_ones();
        let Some(node) = members(waiting).min_by_key(|&node| choices(node)) else { return false };
        for partner in members(self.partners[node] & waiting) {
            for table in self.ways(node, partner) {
                if self.steps_left == 0 {
                    return false;
                }
                self.steps_left -= 1;
                let seats_before = self.seats.clone();
                self.choose(table);
                if self.extend(waiting & !(1 << node | 1 << partner), later_rounds) {
                    return true;
                }
                self.chosen.pop();
                self.seats = seats_before;
                toggle(&mut self.partners, (node, partner));
            }
        }
        false
    }
}
