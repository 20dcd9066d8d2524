use fupan_engine::Seats;

use super::*;
use crate::Sides;

const TWO_A_SIDE: [u128; 2] = [0b1001, 0b0110];
const THREE_A_SIDE: [u128; 2] = [0b000_111, 0b111_000];

fn changing_partners(teams: [u128; 2], entrants: usize, rounds: u32) -> Contest {
    let table_size = 2 * teams[0].count_ones() as usize;
    let sides = Sides::new(&teams.map(Seats::from_bits), table_size);
    Contest { table_size, sides, ..contest(Format::Tables, entrants, rounds) }
}

#[test]
fn nobody_has_a_partner_twice_and_sides_are_shared() {
    for (teams, entrants, rounds) in
        [(TWO_A_SIDE, 4, 3), (TWO_A_SIDE, 8, 5), (TWO_A_SIDE, 30, 6), (THREE_A_SIDE, 24, 4)]
    {
        let mut contest = changing_partners(teams, entrants, rounds);
        let sides = contest.sides.unwrap();
        for record in play_out(&mut contest, 0).records {
            let partners = std::collections::HashSet::<_>::from_iter(&record.partners);
            assert_eq!(partners.len(), record.seats.len() * (sides.team_size() - 1));
            let on_second_side: usize = record.seats.iter().map(|&it| sides.side_of(it)).sum();
            // Of four who have each other as partners once, one must stay on a side.
            assert!(entrants == 4 || (1..record.seats.len()).contains(&on_second_side));
        }
    }
}

#[test]
fn every_table_is_full_and_byes_go_round() {
    let mut contest = changing_partners(THREE_A_SIDE, 8, 4);
    let history = play_out(&mut contest, 0);
    for round in &contest.played {
        assert_eq!(Vec::from_iter(round.iter().map(|it| it.entrants.len())), [6, 1, 1]);
    }
    assert!(history.records.iter().all(|record| record.byes == 1));
    let refusal = changing_partners(THREE_A_SIDE, 5, 1).pair().unwrap_err();
    assert!(refusal.contains("needs 6 entrants"), "{refusal}");
}

#[test]
fn a_partner_is_no_opponent_in_a_tie_break() {
    let played = vec![vec![meeting([0, 1, 2, 3], [1.0, 0.0, 0.0, 1.0]), meeting([4], [0.5])]];
    let standings = Contest { played, ..changing_partners(TWO_A_SIDE, 5, 1) }.standings();
    let opponents = |it: &super::super::Standing| {
        (it.entrant, Vec::from_iter(it.buchholz.terms.iter().map(|term| term.opponent)))
    };
    assert_eq!(
        Vec::from_iter(standings.iter().map(opponents)),
        [(0, vec![1, 2]), (3, vec![1, 2]), (4, vec![4, 4]), (1, vec![0, 3]), (2, vec![0, 3])]
    );
}
