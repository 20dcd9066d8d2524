//! Round robins: the circle method while the rounds have kept to it, and a matching once they have not.

use super::history::History;
use super::lookahead::avoid_dead_end;
use super::matching::{self, Edge, every_pair};
use super::{Entrant, Meeting};

// The matching's costs, greatest first. A seat clash costs less than any.
const EARLIER_MEETING: i128 = 1 << 80;
const SEAT_EXCESS: i128 = 1 << 64;
const EARLIER_BYE: i128 = 1 << 48;

/// The rounds it takes for everyone to meet once.
pub fn cycle_length(field: usize) -> usize {
    if field < 2 { 0 } else { field.next_multiple_of(2) - 1 }
}

pub fn pair(history: &History, present: &[Entrant], cycles: usize) -> Vec<Vec<Entrant>> {
    let mut circle = match history.rounds.first() {
        Some(round) => {
            Circle::starting_with(round.iter().map(|meeting| meeting.entrants.clone()).collect())
        }
        None => Circle::starting_with(top_against_bottom(present)),
    };
    circle.swaps_last_rounds = cycles == 2 && history.minds_seats;
    let on_schedule = present.iter().all(|&entrant| circle.places.contains(&Some(entrant)))
        && history
            .rounds
            .iter()
            .enumerate()
            .all(|(round, meetings)| circle.was_followed(round, meetings));
    let mut tables = if on_schedule {
        circle.tables(history.rounds.len(), |entrant| present.binary_search(&entrant).is_ok())
    } else {
        match_those_yet_to_meet(history, present, cycles, circle.cycle_length())
    };
    // The schedule keeps seats in balance only for as long as every game is played.
    for table in &mut tables {
        if let [first, second] = table[..] {
            *table = history.spare_seats([first, second]);
        }
    }
    tables.sort_by_key(|table| table.len() == 1);
    tables
}

fn top_against_bottom(present: &[Entrant]) -> Vec<Vec<Entrant>> {
    let (paired, bye) = present.split_at(present.len() / 2 * 2);
    let tables =
        (0..paired.len() / 2).map(|table| vec![paired[table], paired[paired.len() - 1 - table]]);
    tables.chain(bye.iter().map(|&entrant| vec![entrant])).collect()
}

/// The last place is the hub, around which the others turn. In an odd field it is empty: the bye.
struct Circle {
    places: Vec<Option<Entrant>>,
    /// Whether the first cycle's last two rounds change places. If not, somebody has one seat three
    /// times running where the cycles meet.
    swaps_last_rounds: bool,
}

impl Circle {
    /// Places are read off round 1, so that any round 1 made by hand still has a full schedule.
    fn starting_with(tables: Vec<Vec<Entrant>>) -> Self {
        let (pairs, others): (Vec<_>, Vec<_>) =
            tables.into_iter().partition(|table| table.len() == 2);
        let mut seats: Vec<Option<Entrant>> =
            pairs.into_iter().chain(others).flatten().map(Some).collect();
        if seats.len() % 2 == 1 {
            // The bye belongs at the hub's table, which is the first.
            seats.push(None);
            seats.rotate_right(2);
        }
        let mut circle = Self { places: vec![None; seats.len()], swaps_last_rounds: false };
        for (place, entrant) in circle.places_by_table(0).into_iter().flatten().zip(seats) {
            circle.places[place] = entrant;
        }
        circle
    }

    fn cycle_length(&self) -> usize {
        self.places.len().saturating_sub(1).max(1)
    }

    /// Seats alternate from table to table, and so for each entrant from round to round.
    fn places_by_table(&self, round: usize) -> Vec<[usize; 2]> {
        let rim = self.cycle_length();
        let second_cycle = round / rim % 2 == 1;
        let is_swapped = self.swaps_last_rounds && rim >= 3 && (rim - 2..rim).contains(&round);
        let turn = if is_swapped { 2 * rim - 3 - round } else { round % rim };
        let places = |table: usize| {
            let (a, b, swapped) = match table {
                0 => (turn, rim, turn % 2 == 1),
                _ => ((turn + table) % rim, (turn + rim - table) % rim, table % 2 == 1),
            };
            if swapped == second_cycle { [a, b] } else { [b, a] }
        };
        (0..self.places.len() / 2).map(places).collect()
    }

