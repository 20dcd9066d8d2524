//! Logs that no server would write, but that an archive could hold.

use fupan_games::built_in;
use serde_json::json;
use uuid::Uuid;

use super::{Act, Contestant, PairedGame, PairedTable, TournamentState};
use crate::{Hex, Timestamp};

fn append(event: &mut TournamentState, act: Act) -> Result<(), String> {
    event.append(Uuid::nil(), Timestamp(0), act, None).map(drop).map_err(|why| why.to_string())
}

/// Two rounds, for four entrants.
fn swiss() -> TournamentState {
    let plan = json!({
        "id": Uuid::max(), "name": "Open", "ruleset": "jungle", "rules_version": 1, "options": {},
        "format": "swiss", "rounds": 2, "table_size": 2, "games_per_pairing": 1, "check_in": false,
        "drawn_knockout": "higher_seed", "role_points": {},
    });
    let plan = serde_json::from_value(plan).unwrap();
    let mut event = TournamentState::begin(
        built_in(),
        &TournamentState::creation(plan, Uuid::nil(), Timestamp(0)),
    )
    .unwrap();
    for entrant in (1..=4).map(Uuid::from_u128) {
        let contestant = Contestant::Player { player: entrant };
        append(&mut event, Act::Enter { entrant, contestant }).unwrap();
    }
    event
}

fn round(number: u32, [first, second]: [u128; 2]) -> Act {
    let table = |entrants: [u128; 2], game| PairedTable {
        entrants: entrants.map(Uuid::from_u128).into(),
        games: vec![PairedGame { id: Uuid::from_u128(game), commitment: Hex([0; 32]) }],
    };
    let tables = vec![table([1, 2], first), table([3, 4], second)];
    Act::StartRound { number, tables, by_hand: false }
}

#[test]
fn one_game_cannot_stand_for_two() {
    let (mut event, twice) = (swiss(), Err(format!("game {} is paired twice", Uuid::from_u128(7))));
    assert_eq!(append(&mut event, round(1, [7, 7])), twice);
    assert_eq!(append(&mut event, round(1, [7, 8])), Ok(()));
    assert_eq!(append(&mut event, round(2, [9, 7])), twice);
    assert_eq!(append(&mut event, round(2, [9, 10])), Ok(()));
    assert_eq!(event.fixtures().count(), 4);
}

#[test]
fn no_round_follows_the_last_that_was_planned() {
    let mut event = swiss();
    assert_eq!(append(&mut event, round(1, [5, 6])), Ok(()));
    assert_eq!(append(&mut event, round(2, [7, 8])), Ok(()));
    assert_eq!(append(&mut event, round(3, [9, 10])), Err("the last round has been played".into()));
}
