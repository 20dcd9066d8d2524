//! Small events, paired by hand, and what must hold of their next round or their standings.

use serde_json::Value;
use uuid::Uuid;

use super::event::Event;

fn check(case: &str) {
    let case: Value = case.parse().unwrap();
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut event = Event::new(case["plan"].clone());
    let names = list(&case["entrants"]);
    let entrants = event.enter_many(names.len());
    let id = |name: &Value| entrants[names.iter().position(|it| it == name).unwrap()];
    let ids = |names: &Value| -> Vec<Uuid> { list(names).iter().map(id).collect() };

    for round in list(&case["rounds"]) {
        let tables = list(&round);
        event.start(tables.iter().map(|table| ids(&table["seats"])).collect(), true);
        for fixture in event.state.current_fixtures().to_vec() {
            let table = &tables[fixture.table as usize - 1];
            let absent = ids(&table["absent"]);
            let came: Vec<_> =
                fixture.entrants.into_iter().filter(|it| !absent.contains(it)).collect();
            match came.len() {
                0 => event.call_off(fixture.game),
                1 => event.award(fixture.game, &came),
                _ => {
                    event.begin(fixture.game);
                    event.award(fixture.game, &Vec::from_iter(table.get("winner").map(id)));
                }
            }
        }
    }

    let (claim, named) = case["right"].as_object().unwrap().iter().next().unwrap();
    let named = ids(named);
    let table = || event.pairing().into_iter().find(|table| table.contains(&named[0]));
    match claim.as_str() {
        "no_bye" => assert_eq!(table().unwrap().len(), 2),
        "first_seat" => assert_eq!(table().unwrap()[0], named[0]),
        "second_seat" => assert_eq!(table().unwrap()[1], named[0]),
        "not_paired" => assert!(event.pairing().concat().iter().all(|it| !named.contains(it))),
        "ranked" => {
            let ranked =
                event.state.standings(&event.results).into_iter().map(|it| entrants[it.entrant]);
            assert_eq!(Vec::from_iter(ranked.filter(|it| named.contains(it))), named);
        }
        unknown => panic!("{unknown}"),
    }
    assert!(event.verify().sound);
}

macro_rules! cases {
    ($($name:ident: $file:literal,)*) => {$(
        #[test]
        fn $name() {
            check(include_str!(concat!("cases/", $file, ".json")));
        }
    )*};
}

cases! {
    a_win_by_forfeit_counts_as_a_bye: "bye-after-a-forfeit-win",
    a_bye_adds_ones_own_score_to_buchholz: "bye-in-buchholz",
    nobody_is_first_three_times_running: "first-seat-three-times",
    nobody_is_second_three_times_running: "second-seat-three-times",
    a_forfeit_gives_nobody_a_seat: "forfeit-counts-as-a-seat",
    two_who_did_not_come_are_both_knocked_out: "knockout-nobody-came",
}
