use super::super::tie_breaks::Term;
use super::*;

/// Entrant, rank, points, Buchholz, Sonneborn-Berger and head to head.
fn figures(contest: &Contest) -> Vec<(Entrant, u32, [f64; 4])> {
    let standings = contest.standings().into_iter();
    standings
        .map(|s| {
            (
                s.entrant,
                s.rank,
                [s.points, s.buchholz.value, s.sonneborn_berger.value, s.head_to_head.value],
            )
        })
        .collect()
}

#[test]
fn formats_take_the_tie_breaks_in_their_own_order() {
    // 0 beats 3 and 4, and 1 beats 0 and 2. 0 and 1 have 2 points, 3 has 1.5, 4 has 1 and 2 has 0.
    // Buchholz: 0 has 1.5 + 1 + 2 = 4.5, and 1 has 0 + 2 = 2.
    // Sonneborn-Berger: 0 has 1.5 + 1 = 2.5, and 1 has 0 + 2 = 2. Head to head, 1 beat 0.
    let played = || {
        vec![
            vec![meeting([0, 3], [1.0, 0.0]), meeting([1, 2], [1.0, 0.0]), meeting([4], [0.5])],
            vec![meeting([4, 0], [0.0, 1.0]), meeting([3], [1.0])],
            vec![meeting([0, 1], [0.0, 1.0]), meeting([3, 4], [0.5, 0.5])],
        ]
    };
    let swiss = Contest { played: played(), policy: Policy::V1, ..contest(Format::Swiss, 5, 3) };
    assert_eq!(figures(&swiss)[..2], [(0, 1, [2.0, 4.5, 2.5, 0.0]), (1, 2, [2.0, 2.0, 2.0, 1.0])]);
    let round_robin = Contest { played: played(), ..contest(Format::RoundRobin, 5, 0) };
    assert_eq!(
        figures(&round_robin)[..2],
        [(1, 1, [2.0, 2.0, 2.0, 1.0]), (0, 2, [2.0, 4.5, 2.5, 0.0])]
    );

    // 3 lost to 0 and drew with 4, and the bye has no term: 0 × 2 + ½ × 1.
    let third = &swiss.standings()[2];
    assert_eq!((third.entrant, third.played, third.byes, third.round_reached), (3, 2, 1, None));
    let terms = [
        Term {
            round: 1,
            opponent: 0,
            opponent_points: 2.0,
            weight: 0.0,
            value: 0.0,
            ..Term::default()
        },
        Term {
            round: 3,
            opponent: 4,
            opponent_points: 1.0,
            weight: 0.5,
            value: 0.5,
            ..Term::default()
        },
    ];
    assert_eq!(third.sonneborn_berger.terms, terms);
}

#[test]
fn head_to_head_needs_all_of_those_level_to_have_met() {
    // 0 beat 1, but 2 is level with them on byes and has met neither.
    let mut contest = contest(Format::RoundRobin, 3, 0);
    contest.played.push(vec![meeting([0, 1], [1.0, 0.0]), meeting([2], [1.0])]);
    contest.played.push(vec![meeting([1], [1.0])]);
    assert!(contest.standings().iter().all(|standing| standing.head_to_head.terms.is_empty()));
}

#[test]
fn a_table_counts_each_mate_and_those_level_share_a_rank() {
    // 1 and 2 each have Buchholz 3 + 1 + 0, Sonneborn-Berger 0 × 3 + ½ × 1 + 1 × 0, and a half head to head.
    let mut contest = contest(Format::Tables, 4, 2);
    contest.played.push(vec![meeting([0, 1, 2, 3], [3.0, 1.0, 1.0, 0.0])]);
    contest.played.push(vec![Meeting {
        entrants: vec![3, 2, 1, 0],
        points: None,
        ..Meeting::default()
    }]);
    let level = [1.0, 4.0, 0.5, 0.5];
    let expected =
        [(0, 1, [3.0, 2.0, 2.0, 0.0]), (1, 2, level), (2, 2, level), (3, 4, [0.0, 5.0, 0.0, 0.0])];
    assert_eq!(figures(&contest), expected);
}

