//! Changing keys, and what the report then says.

use super::*;
use crate::signing::sample::Keyring;

fn replacement(game: &SignedGame, seat: Seat, new: &mut Keyring, lost: bool) -> Action {
    let statement = Statement::NewKey { key: new.key().public_key(), link: new.next_link(), lost };
    let signer = if lost { &*new } else { &game.keyrings[seat.index()] };
    Action::NewKey { seat, lost, proof: signer.prove(&game.fold, &statement) }
}

pub(super) fn replace(game: &mut SignedGame, seat: Seat, mut new: Keyring, lost: bool) {
    game.log(&replacement(game, seat, &mut new, lost));
    game.keyrings[seat.index()] = new;
}

#[test]
fn a_key_that_the_old_one_signed_for_leaves_every_act_signed() {
    let mut game = begun(RACE, 2, 1);
    let old = game.keyrings[0].clone();
    replace(&mut game, Seat(0), Keyring::numbered(500, 50), false);
    let under_the_old =
        Action::Resign { seat: Seat(0), proof: Some(old.prove(&game.fold, &Statement::Resign)) };
    assert_eq!(refusal(&game.fold, &under_the_old), BadProof::WrongSignature.into());
    game.play(8);
    resign_all(&mut game);

    let signing = verify(&replay(&game.fold)).signing.unwrap();
    assert!(signing.all_signed && signing.servers_word.is_empty());
    assert_eq!(signing.seats[0].keys.len(), 2);
    assert_eq!(signing.unprotected_draws.first(), Some(&6));
}

#[test]
fn the_server_cannot_replace_a_key_without_the_report_saying_so() {
    let mut game = begun(RACE, 2, 1);
    let mut servers = Keyring::numbered(666, 50);
    let Action::NewKey { seat, proof, .. } =
        replacement(&game, Seat(0), &mut servers.clone(), true)
    else {
        panic!()
    };
    let quietly = Action::NewKey { seat, lost: false, proof };
    assert_eq!(refusal(&game.fold, &quietly), BadProof::WrongSignature.into());

    game.log(&replacement(&game, seat, &mut servers, true));
    game.keyrings[0] = servers;
    resign_all(&mut game);
    let signing = verify(&replay(&game.fold)).signing.unwrap();
    assert!(!signing.all_signed && !signing.seats[0].all_signed && signing.seats[1].all_signed);
    assert!(signing.lines()[0].starts_with("WARNING: seat 0"));
}

#[test]
fn a_seat_cannot_take_anothers_key_or_have_new_keys_without_end() {
    let mut game = begun(RACE, 2, 1);
    let anothers = replacement(&game, Seat(0), &mut game.keyrings[1].clone(), true);
    assert_eq!(refusal(&game.fold, &anothers), BadProof::KeyTaken.into());

    (500..508).for_each(|number| replace(&mut game, Seat(0), Keyring::numbered(number, 5), true));
    let ninth = replacement(&game, Seat(0), &mut Keyring::numbered(508, 5), true);
    assert_eq!(refusal(&game.fold, &ninth), BadProof::TooManyKeys.into());
}

#[test]
fn when_both_devices_are_lost_the_links_come_to_count_again() {
    let mut game = begun(RACE, 2, 1);
    replace(&mut game, Seat(0), Keyring::numbered(500, 50), true);
    replace(&mut game, Seat(1), Keyring::numbered(501, 50), true);
    game.play(20);
    let last_roll = game.fold.seq();
    resign_all(&mut game);
    let unprotected = verify(&replay(&game.fold)).signing.unwrap().unprotected_draws;
    assert!(!unprotected.is_empty() && unprotected.iter().all(|&entry| entry + 3 < last_roll));
}

#[test]
fn a_chain_that_counts_at_once_since_every_other_is_new_protects_nothing_yet() {
    let mut game = begun(RACE, 2, 1);
    replace(&mut game, Seat(1), Keyring::numbered(500, 50), false);
    replace(&mut game, Seat(0), Keyring::numbered(666, 50), false);
    let key_before = game.fold.mixed_key();
    game.play(1);
    let ground_roll = game.fold.seq();
    assert_ne!(game.fold.mixed_key(), key_before);
    resign_all(&mut game);
    assert_eq!(verify(&replay(&game.fold)).signing.unwrap().unprotected_draws, [ground_roll]);
}

#[test]
fn a_deal_that_follows_a_new_chain_is_unprotected() {
    let mut game = waiting("sanguosha", 2, 1);
    game.join_all();
    let first = game.keyrings[0].reveal(&game.fold, Seat(0));
    game.log(&first);
    replace(&mut game, Seat(1), Keyring::numbered(500, 50), false);
    game.reveal_all();
    let deal = game.fold.seq();
    resign_all(&mut game);
    assert_eq!(verify(&replay(&game.fold)).signing.unwrap().unprotected_draws, [deal]);
}
