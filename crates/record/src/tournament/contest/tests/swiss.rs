use super::*;

#[test]
fn a_field_that_plays_everyone_meets_no_dead_end() {
    for (entrants, rounds, seeds) in
        [(6, 5, 50), (7, 7, 100), (8, 7, 300), (10, 9, 30), (12, 11, 10), (16, 15, 3)]
    {
        for seed in 0..seeds {
            let history = play_out(&mut contest(Format::Swiss, entrants, rounds), seed);
            assert!(
                meeting_counts(&history).iter().all(|&times| times == 1),
                "{entrants} entrants, seed {seed}"
            );
        }
    }
}

#[test]
fn rematches_are_as_few_as_can_be() {
    // Four have all met after three rounds, so six rounds make each pair twice.
    assert_eq!(meeting_counts(&play_out(&mut contest(Format::Swiss, 4, 6), 0)), [2; 6]);
}

#[test]
fn a_large_field_is_paired_even_when_it_takes_a_rematch() {
    let mut contest = contest(Format::Swiss, 130, 130);
    contest.played.extend((1..130).map(|rival| vec![meeting([0, rival], [1.0, 0.0])]));
    let tables = contest.pair().unwrap();
    assert!(tables.iter().all(|table| table.len() == 2));
    let mut seated = tables.concat();
    seated.sort_unstable();
    assert_eq!(seated, Vec::from_iter(0..130));
}

#[test]
fn equal_scores_meet_and_the_lowest_has_the_bye() {
    let mut contest = contest(Format::Swiss, 5, 2);
    contest.played.push(vec![
        meeting([0, 1], [2.0, 0.0]),
        meeting([2, 3], [0.5, 2.0]),
        meeting([4], [0.5]),
    ]);
    // 0 and 3 lead, and 3 is owed the first seat. 2 has had it, and 4 has not.
    assert_eq!(contest.pair().unwrap(), [vec![3, 0], vec![4, 2], vec![1]]);
}

#[test]
fn first_seats_stay_balanced_in_small_and_large_fields() {
    for entrants in [20, 33, 64, 201] {
        let history = play_out(&mut contest(Format::Swiss, entrants, 7), 0);
        assert!(seat_imbalance(&history, 2) <= 3, "{entrants} entrants");
        assert!(meeting_counts(&history).iter().all(|&times| times <= 1));
        assert!(history.records.iter().all(|record| record.byes <= 1));
    }
}

#[test]
fn in_round_1_the_top_half_meets_the_bottom_half() {
    let tables = contest(Format::Swiss, 7, 3).pair().unwrap();
    assert_eq!(tables, [vec![0, 3], vec![4, 1], vec![2, 5], vec![6]]);
}
