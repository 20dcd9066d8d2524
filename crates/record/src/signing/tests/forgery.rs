//! Rewriting what the players did.

use super::*;
use crate::signing::sample::Keyring;
use crate::{AbortReason, Hex, Seed, json};

/// The replay with its entries numbered, chained and signed again.
fn sealed_again(mut replay: Value) -> Value {
    let seed = Seed::new(serde_json::from_value::<Hex<32>>(replay["seed"].clone()).unwrap().0);
    let mut head = seed.anchor(&json::canonical(&replay["header"]));
    for (seq, entry) in (0..).zip(replay["entries"].as_array_mut().unwrap()) {
        let fingerprint = serde_json::from_value(entry["fingerprint"].clone()).unwrap();
        head = seed.link(head, seq, Timestamp(0), &json::canonical(&entry["action"]), fingerprint);
        entry["seq"] = json!(seq);
        entry["head"] = json!(head);
    }
    replay.as_object_mut().unwrap().shift_remove("signature");
    replay["signature"] = json!(servers_key().sign(&replay));
    replay
}

/// Logs it with no look at its signature, so that the rules, fingerprints and happenings all agree.
fn slip_in(game: &mut SignedGame, action: &Action) -> u32 {
    game.fold = game.fold.with_any_signature(Timestamp(0), action).unwrap();
    game.fold.seq()
}

fn finished(ruleset: &str, seats: usize) -> Value {
    let mut game = begun(ruleset, seats, 1);
    game.play(20);
    resign_all(&mut game);
    replay(&game.fold)
}

const TABLES: [(&str, usize); 4] =
    [(RACE, 3), ("jungle", 2), ("hidden-jungle", 2), ("sanguosha", 5)];

#[test]
fn an_honest_replay_is_still_sound_when_it_is_sealed_again() {
    for (ruleset, seats) in TABLES {
        let honest = finished(ruleset, seats);
        assert_eq!(honest["format_version"], 2);
        assert!(verify(&sealed_again(honest)).signing.unwrap().all_signed, "{ruleset}");
    }
}

#[test]
fn a_forged_move_is_caught() {
    let mut game = begun("jungle", 2, 1);
    game.play(6);
    let Some(Action::Move { seat, prompt, chosen, proof }) = game.next_move() else { panic!() };
    let mut choices = fupan_engine::Chance::numbered(1).draw("moves");
    let others =
        std::iter::repeat_with(|| game.fold.game().unwrap().random_move(seat, &mut choices));
    let other = others.take(100).find(|other| *other != chosen).unwrap();
    let forged = Action::Move { seat, prompt, chosen: other, proof };
    assert_eq!(refusal(&game.fold, &forged), BadProof::WrongSignature.into());

    let entry = slip_in(&mut game, &forged);
    resign_all(&mut game);
    assert_caught(&replay(&game.fold), entry, &BadProof::WrongSignature);
}

#[test]
fn an_act_with_its_proof_taken_off_is_caught() {
    for (ruleset, seats) in TABLES {
        let honest = finished(ruleset, seats);
        let last = honest["entries"].as_array().unwrap().len() - 1;
        for (entry, why) in
            [(1, BadProof::Missing), (15, BadProof::NotAnAutomaticPass), (last, BadProof::Missing)]
        {
            let mut forged = honest.clone();
            forged["entries"][entry]["action"]
                .as_object_mut()
                .unwrap()
                .shift_remove("proof")
                .unwrap();
            assert_caught(&sealed_again(forged), entry as u32, &why);
        }
    }
}

#[test]
fn a_dropped_move_is_caught() {
    for (ruleset, seats) in TABLES {
        let mut forged = finished(ruleset, seats);
        forged["entries"].as_array_mut().unwrap().remove(15);
        assert_caught(&sealed_again(forged), 15, &BadProof::SeenTooLate(15));
    }
}