fn forfeit(winner: Entrant, loser: Entrant) -> Meeting {
    Meeting { unplayed: vec![winner, loser], ..meeting([winner, loser], [1.0, 0.0]) }
}

#[test]
fn unplayed_rounds_count_as_in_article_16() {
    // 0 beats 1, wins by forfeit against 2, and draws with 3: 2.5 points.
    // 1 loses, has a bye, and withdraws: 1 point, and 1.5 for opponents.
    // 2 beats 3, forfeits, and has a half bye: 1.5 points, and 1.5 for opponents.
    // 3 loses, sits out for nothing, and comes back to draw: 0.5 points, and 0.5 for opponents.
    let asked = |entrant, points| Meeting { requested: true, ..meeting([entrant], [points]) };
    let mut contest = contest(Format::Swiss, 4, 3);
    contest.played = vec![
        vec![meeting([0, 1], [1.0, 0.0]), meeting([2, 3], [1.0, 0.0])],
        vec![forfeit(0, 2), meeting([1], [1.0]), asked(3, 0.0)],
        vec![meeting([3, 0], [0.5, 0.5]), asked(2, 0.5)],
    ];
    let standings = contest.standings();
    let sums = |it: &super::super::Standing| {
        (it.entrant, [it.buchholz.value, it.buchholz_cut_1.value, it.sonneborn_berger.value])
    };
    let expected = [
        // 1.5 + 2.5 + 0.5; less the 0.5; 1.5 + 2.5 + 0.25.
        (0, [4.5, 4.0, 4.25]),
        // 0.5 + 1.5 + 1.5; less a round missed, not the 0.5; 0.5 + 0 + 0.75.
        (2, [3.5, 2.0, 1.25]),
        // 2.5 + 1 + 1; less the round missed; 0 + 1 + 0.
        (1, [4.5, 3.5, 1.0]),
        // 1.5 + 0.5 + 2.5; less the round missed; 0 + 0 + 1.25.
        (3, [4.5, 4.0, 1.25]),
    ];
    assert_eq!(Vec::from_iter(standings.iter().map(sums)), expected);
    let counts = |it: &super::super::Standing| {
        [it.played, it.byes, it.requested_byes, it.forfeits_won, it.forfeits_lost, it.wins]
    };
    assert_eq!(counts(&standings[0]), [2, 0, 0, 1, 0, 2]);
    assert_eq!(counts(&standings[1]), [1, 0, 1, 0, 1, 1]);
    assert_eq!(standings[0].progressive, 1.0 + 2.0 + 2.5);
}

#[test]
fn in_a_round_robin_a_forfeit_breaks_ties_as_a_game_does() {
    let mut contest = contest(Format::RoundRobin, 4, 0);
    contest.played = vec![
        vec![forfeit(1, 0), meeting([2, 3], [0.0, 0.0])],
        vec![meeting([0, 2], [1.0, 0.0]), meeting([3, 1], [0.0, 0.0])],
    ];
    assert_eq!(figures(&contest)[0], (1, 1, [1.0, 1.0, 1.0, 1.0]));
}

#[test]
fn the_organiser_chooses_the_tie_breaks() {
    // 0 and 1 have a point each: 0 by an early win, and 1 by two draws with the leader.
    let played = || {
        vec![
            vec![meeting([0, 3], [1.0, 0.0]), meeting([1, 2], [0.5, 0.5])],
            vec![meeting([0, 3], [0.0, 0.5]), meeting([1, 2], [0.5, 1.0])],
        ]
    };
    let second = |tie_breaks| {
        Contest { played: played(), tie_breaks, ..contest(Format::Swiss, 4, 2) }.standings()[1]
            .entrant
    };
    assert_eq!(second(vec![TieBreakKind::Buchholz, TieBreakKind::Wins]), 1);
    assert_eq!(second(vec![TieBreakKind::Wins, TieBreakKind::Buchholz]), 0);
    assert_eq!(second(vec![TieBreakKind::Progressive]), 0);
}
