//! A signed tournament, and an operator who has its database, its seeds and the server's signing key.

use fupan_engine::{Level, Seat};
use serde_json::json;
use uuid::Uuid;

use super::event::{Event, ORGANISER};
use crate::signing::Statement;
use crate::signing::sample::Keyring;
use crate::tournament::keys::KeyStatement;
use crate::tournament::{Act, KeyProof, Objection, TournamentSigning};
use crate::{Action, Hex, PublicKey};

/// The numbers of keyrings.
const ADA: u64 = 1;
const BO: u64 = 2;
const ADAS_NEXT: u64 = 3;
const OPERATOR: u64 = 9;

fn keyring(number: u64) -> Keyring {
    Keyring::numbered(number, 4)
}

fn public_key(number: u64) -> PublicKey {
    keyring(number).key().public_key()
}

/// Two rounds between Ada and Bo, who have bound their keys in entries 3 and 4.
fn cup() -> (Event, Uuid) {
    let mut event = Event::new(json!({"rounds": 2, "signed": true}));
    let entrants = event.enter_many(2);
    for (&entrant, key) in entrants.iter().zip([ADA, BO]) {
        event.try_act_by(entrant, binding(&event, entrant, key, key, false)).unwrap();
    }
    (event, entrants[0])
}

fn binding(event: &Event, player: Uuid, key: u64, signer: u64, lost: bool) -> Act {
    let key = public_key(key);
    let seen = event.state.seq;
    let message =
        KeyStatement { player, key, lost }.message(event.state.plan.id, seen, event.state.head);
    let signature = keyring(signer).key().sign_bytes(&message);
    Act::BindKey { entrant: player, lost, proof: KeyProof { seen, key, signature } }
}

/// Starts a round, with Ada in seat 0, and gives its game.
fn start(event: &mut Event) -> Uuid {
    event.start(vec![event.state.entrants.iter().map(|it| it.id).collect()], true);
    event.state.current_fixtures()[0].game
}

fn join(event: &mut Event, game: Uuid, keys: [u64; 2]) {
    for (seat, key) in (0..).map(Seat).zip(keys) {
        let player = event.state.entrants[seat.index()].id;
        let action = keyring(key).join(&event.games[&game], seat, player);
        event.log_in_game(game, &action);
    }
}

/// A whole round, in which seat 0 signs with `adas_key`.
fn play(event: &mut Event, adas_key: u64) {
    let game = start(event);
    join(event, game, [adas_key, BO]);
    event.award(game, &[]);
}

/// Seat 0 takes a new key in its game.
fn change_key(event: &mut Event, game: Uuid, key: u64, signer: u64, lost: bool) {
    let statement = Statement::NewKey { key: public_key(key), link: Hex([1; 32]), lost };
    let proof = keyring(signer).prove(&event.games[&game], &statement);
    event.log_in_game(game, &Action::NewKey { seat: Seat(0), lost, proof });
}

/// The log says that the entrant's old key signed for this one, in this game.
fn adopt(event: &mut Event, entrant: Uuid, game: Uuid, key: u64) {
    let act = Act::AdoptKey { entrant, game, key: public_key(key), lost: false };
    event.try_act_by(event.state.plan.id, act).unwrap();
}

#[track_caller]
fn signing(event: &Event) -> TournamentSigning {
    let report = event.verify();
    assert!(report.sound, "{}", json!(report));
    report.signing.unwrap()
}

/// Whether every act of Ada's is signed, and which of her keys are the server's word.
#[track_caller]
fn of_ada(event: &Event) -> (bool, Vec<bool>) {
    let signing = signing(event);
    let ada = &signing.entrants[0];
    assert_eq!(signing.all_signed, ada.all_signed);
    (ada.all_signed, ada.keys.iter().map(|it| it.servers_word).collect())
}

#[track_caller]
fn assert_unsound(event: &Event, entry: Option<u32>, words: &str) {
    let report = event.verify();
    assert!(!report.sound && report.signing.is_none());
    assert!(report.faults[0].detail.contains(words), "{}", json!(report));
    assert_eq!(report.faults[0].entry, entry);
}

#[test]
fn a_game_that_is_joined_with_the_operators_key_is_caught() {
    let (mut event, _) = cup();
    play(&mut event, ADA);
    assert_eq!(of_ada(&event), (true, vec![false]));
    play(&mut event, OPERATOR);
    assert_unsound(&event, Some(1), "which the tournament's log did not bind");
}

#[test]
fn so_is_one_whose_key_is_swapped_later_with_no_word_in_the_log() {
    let (mut event, _) = cup();
    let game = start(&mut event);
    join(&mut event, game, [ADA, BO]);
    change_key(&mut event, game, OPERATOR, OPERATOR, true);
    event.award(game, &[]);
    assert_unsound(&event, Some(3), "which the tournament's log did not bind");
}

