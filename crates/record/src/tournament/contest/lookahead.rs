//! Keeps a small field out of dead ends: rounds after which a rematch cannot be avoided.

use super::matching::{self, Edge, Pair};

/// A node's partners fit one word. Larger fields rarely play enough rounds to run out.
const MOST_NODES: usize = u64::BITS as usize;

/// Each search gives up after this many steps.
const SEARCH_STEPS: u32 = 20_000;

/// `best` if the rounds after it can be paired from the `fresh` edges, and otherwise a cheap round
/// after which they can. `rounds_left` includes this round, and `fresh` is in order.
pub fn avoid_dead_end(
    best: Vec<Pair>,
    nodes: usize,
    fresh: &[Edge],
    rounds_left: usize,
) -> Vec<Pair> {
    if nodes > MOST_NODES {
        return best;
    }
    let cost = |round: &[Pair]| -> Option<i128> {
        let cost_of =
            |pair| fresh.binary_search_by_key(pair, |edge| edge.0).ok().map(|at| fresh[at].1);
        round.iter().map(cost_of).sum::<Option<i128>>().filter(|_| round.len() * 2 == nodes)
    };
    let mut partners = vec![0; nodes];
    for &(pair, _) in fresh {
        toggle(&mut partners, pair);
    }
    let fewest_partners = partners.iter().map(|set| set.count_ones() as usize).min().unwrap_or(0);
    let rounds = rounds_left.min(fewest_partners);
    if rounds < 2 || cost(&best).is_none() {
        return best;
    }
    let leaves_a_way = |round: &[Pair]| {
        let mut rest = partners.clone();
        round.iter().for_each(|&pair| toggle(&mut rest, pair));
        schedule(rest, rounds - 1).is_some()
    };
    if leaves_a_way(&best) {
        return best;
    }
    let Some(safe) = schedule(partners.clone(), rounds) else { return best };

    // Any round of that schedule would do, but a near miss of `best` is often cheaper.
    let without = |banned: &Pair| {
        let edges: Vec<Edge> = fresh.iter().copied().filter(|edge| edge.0 != *banned).collect();
        matching::cheapest(&edges)
    };
    let mut candidates: Vec<(i128, Vec<Pair>)> = best
        .iter()
        .map(without)
        .chain(safe.clone())
        .filter_map(|round| Some((cost(&round)?, round)))
        .collect();
    candidates.sort();
    candidates.dedup();
    let mut rounds = candidates.into_iter().map(|(_, round)| round);
    rounds.find(|round| safe.contains(round) || leaves_a_way(round)).unwrap_or(best)
}

/// Adds the pair if it is missing, and removes it if it is there.
pub(super) fn toggle(partners: &mut [u64], (a, b): Pair) {
    partners[a] ^= 1 << b;
    partners[b] ^= 1 << a;
}

pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// That many full rounds with no pair made twice, if the search finds them in time.
fn schedule(partners: Vec<u64>, rounds: usize) -> Option<Vec<Vec<Pair>>> {
    let tables = partners.len() / 2;
    let mut search = Search { partners, pairs: Vec::new(), steps_left: SEARCH_STEPS };
    search.extend(0, rounds).then(|| {
        search.pairs.chunks_mut(tables).for_each(<[Pair]>::sort_unstable);
        search.pairs.chunks(tables).map(<[Pair]>::to_vec).collect()
    })
}

struct Search {
    /// For each node, those it may still be paired with.
    partners: Vec<u64>,
    pairs: Vec<Pair>,
    steps_left: u32,
}

impl Search {
    /// Pairs those `waiting` in the current round, and then `later_rounds` more.
    fn extend(&mut self, waiting: u64, later_rounds: usize) -> bool {
        let opens_round = waiting == 0;
        if opens_round && later_rounds == 0 {
            return true;
        }
        let everyone = u64::MAX >> (MOST_NODES - self.partners.len());
        let (waiting, later_rounds) =
            if opens_round { (everyone, later_rounds - 1) } else { (waiting, later_rounds) };
        let choices = |node: usize| (self.partners[node] & waiting).count_ones() as usize;
        let Some(node) = members(waiting).min_by_key(|&node| choices(node)) else { return false };
        // Rounds can be played in any order, so a node that needs every partner may take any first.
        let tries =
            if opens_round { choices(node).saturating_sub(later_rounds) } else { usize::MAX };
        for partner in members(self.partners[node] & waiting).take(tries) {
            if self.steps_left == 0 {
                return false;
            }
            self.steps_left -= 1;
            let pair = (node.min(partner), node.max(partner));
            toggle(&mut self.partners, pair);
            self.pairs.push(pair);
            if self.extend(waiting & !(1 << node | 1 << partner), later_rounds) {
                return true;
            }
            self.pairs.pop();
            toggle(&mut self.partners, pair);
        }
        false
    }
}
