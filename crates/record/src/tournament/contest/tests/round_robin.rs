use super::*;

#[test]
fn everyone_meets_once_with_first_seats_balanced() {
    for entrants in (2..=21).chain([64, 65]) {
        let history = play_out(&mut contest(Format::RoundRobin, entrants, 0), 0);
        assert!(meeting_counts(&history).iter().all(|&times| times == 1));
        assert_eq!(seat_imbalance(&history, 2), 1 - entrants % 2, "{entrants} entrants");
        assert!(history.records.iter().all(|record| record.byes as usize == entrants % 2));
    }
}

#[test]
fn the_second_cycle_reverses_the_seats() {
    for entrants in 2..=12 {
        let history = play_out(&mut contest(Format::DoubleRoundRobin, entrants, 0), 0);
        let (first, second) = history.rounds.split_at(history.rounds.len() / 2);
        for there in first.iter().flatten() {
            let is_return = |back: &Meeting| there.entrants.iter().eq(back.entrants.iter().rev());
            assert!(second.iter().flatten().any(is_return), "{entrants} entrants");
        }
    }
}

#[test]
fn an_absence_gives_the_opponent_a_bye_and_changes_nothing_else() {
    let mut contest = contest(Format::RoundRobin, 6, 0);
    let full = play_out(&mut contest, 0);
    contest.played.truncate(1);
    contest.available[2] = false;
    let tables = contest.pair().unwrap();
    let missed = full.rounds[1].iter().find(|meeting| meeting.entrants.contains(&2)).unwrap();
    assert!(tables.len() == 3 && tables[2].len() == 1 && missed.entrants.contains(&tables[2][0]));

    record(&mut contest, &tables, &mut Random(0));
    contest.available[2] = true;
    assert!(
        contest.pair().unwrap().iter().eq(full.rounds[2].iter().map(|meeting| &meeting.entrants))
    );
}

#[test]
fn everyone_still_meets_after_a_round_is_changed_by_hand() {
    for (format, cycles) in [(Format::RoundRobin, 1), (Format::DoubleRoundRobin, 2)] {
        for entrants in 7..=14 {
            for rounds_before in 0..2 {
                let mut contest = contest(format, entrants, 0);
                for round in 0..=rounds_before {
                    let mut tables = contest.pair().unwrap();
                    if round == rounds_before {
                        (tables[0][0], tables[1][0]) = (tables[1][0], tables[0][0]);
                    }
                    record(&mut contest, &tables, &mut Random(0));
                }
                // A change that is itself a rematch leaves too few rounds for the rest.
                if meeting_counts(&History::of(&contest)).contains(&2) {
                    continue;
                }
                let counts = meeting_counts(&play_out(&mut contest, 0));
                assert!(counts.iter().all(|&times| times == cycles), "{format:?} of {entrants}");
            }
        }
    }
}