    fn tables(&self, round: usize, is_present: impl Fn(Entrant) -> bool) -> Vec<Vec<Entrant>> {
        let seated = |places: [usize; 2]| -> Vec<Entrant> {
            places
                .into_iter()
                .filter_map(|place| self.places[place])
                .filter(|&entrant| is_present(entrant))
                .collect()
        };
        self.places_by_table(round)
            .into_iter()
            .map(seated)
            .filter(|table| !table.is_empty())
            .collect()
    }

    /// Whether the round had the schedule's tables for those who were there, in any seats and order.
    fn was_followed(&self, round: usize, meetings: &[Meeting]) -> bool {
        let actual: Vec<Vec<Entrant>> =
            meetings.iter().map(|meeting| meeting.entrants.clone()).collect();
        let mut there = actual.concat();
        there.sort_unstable();
        sorted(self.tables(round, |entrant| there.binary_search(&entrant).is_ok()))
            == sorted(actual)
    }
}

fn sorted(mut tables: Vec<Vec<Entrant>>) -> Vec<Vec<Entrant>> {
    tables.iter_mut().for_each(|table| table.sort_unstable());
    tables.sort_unstable();
    tables
}

/// As many as can be of the meetings still owed. Whoever is left has a bye rather than a rematch.
fn match_those_yet_to_meet(
    history: &History,
    present: &[Entrant],
    cycles: usize,
    cycle_length: usize,
) -> Vec<Vec<Entrant>> {
    let played = history.rounds.len();
    let nodes = present.len().next_multiple_of(2);
    let byes = |node: usize| i128::from(history.records[present[node]].byes);
    let excesses = |a: Entrant, b: Entrant| history.excesses([a, b]).min(history.excesses([b, a]));
    let surplus: Vec<i128> =
        present.iter().map(|&entrant| history.records[entrant].first_seat_surplus()).collect();
    let (mut owed, mut due_this_cycle): (Vec<Edge>, Vec<Edge>) = (Vec::new(), Vec::new());
    for (a, b) in every_pair(nodes) {
        // In an odd field the last node is the bye, which is met like an opponent but never used up.
        let (times, cost) = match present.get(b) {
            None => (byes(a) as usize, 0),
            Some(&opponent) => {
                let times = history.times_met(present[a], opponent);
                if times >= cycles {
                    continue;
                }
                let seat_clash = (surplus[a] * surplus[b]).max(0);
                (
                    times,
                    EARLIER_MEETING * times as i128 - EARLIER_BYE * (byes(a) + byes(b))
                        + SEAT_EXCESS * i128::from(excesses(present[a], opponent))
                        + seat_clash,
                )
            }
        };
        owed.push(((a, b), cost));
        if times <= played / cycle_length {
            due_this_cycle.push(((a, b), cost));
        }
    }
    let pairs = avoid_dead_end(
        matching::cheapest(&owed),
        nodes,
        &due_this_cycle,
        cycle_length - played % cycle_length,
    );
    let meetings = pairs
        .into_iter()
        .filter_map(|(a, b)| Some(seat_for_return(history, present[a], *present.get(b)?)));
    let mut tables: Vec<Vec<Entrant>> = meetings.collect();
    let seated = tables.concat();
    tables.extend(
        present.iter().filter(|entrant| !seated.contains(entrant)).map(|&entrant| vec![entrant]),
    );
    tables
}

/// Two who have met before change seats.
fn seat_for_return(history: &History, one: Entrant, other: Entrant) -> Vec<Entrant> {
    let earlier = history.records[one].encounters.iter().rfind(|met| met.opponent == other);
    match earlier {
        Some(met) if met.sat_earlier => vec![other, one],
        Some(_) => vec![one, other],
        None => history.seat(one, other),
    }
}