#[test]
fn two_moves_that_were_made_at_once_cannot_be_swapped_afterwards() {
    let mut game = begun("hidden-jungle", 2, 1);
    let at_random = json!({"type": "deploy_at_random"});
    let deployments = [0, 1]
        .map(|seat| game.keyrings[seat].play(&game.fold, Seat(seat as u8), at_random.clone()));
    let before = game.fold.clone();
    deployments.iter().for_each(|action| game.log(action));
    let later = resignation(&game, Seat(0));

    game.fold = before;
    deployments.iter().rev().for_each(|action| game.log(action));
    let entry = slip_in(&mut game, &later);
    assert_caught(&replay(&game.fold), entry, &BadProof::WrongSignature);
}

#[test]
fn an_act_from_another_game_is_caught_even_under_the_same_key_and_chain() {
    let mut other = waiting(RACE, 2, 1);
    let mut game = waiting(RACE, 2, 2);
    game.keyrings = other.keyrings.clone();
    other = other.begun();
    game = game.begun();

    let borrowed = other.next_move().unwrap();
    game.keyrings = other.keyrings;
    let entry = slip_in(&mut game, &borrowed);
    resign_all(&mut game);
    assert_caught(&replay(&game.fold), entry, &BadProof::WrongSignature);
}

#[test]
fn a_key_that_is_replaced_afterwards_is_caught_by_the_other_seats_signature() {
    let mut honest = waiting(RACE, 2, 1);
    honest.join_all();
    let other_seats_join = serde_json::from_str(&honest.fold.last_entry().action).unwrap();

    let mut game = waiting(RACE, 2, 1);
    game.keyrings[0] = Keyring::numbered(666, 10);
    let player = honest.fold.occupants()[0].player.unwrap();
    let join = game.keyrings[0].join(&game.fold, Seat(0), player);
    game.log(&join);
    let entry = slip_in(&mut game, &other_seats_join);
    game.log(&Action::Abort { reason: AbortReason::Idle, by: None });
    assert_caught(&replay(&game.fold), entry, &BadProof::WrongSignature);
}

#[test]
fn a_link_cannot_be_chosen_skipped_or_left_out_even_by_its_own_player() {
    let mut game = begun(RACE, 2, 1);
    let roll = json!({"type": "roll"});
    let honest = game.keyrings[0].play(&game.fold, Seat(0), roll.clone());
    let skipping = game.keyrings[0].clone().play(&game.fold, Seat(0), roll);
    assert_eq!(refusal(&game.fold, &skipping), BadProof::WrongLink.into());

    game.log(&honest);
    let entry = game.fold.seq();
    resign_all(&mut game);
    let mut forged = replay(&game.fold);
    forged["entries"][entry as usize]["action"] = json!(skipping);
    assert_caught(&sealed_again(forged), entry, &BadProof::WrongLink);

    let mut forged = replay(&game.fold);
    forged["entries"][entry as usize]["action"]["proof"]["unmixed"] = json!(true);
    assert_caught(&sealed_again(forged), entry, &BadProof::WronglyMixed);
}

#[test]
fn a_statement_cannot_be_kept_for_later_or_used_again() {
    let mut game = begun("jungle", 2, 1);
    let withheld = resignation(&game, Seat(0));
    let draw = |game: &SignedGame, seat: Seat, agree| {
        let proof = game.keyrings[seat.index()].prove(&game.fold, &Statement::DrawOffer { agree });
        Action::DrawOffer { seat, agree, proof: Some(proof) }
    };
    let offer = draw(&game, Seat(1), true);
    game.log(&offer);
    game.log(&draw(&game, Seat(0), false));
    let unlogged_offer = draw(&game, Seat(1), true);
    game.play(1);

    for stale in [withheld, offer, unlogged_offer] {
        let why = refusal(&game.fold, &stale);
        assert!(matches!(why, Refusal::BadProof(BadProof::SeenTooEarly { .. })), "{why}");
    }
}

#[test]
fn what_the_server_does_by_itself_is_listed_as_its_word() {
    let mut game = begun(RACE, 2, 1);
    game.play(3);
    game.log(&Action::Remove { seat: Seat(1) });
    assert_eq!(game.fold.outcome().unwrap().reason, "removal");

    let signing = verify(&replay(&game.fold)).signing.unwrap();
    assert!(!signing.all_signed && signing.seats[0].all_signed && !signing.seats[1].all_signed);
    assert_eq!(json!(signing.servers_word), json!([{"entry": 8, "kind": "removal"}]));
}
