//! Logs that no server would write, but that an archive could hold.

use fupan_engine::Seat;
use fupan_games::built_in;
use serde_json::json;
use uuid::Uuid;

use super::event::Event;
use crate::tournament::{Act, Contestant, PairedBy, PairedGame, PairedTable, TournamentState};
use crate::{Action, Entropy, Hex, Timestamp};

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
        append(&mut event, Act::Enter { entrant, contestant, rating: None }).unwrap();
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
    assert_eq!(event.fixtures().len(), 4);
}

#[test]
fn no_round_follows_the_last_that_was_planned() {
    let mut event = swiss();
    assert_eq!(append(&mut event, round(1, [5, 6])), Ok(()));
    assert_eq!(append(&mut event, round(2, [7, 8])), Ok(()));
    assert_eq!(append(&mut event, round(3, [9, 10])), Err("the last round has been played".into()));
}

fn played(event: &mut Event) {
    for fixture in event.state.current_fixtures().to_vec() {
        event.begin(fixture.game);
        event.award(fixture.game, &fixture.entrants[..1]);
    }
}

#[test]
fn a_pairing_by_hand_cannot_pass_for_the_programs() {
    let mut event = Event::new(json!({"rounds": 1}));
    event.enter_many(4);
    let mut pairing = event.pairing();
    pairing[1].reverse();
    event.start(pairing, false);
    played(&mut event);
    let faults = event.verify().faults;
    let detail = "the log says that the program paired round 1, but it pairs it otherwise";
    assert_eq!((faults[0].line, faults[0].entry, &*faults[0].detail), (Some(7), Some(5), detail));
}

#[test]
fn a_round_is_paired_again_from_what_was_known_then() {
    let mut event = Event::new(json!({"rounds": 3}));
    event.enter_many(8);
    for _ in 0..2 {
        event.start(event.pairing(), false);
        played(&mut event);
    }
    let game = event.state.fixtures()[0].game;
    event.act(Act::Correct { game, points: vec![0.0, 1.0] });
    let paired_by =
        |event: &Event| Vec::from_iter(event.verify().rounds.iter().map(|it| it.paired_by));
    assert_eq!(paired_by(&event), [PairedBy::Program; 2]);

    event.act(Act::WriteOff { game });
    event.start(event.pairing(), false);
    played(&mut event);
    assert_eq!(paired_by(&event), [PairedBy::Program, PairedBy::Unchecked, PairedBy::Program]);
    assert_eq!(event.verify().written_off, [game]);
}

#[test]
fn a_game_that_was_finished_cannot_be_played_again_without_its_winner() {
    let plan = json!({"ruleset": "knight-race", "format": "tables", "rounds": 1, "table_size": 3});
    let mut event = Event::new(plan);
    event.enter_many(3);
    let pairing = event.pairing();
    event.start(pairing.clone(), false);
    played(&mut event);
    let game = event.new_game(None);
    event.act(Act::PlayOn { table: 1, entrants: pairing[0][1..].into(), game: game.clone() });
    event.award(game.id, &[]);
    assert_eq!(
        event.verify().faults[0].detail,
        "the game's ending is not what the tournament's log set"
    );
}

#[test]
fn a_duplicate_deal_takes_no_entropy() {
    let mut event = Event::new(json!({"rounds": 1, "games_per_pairing": 2, "duplicate": true}));
    event.enter_many(2);
    event.start(event.pairing(), false);
    let [first, second] = [0, 1].map(|nth| event.state.fixtures()[nth].clone());
    let entropy = Some(Entropy::from_text("c0ffee"));
    let join = Action::Join {
        seat: Seat(0),
        player: second.entrants[0],
        entropy,
        unready: false,
        proof: None,
    };
    event.log_in_game(second.game, &join);
    event.award(first.game, &[]);
    event.award(second.game, &[]);
    assert_eq!(
        event.verify().faults[0].detail,
        "the game's deal is not what the tournament's log set"
    );
}
