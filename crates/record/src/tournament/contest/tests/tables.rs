use super::*;

#[test]
fn sizes_are_as_even_as_the_numbers_allow() {
    let cases: [(usize, usize, &[usize]); 6] = [
        (2, 4, &[2]),
        (5, 4, &[2, 3]),
        (6, 4, &[3, 3]),
        (9, 4, &[3, 3, 3]),
        (7, 3, &[2, 2, 3]),
        (13, 6, &[4, 4, 5]),
    ];
    for (entrants, table_size, expected) in cases {
        let tables = Contest { table_size, ..contest(Format::Tables, entrants, 1) }.pair().unwrap();
        let mut sizes: Vec<usize> = tables.iter().map(Vec::len).collect();
        sizes.sort_unstable();
        assert_eq!(sizes, expected);
    }
}

#[test]
fn table_mates_are_new_and_seats_rotate() {
    for (entrants, rounds) in [(16, 3), (24, 4), (40, 4), (64, 8)] {
        let history = play_out(&mut contest(Format::Tables, entrants, rounds), 0);
        assert!(meeting_counts(&history).iter().all(|&times| times <= 1), "{entrants} entrants");
        assert!(seat_imbalance(&history, 4) <= 2, "{entrants} entrants");
    }
}

#[test]
fn a_single_table_gives_everyone_every_seat() {
    assert_eq!(seat_imbalance(&play_out(&mut contest(Format::Tables, 4, 8), 0), 4), 0);
}