#[test]
fn a_key_signs_neither_before_its_round_nor_after_it_was_replaced() {
    for (keys, is_sound) in [([ADA, ADAS_NEXT], true), ([ADA, ADA], false)] {
        let (mut event, ada) = cup();
        play(&mut event, keys[0]);
        event.try_act_by(ada, binding(&event, ada, ADAS_NEXT, ADA, false)).unwrap();
        play(&mut event, keys[1]);
        assert_eq!(event.verify().sound, is_sound);
    }

    let (mut event, ada) = cup();
    play(&mut event, ADAS_NEXT);
    play(&mut event, ADA);
    event.try_act_by(ada, binding(&event, ada, ADAS_NEXT, ADA, false)).unwrap();
    assert_unsound(&event, Some(1), "which the tournament's log did not bind");
}

#[test]
fn a_plain_game_cannot_be_slipped_in() {
    let (mut event, ada) = cup();
    let game = start(&mut event);
    event.state.plan.signed = false;
    let plain = event.create(event.state.fixture(game).unwrap());
    event.state.plan.signed = true;
    event.games.insert(game, plain);
    event.begin(game);
    event.award(game, &[ada]);
    assert_unsound(&event, None, "use of signatures is not what the tournament's log set");
}

#[test]
fn a_bot_cannot_be_put_in_an_entrants_seat() {
    let (mut event, ada) = cup();
    let game = start(&mut event);
    event.log_in_game(game, &Action::Leave { seat: Seat(0), player: ada });
    event.log_in_game(game, &Action::SeatBot { seat: Seat(0), level: Level::Easy });
    event.award(game, &[]);
    assert_unsound(&event, None, "seating is not what the tournament's log set");
}

#[test]
fn the_log_takes_a_later_key_only_from_the_old_one_or_as_lost() {
    let (mut event, ada) = cup();
    let unproved = |result| matches!(result, Err(Objection::Unproved(_)));
    assert!(unproved(event.try_act_by(ada, binding(&event, ada, OPERATOR, OPERATOR, false))));

    let change = binding(&event, ada, ADAS_NEXT, ADA, false);
    assert!(matches!(event.try_act_by(ORGANISER, change.clone()), Err(Objection::NotTheirs)));
    event.try_act_by(ada, change.clone()).unwrap();
    event.try_act_by(ada, binding(&event, ada, ADA, ADAS_NEXT, false)).unwrap();
    assert!(unproved(event.try_act_by(ada, change)), "no statement counts twice");
    assert_eq!(of_ada(&event), (true, vec![false; 3]));

    event.try_act_by(ada, binding(&event, ada, OPERATOR, OPERATOR, true)).unwrap();
    play(&mut event, OPERATOR);
    assert_eq!(of_ada(&event), (false, vec![false, false, false, true]));
}

#[test]
fn a_first_key_that_is_swapped_in_the_log_breaks_the_signatures_that_came_after() {
    let (mut event, ada) = cup();
    let mut rewritten = Event::new(json!({"rounds": 2, "signed": true}));
    rewritten.enter_many(2);
    rewritten.try_act_by(ada, binding(&rewritten, ada, OPERATOR, OPERATOR, false)).unwrap();
    event.log[3] = rewritten.log[3].clone();
    event.log[4].head = event.log[4].link(event.log[3].head);
    assert_unsound(&event, Some(4), "the signature is not that key's");
}

#[test]
fn a_key_is_adopted_quietly_only_if_the_game_shows_that_the_old_one_signed_for_it() {
    let signers = [(Some((ADA, false)), true), (Some((ADAS_NEXT, true)), false), (None, false)];
    for (signer, is_proved) in signers {
        let (mut event, ada) = cup();
        let game = start(&mut event);
        join(&mut event, game, [ADA, BO]);
        adopt(&mut event, ada, game, ADAS_NEXT);
        if let Some((signer, lost)) = signer {
            change_key(&mut event, game, ADAS_NEXT, signer, lost);
        }
        event.award(game, &[]);
        play(&mut event, ADAS_NEXT);
        assert_eq!(of_ada(&event), (is_proved, vec![false, !is_proved]));
    }
}

#[test]
fn a_game_that_is_written_off_proves_nothing_for_its_entrants() {
    let (mut event, _) = cup();
    play(&mut event, OPERATOR);
    let game = event.state.fixtures()[0].game;
    event.act(Act::Correct { game, points: vec![0.0, 1.0] });
    event.act(Act::WriteOff { game });
    assert_eq!(of_ada(&event), (false, vec![false]));
    assert_eq!(signing(&event).unproved_games, [game]);
}
