use super::*;

/// The entrants who have had one seat three times running, or three times more than another.
fn overseated(history: &History, seats: usize) -> Vec<Entrant> {
    let is_too_much = |taken: &[usize]| {
        let times = |seat: usize| taken.iter().filter(|&&it| it == seat).count();
        let latest = taken[taken.len() - 1];
        taken.ends_with(&[latest; 3]) || (0..seats).any(|other| times(other) + 3 <= times(latest))
    };
    let ever = |taken: &[usize]| (1..=taken.len()).any(|count| is_too_much(&taken[..count]));
    (0..history.records.len()).filter(|&it| ever(&history.records[it].seats)).collect()
}

#[test]
fn nobody_has_too_much_of_one_seat_in_a_swiss() {
    let tight = (4..=12).flat_map(|entrants| (3..entrants).map(move |rounds| (entrants, rounds)));
    for (entrants, rounds) in tight.chain([(17, 9), (33, 7), (64, 9), (151, 7)]) {
        for seed in 0..if entrants > 12 { 2 } else { 10 } {
            let history = play_out(&mut contest(Format::Swiss, entrants, rounds as u32), seed);
            let case = format!("{entrants} entrants, {rounds} rounds, seed {seed}");
            assert_eq!(overseated(&history, 2), [0; 0], "{case}");
            assert!(meeting_counts(&history).iter().all(|&times| times <= 1), "{case}");
        }
    }
}

#[test]
fn nor_in_a_round_robin() {
    for format in [Format::RoundRobin, Format::DoubleRoundRobin] {
        for entrants in 2..=20 {
            let history = play_out(&mut contest(format, entrants, 0), 0);
            assert_eq!(overseated(&history, 2), [0; 0], "{format:?} of {entrants}");
        }
    }
}

#[test]
fn nor_at_tables() {
    for entrants in [4, 8, 12, 16, 40] {
        let history = play_out(&mut contest(Format::Tables, entrants, 9), 0);
        assert_eq!(overseated(&history, 4), [0; 0], "{entrants} entrants");
    }
}

#[test]
fn a_run_of_one_seat_outranks_equal_scores() {
    // 0 and 1 lead, and each has had the first seat twice.
    let mut contest = contest(Format::Swiss, 20, 3);
    let won = |winner, loser| meeting([winner, loser], [1.0, 0.0]);
    contest.played.push(vec![won(0, 2), won(1, 3)]);
    contest.played.push(vec![won(0, 4), won(1, 5)]);
    let tables = contest.pair().unwrap();
    assert_eq!([tables[0][1], tables[1][1]], [0, 1]);
}
