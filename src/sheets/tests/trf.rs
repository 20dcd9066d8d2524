use chrono::NaiveDate;

use crate::sheets::TrfScore::{Draw, Loss, Win};
use crate::sheets::{Trf, TrfPlayer, TrfRound};

fn player(name: &str, rounds: Vec<TrfRound>) -> TrfPlayer {
    TrfPlayer { name: name.into(), rating: None, id: None, club: None, rank: 1, rounds }
}

fn report(players: Vec<TrfPlayer>) -> Result<String, String> {
    let trf = Trf {
        name: "Open\r\n001".into(),
        system: "Individual: Swiss-System".into(),
        arbiters: vec!["Olga".into()],
        time_control: None,
        dates: vec![NaiveDate::from_ymd_opt(2026, 3, 9).unwrap(); 2],
        players,
    };
    trf.write()
}

/// Columns are counted from 1, as the specification does.
fn columns<'a>(file: &'a str, start: &str, first: usize, last: usize) -> &'a str {
    &file.lines().find(|line| line.starts_with(start)).unwrap()[first - 1..last]
}

#[test]
fn every_field_is_in_the_columns_that_fide_gives_it() {
    let game = TrfRound::Paired { opponent: 1234, is_white: false, score: Draw, played: true };
    let ada = TrfPlayer {
        rating: Some(1850),
        id: Some("8603677".into()),
        club: Some("Rooks".into()),
        rank: 12,
        ..player("Lovelace, Ada", vec![game, TrfRound::AllocatedBye])
    };
    let file = report(vec![ada]).unwrap();
    let at = |first, last| columns(&file, "001", first, last);
    assert_eq!([at(5, 8), at(15, 47).trim_end(), at(49, 52)], ["   1", "Lovelace, Ada", "1850"]);
    assert_eq!([at(58, 68), at(81, 84), at(86, 89)], ["    8603677", " 1.5", "  12"]);
    assert_eq!([at(92, 99), at(102, 109)], ["1234 b =", "0000 - U"]);
    assert_eq!(columns(&file, "132", 92, 109), "26/03/09  26/03/09");
    assert_eq!(columns(&file, "013", 5, 40), format!("{:32}   1", "Rooks"));
    assert!(file.starts_with("012 Open 001\r\n042 2026/03/09\r\n"), "{file}");
}

#[test]
fn unplayed_rounds_have_codes_of_their_own() {
    let unplayed = |score| TrfRound::Paired { opponent: 2, is_white: true, score, played: false };
    let rounds = [[Win, Draw, Loss].map(unplayed), [Win, Draw, Loss].map(TrfRound::Unpaired)];
    let file = report(vec![player("Ada", rounds.concat())]).unwrap();
    let codes: String = (0..6).map(|n| columns(&file, "001", 99 + 10 * n, 99 + 10 * n)).collect();
    assert_eq!((&*codes, columns(&file, "001", 81, 84)), ("+D-FHZ", " 3.0"));
}

#[test]
fn no_name_or_id_moves_a_column_and_none_is_lost() {
    let long = "Wolfeschlegelsteinhausenbergerdorff, Hubert";
    let names =
        [("王伟", "Wang Wei"), ("Müller", "Muller"), (long, &long[..33]), ("\u{e000}", "?")];
    for (name, shown) in names {
        let entrant = TrfPlayer { id: Some("CN1001".into()), ..player(name, Vec::new()) };
        let file = report(vec![entrant]).unwrap();
        assert_eq!(columns(&file, "001", 15, 89), format!("{shown:66} 0.0    1"));
        assert!(file.ends_with(&format!("###    1 name {name}\r\n###    1 id CN1001\r\n")));
    }
}

#[test]
fn points_that_do_not_fit_are_refused() {
    let with_byes = |count| report(vec![player("Ada", vec![TrfRound::AllocatedBye; count])]);
    assert_eq!(columns(&with_byes(99).unwrap(), "001", 81, 84), "99.0");
    assert_eq!(with_byes(100).unwrap_err(), "TRF holds at most 99.5 points, and seed 1 has 100");
}
