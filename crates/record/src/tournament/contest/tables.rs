//! Tables of three or more: new table-mates first, and then new seats. Where a table is two teams,
//! new partners come before all, and new sides before new seats.

use std::cmp::Reverse;

use super::Entrant;
use super::history::History;
use super::matching::{self, Edge};
use super::random::Random;

/// What a repeated table-mate costs, where a repeated seat costs 1.
const REPEATED_MATE: usize = 16;
const REPEATED_PARTNER: usize = 1024;
const REPEATED_SIDE: usize = 4;
/// A seat for the third time running, or three times more often than another, costs more than any mate.
const SEAT_EXCESS: usize = 1 << 20;

const SWAPS_PER_ENTRANT: usize = 150;

/// A small field is tighter, and gets stuck more often, so it is searched from several starts.
const MOST_STARTS: usize = 6;
const ENTRANTS_OVER_ALL_STARTS: usize = 100;

pub fn pair(history: &History, present: &[Entrant], table_size: usize) -> Vec<Vec<Entrant>> {
    // The fewest tables make the smallest as large as it can be. Tables of two could need a bye.
    let count = present.len().div_ceil(table_size.max(3));
    let tables = best_tables(history, present, count);
    leaders_first(history, tables.iter().map(|table| rotate_seats(history, table)).collect())
}

/// Every table is full. Those who are left over have byes: the lowest of those who have had fewest.
pub fn pair_in_teams(
    history: &History,
    present: &[Entrant],
    table_size: usize,
) -> Vec<Vec<Entrant>> {
    let mut playing = history.by_points(present);
    playing.sort_by_key(|&entrant| Reverse(history.free_rounds(entrant)));
    let count = present.len() / table_size;
    let left_over = playing.split_off(count * table_size);
    let mut tables = leaders_first(history, best_tables(history, &playing, count));
    tables.extend(left_over.into_iter().map(|entrant| vec![entrant]));
    tables
}

fn best_tables(history: &History, present: &[Entrant], count: usize) -> Vec<Vec<Entrant>> {
    let mut random = Random(history.rounds.len() as u64);
    let starts = (ENTRANTS_OVER_ALL_STARTS / present.len()).clamp(1, MOST_STARTS);
    let searched = (0..starts).map(|_| search(history, present, count, &mut random));
    let best = searched
        .min_by_key(|tables| tables.iter().map(|table| table_cost(history, table)).sum::<usize>());
    best.unwrap_or_default()
}

fn leaders_first(history: &History, mut tables: Vec<Vec<Entrant>>) -> Vec<Vec<Entrant>> {
    let leader = |table: &[Entrant]| {
        table.iter().map(|&entrant| (Reverse(history.half_points(entrant)), entrant)).min()
    };
    tables.sort_by_key(|table| leader(table));
    tables
}

/// Deals at random, then swaps two entrants at a time, keeping each swap that does no harm.
fn search(
    history: &History,
    present: &[Entrant],
    count: usize,
    random: &mut Random,
) -> Vec<Vec<Entrant>> {
    let mut deck = present.to_vec();
    random.shuffle(&mut deck);
    let mut tables: Vec<Vec<Entrant>> =
        (0..count).map(|table| deck.iter().copied().skip(table).step_by(count).collect()).collect();
    if history.rounds.is_empty() {
        return tables;
    }
    for _ in 0..SWAPS_PER_ENTRANT * present.len() {
        let places = [(); 2]
            .map(|()| random.below(present.len()))
            .map(|dealt| (dealt % count, dealt / count));
        let cost = |tables: &[Vec<Entrant>]| -> usize {
            places.iter().map(|&(table, seat)| place_cost(history, &tables[table], seat)).sum()
        };
        let before = cost(&tables);
        swap(&mut tables, places);
        if cost(&tables) > before {
            swap(&mut tables, places);
        }
    }
    tables
}

fn swap(
    tables: &mut [Vec<Entrant>],
    [(table, seat), (other_table, other_seat)]: [(usize, usize); 2],
) {
    let moved = tables[table][seat];
    tables[table][seat] = std::mem::replace(&mut tables[other_table][other_seat], moved);
}

fn table_cost(history: &History, table: &[Entrant]) -> usize {
    (0..table.len()).map(|seat| place_cost(history, table, seat)).sum()
}

fn place_cost(history: &History, table: &[Entrant], seat: usize) -> usize {
    let entrant = table[seat];
    let is_own_side =
        |other: &usize| history.sides.is_some_and(|it| it.side_of(seat) == it.side_of(*other));
    // Squared, so that two second meetings are better than one third.
    let mate_cost = |(other, &mate): (usize, &Entrant)| {
        if is_own_side(&other) {
            REPEATED_PARTNER * history.times_partnered(entrant, mate).pow(2)
        } else {
            REPEATED_MATE * history.times_met(entrant, mate).pow(2)
        }
    };
    let mates: usize = table.iter().enumerate().map(mate_cost).sum();
    let times_on_side = history.records[entrant].seats.iter().filter(|it| is_own_side(it)).count();
    mates + REPEATED_SIDE * times_on_side.pow(2) + seat_cost(history, entrant, seat, table.len())
}

fn seat_cost(history: &History, entrant: Entrant, seat: usize, seats: usize) -> usize {
    let taken = &history.records[entrant].seats;
    let times = |seat: usize| taken.iter().filter(|&&it| it == seat).count();
    let repeats = times(seat);
    let is_excess = history.minds_seats
        && repeats >= 2
        && (taken.ends_with(&[seat, seat]) || (0..seats).any(|other| times(other) + 2 <= repeats));
    repeats.pow(2) + if is_excess { SEAT_EXCESS } else { 0 }
}

/// The order in which the table's entrants repeat their seats least.
fn rotate_seats(history: &History, table: &[Entrant]) -> Vec<Entrant> {
    let size = table.len();
    let edge = |seat: usize, at: usize| {
        ((seat, size + at), seat_cost(history, table[at], seat, size) as i128)
    };
    let edges: Vec<Edge> =
        (0..size).flat_map(|seat| (0..size).map(move |at| edge(seat, at))).collect();
    matching::cheapest(&edges).into_iter().map(|(_, node)| table[node - size]).collect()
}
