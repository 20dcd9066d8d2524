use super::super::matching;
use super::*;

pub(super) const FORMATS: [Format; 5] =
    [Format::RoundRobin, Format::DoubleRoundRobin, Format::Swiss, Format::Knockout, Format::Tables];

/// Long round robins are cut short here. Their own tests play them out.
const MOST_ROUNDS: usize = 12;

#[test]
fn every_round_seats_everybody_once_as_entrants_come_and_go() {
    for format in FORMATS {
        for entrants in 2..=65 {
            simulate(format, entrants);
        }
    }
}

fn simulate(format: Format, entrants: usize) {
    let mut random = Random(entrants as u64);
    let mut contest = contest(format, entrants, if format == Format::Swiss { 7 } else { 3 });
    contest.table_size += if format == Format::Tables { entrants % 3 } else { 0 };
    while contest.played.len() < MOST_ROUNDS.min(contest.total_rounds() as usize) {
        let due: Vec<Entrant> = (0..contest.available.len())
            .filter(|&entrant| contest.available[entrant] && !contest.is_eliminated(entrant))
            .collect();
        let tables = match contest.pair() {
            Ok(tables) => tables,
            Err(why) => return assert!(due.len() < 2, "{format:?} of {entrants}: {why}"),
        };
        let mut seated = tables.concat();
        seated.sort_unstable();
        assert_eq!(seated, due, "{format:?} of {entrants}");
        assert!(tables.iter().all(|table| (1..=contest.table_size).contains(&table.len())));
        assert!(format == Format::Knockout || tables.is_sorted_by_key(|table| table.len() == 1));
        if format == Format::Swiss {
            assert_bye_is_fair(&History::of(&contest), &tables);
        }
        record(&mut contest, &tables, &mut random);

        let comes_or_goes = random.below(contest.available.len());
        contest.available[comes_or_goes] ^= random.below(2) == 0;
        if contest.rounds.is_some() && random.below(3) == 0 {
            contest.available.push(true);
        }
    }
    assert_eq!(contest.standings().len(), contest.available.len());
}

/// Nobody with fewer byes could have had this one, unless at the price of a rematch.
fn assert_bye_is_fair(history: &History, tables: &[Vec<Entrant>]) {
    let Some(&[bye]) = tables.last().map(Vec::as_slice) else { return };
    let present = tables.concat();
    let fresh_tables = tables
        .iter()
        .filter(|table| table.len() == 2 && history.times_met(table[0], table[1]) == 0);
    for &other in
        present.iter().filter(|&&other| history.records[other].byes < history.records[bye].byes)
    {
        let rest: Vec<Entrant> =
            present.iter().copied().filter(|&entrant| entrant != other).collect();
        let fresh = matching::every_pair(rest.len())
            .filter(|&(a, b)| history.times_met(rest[a], rest[b]) == 0);
        let edges: Vec<_> = fresh.map(|pair| (pair, 0)).collect();
        assert!(
            matching::cheapest(&edges).len() < fresh_tables.clone().count(),
            "{other} could have had the bye"
        );
    }
}

#[test]
fn any_history_at_all_is_paired_the_same_way_twice() {
    let mut random = Random(1);
    for format in FORMATS.into_iter().cycle().take(1_000) {
        let mut contest = contest(format, random.below(10), 5);
        contest.table_size = random.below(6);
        contest.available.iter_mut().for_each(|available| *available = random.below(5) > 0);
        for _ in 0..random.below(4) {
            let round = (0..random.below(6)).map(|_| Meeting {
                entrants: (0..random.below(4)).map(|_| random.below(11)).collect(),
                points: Some(
                    (0..random.below(4))
                        .map(|_| [0.0, 1.0, -2.5, f64::NAN, 1e18][random.below(5)])
                        .collect(),
                ),
                ..Meeting::default()
            });
            contest.played.push(round.collect());
        }
        assert_eq!(contest.pair(), contest.pair());
        assert_eq!(contest.standings().len(), contest.available.len());
        let mut seated = contest.pair().unwrap_or_default().concat();
        seated.sort_unstable();
        assert!(
            seated.is_sorted_by(|a, b| a < b)
                && seated.iter().all(|&entrant| contest.available[entrant])
        );
    }
}

#[test]
fn says_why_it_cannot_pair() {
    for format in FORMATS {
        assert_eq!(
            contest(format, 1, 1).pair().unwrap_err(),
            "fewer than two entrants are available"
        );
        let mut contest = contest(format, 2, 1);
        play_out(&mut contest, 0);
        assert_eq!(contest.pair().unwrap_err(), "every round has been played");
        contest.played[0][0].points = None;
        assert_eq!(contest.pair().unwrap_err(), "an earlier meeting has no result yet");
    }
}
