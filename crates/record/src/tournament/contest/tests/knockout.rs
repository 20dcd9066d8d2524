use super::*;

/// Pairs a round in which the higher seeds win.
fn play_to_seed(contest: &mut Contest) -> Vec<Vec<Entrant>> {
    let tables = contest.pair().unwrap();
    let result = |table: &Vec<Entrant>| Meeting {
        entrants: table.clone(),
        points: Some(
            table.iter().map(|entrant| f64::from(Some(entrant) == table.iter().min())).collect(),
        ),
        ..Meeting::default()
    };
    contest.played.push(tables.iter().map(result).collect());
    tables
}

#[test]
fn top_seeds_have_the_byes_and_meet_last() {
    let mut contest = contest(Format::Knockout, 6, 0);
    assert_eq!(contest.total_rounds(), 3);
    assert_eq!(play_to_seed(&mut contest), [vec![0], vec![3, 4], vec![1], vec![2, 5]]);
    assert_eq!(play_to_seed(&mut contest), [[0, 3], [1, 2]]);
    assert_eq!(play_to_seed(&mut contest), [[0, 1]]);
    let standings = contest.standings();
    let places: Vec<_> =
        standings.iter().map(|place| (place.rank, place.round_reached.unwrap())).collect();
    assert_eq!(places, [(1, 3), (2, 3), (3, 2), (3, 2), (5, 1), (5, 1)]);
    assert!((0..6).all(|entrant| contest.is_eliminated(entrant) == (entrant > 0)));
}

#[test]
fn a_level_final_follows_the_rule_chosen() {
    for (rule, champion) in [(DrawnKnockout::HigherSeed, 0), (DrawnKnockout::SecondSeat, 1)] {
        let mut contest = Contest { drawn_knockout: rule, ..contest(Format::Knockout, 2, 0) };
        contest.played.push(vec![meeting([0, 1], [0.5, 0.5])]);
        assert!(!contest.is_eliminated(champion) && contest.is_eliminated(1 - champion));
        let standings = contest.standings();
        assert_eq!((standings[0].entrant, standings[1].rank), (champion, 2));
    }
}

#[test]
fn an_emptied_table_does_not_shift_the_bracket() {
    let mut contest = contest(Format::Knockout, 16, 0);
    play_to_seed(&mut contest);
    (contest.available[0], contest.available[7]) = (false, false);
    assert_eq!(play_to_seed(&mut contest), [[3, 4], [1, 6], [2, 5]]);
    assert_eq!(play_to_seed(&mut contest), [vec![3], vec![1, 2]]);
    contest.available[1] = false;
    assert_eq!(play_to_seed(&mut contest), [[3]]);
    assert_eq!((contest.total_rounds(), contest.standings()[0].entrant), (4, 3));
}

#[test]
fn a_bracket_widened_by_hand_still_ends_with_one_winner() {
    let mut contest = contest(Format::Knockout, 4, 0);
    contest.played.push(vec![
        meeting([0], [1.0]),
        meeting([1], [1.0]),
        meeting([2, 3], [1.0, 0.0]),
    ]);
    play_out(&mut contest, 0);
    assert_eq!((0..4).filter(|&entrant| !contest.is_eliminated(entrant)).count(), 1);
}

#[test]
fn a_final_to_which_nobody_came_has_no_winner() {
    let mut contest = contest(Format::Knockout, 4, 0);
    contest.played.push(vec![meeting([0, 3], [0.0, 0.0]), meeting([1, 2], [0.0, 0.0])]);
    assert!((0..4).all(|entrant| contest.is_eliminated(entrant)));
    assert_eq!(contest.total_rounds(), 1);
}

#[test]
fn a_correction_takes_nobody_to_a_round_that_they_did_not_sit_in() {
    let mut contest = contest(Format::Knockout, 4, 0);
    play_to_seed(&mut contest);
    play_to_seed(&mut contest);
    contest.played[0][0].points = Some(vec![0.0, 1.0]);
    let standings = contest.standings();
    let places = standings.iter().map(|it| (it.entrant, it.rank, it.round_reached.unwrap()));
    assert_eq!(Vec::from_iter(places), [(0, 1, 2), (1, 2, 2), (3, 3, 1), (2, 4, 1)]);
}
