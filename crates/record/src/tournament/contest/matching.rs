//! The cheapest way to put numbered nodes in pairs.

use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

/// Two nodes, the lower first.
pub type Pair = (usize, usize);

/// A pair that may be made, and what making it costs.
pub type Edge = (Pair, i128);

/// As many pairs as the edges allow, at the least total cost, in order.
pub fn cheapest(edges: &[Edge]) -> Vec<Pair> {
    let ceiling = edges.iter().map(|&(_, cost)| cost).max().unwrap_or(0) + 1;
    let weighted = edges.iter().map(|&((a, b), cost)| (a as u32, b as u32, ceiling - cost));
    let graph = UnGraph::<(), i128>::from_edges(weighted);
    let Ok(matched) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    // The set comes in no fixed order, and nor do the ends of a pair.
    let mut pairs: Vec<Pair> = matched.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    pairs
}

pub fn every_pair(nodes: usize) -> impl Iterator<Item = Pair> {
    (0..nodes).flat_map(move |a| (a + 1..nodes).map(move |b| (a, b)))
}
