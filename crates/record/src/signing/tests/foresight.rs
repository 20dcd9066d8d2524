//! Knowing, or choosing, the luck to come.

use super::*;
use crate::sample::RandomGame;
use crate::signing::sample::Keyring;
use crate::{Header, SeatPlan};

/// What the last entry rolled, the forms that it drew, or the first card that it took from the pile.
fn luck_in(fold: &Fold) -> Option<Value> {
    let happenings = json!(fold.last_step().happenings(Viewer::All));
    happenings.as_array().unwrap().iter().find_map(|happening| match happening["type"].as_str() {
        Some("rolled") => Some(happening["value"].clone()),
        Some("forms_drawn") => Some(happening["generals"].clone()),
        Some("drew") => Some(happening["cards"][0]["id"].clone()),
        _ => None,
    })
}

/// All that a backup tells: the game with its seed, its stream and its piles, played on by the rules.
fn foretold(backup: &Fold, action: &Action) -> Option<Value> {
    let &Action::Move { seat, ref chosen, .. } = action else { return None };
    let seats =
        vec![SeatPlan::Player { player: backup.header().creator }; backup.occupants().len()];
    let fork = backup.fork(backup.header().id, false);
    let header = Header {
        fork,
        seats,
        practice: true,
        ready_check: false,
        signed: false,
        ..backup.header().clone()
    };
    let copy = Fold::create(built_in(), header, backup.seed().clone()).unwrap();
    let guess = Action::plain_move(seat, copy.prompt_of(seat).unwrap(), chosen.clone());
    luck_in(&copy.with(Timestamp(0), &guess).unwrap())
}

/// How many draws a backup foretold, and of how many.
fn foresight(moves: impl Iterator<Item = (Fold, Fold)>) -> (usize, usize) {
    let guesses = moves.filter_map(|(backup, after)| {
        let luck = luck_in(&after)?;
        let action = serde_json::from_str(&after.last_entry().action).unwrap();
        Some(foretold(&backup, &action) == Some(luck))
    });
    let guesses: Vec<_> = guesses.collect();
    (guesses.iter().filter(|&&was_right| was_right).count(), guesses.len())
}

fn signed_moves(games: impl Iterator<Item = SignedGame>) -> impl Iterator<Item = (Fold, Fold)> {
    games.flat_map(|mut game| {
        let next = move || {
            let (backup, action) = (game.fold.clone(), game.next_move()?);
            game.log(&action);
            Some((backup, game.fold.clone()))
        };
        std::iter::from_fn(next).take(40)
    })
}

#[test]
fn a_backup_of_a_plain_game_foretells_every_roll_and_card() {
    for name in [RACE, "sanguosha"] {
        let ruleset = built_in().named(name).unwrap();
        let mut game =
            RandomGame::new(ruleset, &ruleset.resolve(&json!({}), 2).unwrap(), 2, 1).unwrap();
        let next = || {
            let backup = game.fold.clone();
            game.play_one().unwrap().then(|| (backup, game.fold.clone()))
        };
        let (right, draws) = foresight(std::iter::from_fn(next).take(60));
        assert!(draws > 3 && right == draws, "{name}: {right} of {draws}");
    }
}

#[test]
fn a_backup_of_a_signed_game_foretells_a_roll_one_time_in_six() {
    let (right, draws) = foresight(signed_moves((0..20).map(|number| begun(RACE, 2, number))));
    let expected = draws as f64 / 6.0;
    let spread = (expected * 5.0 / 6.0).sqrt();
    assert!(draws > 400 && (right as f64 - expected).abs() < 3.0 * spread, "{right} of {draws}");
}

#[test]
fn a_backup_of_a_signed_game_foretells_a_card_no_better_than_a_guess() {
    // The lowest of two cards from some eighty is guessed about one time in sixty.
    let (right, draws) =
        foresight(signed_moves((0..20).map(|number| begun("sanguosha", 2, number))));
    assert!(draws > 120 && right * 20 < draws, "{right} of {draws}");
}

#[test]
fn nor_does_it_in_a_team_mode() {
    for (mode, seats) in [("2v2", 4), ("3v3", 6), ("1v1", 2)] {
        let games = (0..10).map(|number| in_mode(mode, seats, number).begun());
        let (right, draws) = foresight(signed_moves(games));
        assert!(draws > 20 && right * 5 < draws, "{mode}: {right} of {draws}");
    }
}

#[test]
fn a_backup_of_a_signed_game_does_not_foretell_zuo_cis_forms() {
    let zuo_ci = json!("zuo_ci");
    let last_choice = |mut game: SignedGame| {
        let offers = offers(&game);
        offers.iter().find(|offer| offer.contains(&zuo_ci))?;
        let mut backup = game.fold.clone();
        for (seat, offer) in Seats::first_n(4).iter().zip(&offers) {
            backup = game.fold.clone();
            choose_general(
                &mut game,
                seat,
                offer.iter().find(|it| **it == zuo_ci).unwrap_or(&offer[0]),
            );
        }
        assert_eq!(happened(&game.fold, "forms_drawn").len(), 1);
        Some((backup, game.fold))
    };
    // A guess at two of 29 generals is right one time in 406.
    let games = (0..100).map(|number| in_mode("2v2", 4, number).begun());
    assert_eq!(foresight(games.filter_map(last_choice).take(8)), (0, 8));
}

#[test]
fn nothing_is_dealt_until_every_first_link_is_in_and_nobody_can_leave_to_try_another() {
    let mut game = waiting("sanguosha", 2, 1);
    let join = game.keyrings[0].join(&game.fold, Seat(0), uuid::Uuid::nil());
    game.log(&join);
    let early = game.keyrings[0].clone().reveal(&game.fold, Seat(0));
    assert!(matches!(refusal(&game.fold, &early), Refusal::OutOfOrder(_)));

    let player = uuid::Uuid::max();
    let join = game.keyrings[1].join(&game.fold, Seat(1), player);
    game.log(&join);
    assert_eq!(refusal(&game.fold, &early), BadProof::SeenTooEarly { seen: 1, needed: 2 }.into());
    let reveal = game.keyrings[0].reveal(&game.fold, Seat(0));
    game.log(&reveal);
    assert!(game.fold.is_revealing() && game.fold.game().is_none());
    let leave = Action::Leave { seat: Seat(1), player };
    assert!(matches!(refusal(&game.fold, &leave), Refusal::OutOfOrder(_)));
    game.reveal_all();
    assert!(game.fold.game().is_some());
}

#[test]
fn the_order_of_answers_that_were_asked_for_at_once_does_not_choose_the_cards() {
    let mut after_the_lord = begun("sanguosha", 5, 1);
    after_the_lord.play(1);
    assert_order_is_no_choice(after_the_lord);
    assert_order_is_no_choice(in_mode("2v2", 4, 1).begun());
}

/// Four seats are choosing generals.
fn assert_order_is_no_choice(mut game: SignedGame) {
    let choose = |seat: Seat| {
        let chosen = game.fold.prompt(seat).unwrap().default;
        game.keyrings[seat.index()].play(&game.fold, seat, chosen)
    };
    let seats = game.fold.awaited().to_vec();
    let mut answers: Vec<_> = seats.into_iter().map(choose).collect();
    assert_eq!(answers.len(), 4);

    let dealt = |answers: &[Action]| {
        let log = |fold: Fold, action| fold.with(Timestamp(0), action).unwrap();
        let fold = answers.iter().fold(game.fold.clone(), log);
        assert!(luck_in(&fold).is_some());
        json!(fold.position(Viewer::All).view)
    };
    let in_order = dealt(&answers);
    for (one, other) in [(0, 3), (1, 2), (0, 1), (2, 3)] {
        answers.swap(one, other);
        assert_eq!(dealt(&answers), in_order);
    }
}

#[test]
fn under_a_standing_order_a_pass_by_hand_meets_the_same_luck_as_an_automatic_one() {
    let mut game = begun("sanguosha", 2, 3);
    for seat in [Seat(0), Seat(1)] {
        let proof =
            game.keyrings[seat.index()].prove(&game.fold, &Statement::AutoPass { enabled: true });
        game.log(&Action::AutoPass { seat, enabled: true, proof });
    }
    let mut passes = 0;
    while let Some(by_hand) = game.next_move().filter(|_| passes < 10) {
        let Action::Move { seat, prompt, ref chosen, .. } = by_hand else { panic!() };
        let is_forced = game.fold.game().unwrap().forced_pass(seat).is_some();
        let automatic =
            game.fold.with(Timestamp(0), &Action::plain_move(seat, prompt, chosen.clone()));
        game.log(&by_hand);
        assert_eq!(automatic.is_ok(), is_forced);
        if let Ok(automatic) = automatic {
            assert_eq!(automatic.mixed_key(), game.fold.mixed_key());
            passes += 1;
        }
    }
    assert!(passes > 0);
}

#[test]
fn a_new_chain_cannot_be_ground_for_the_next_rolls() {
    let mut game = begun(RACE, 2, 1);
    game.play(4);
    let seat = game.fold.awaited().first().unwrap();
    let keys_under = |number| {
        let mut game = begun(RACE, 2, 1);
        game.play(4);
        keys::replace(&mut game, seat, Keyring::numbered(number, 50), false);
        let mut keys = Vec::new();
        let mut others_links = 0;
        while others_links < 2 {
            others_links += usize::from(!game.fold.awaited().contains(seat));
            game.play(1);
            keys.push(game.fold.mixed_key());
        }
        while !game.fold.awaited().contains(seat) {
            game.play(1);
        }
        game.play(1);
        (keys, game.fold.mixed_key())
    };
    let (one, other) = (keys_under(500), keys_under(501));
    assert_eq!(one.0, other.0, "it counted before another seat's second link");
    assert_ne!(one.1, other.1, "it never came to count");
}

#[test]
fn the_deal_of_a_game_with_no_person_in_it_is_unprotected() {
    let people = waiting("sanguosha", 2, 1).fold;
    let seats = vec![SeatPlan::Bot { level: fupan_engine::Level::Easy }; 2];
    let header = Header { seats, ..people.header().clone() };
    let bots = Fold::create(built_in(), header, people.seed().clone()).unwrap();
    assert_eq!(crate::signing::SigningReport::of(&bots).unprotected_draws, [0]);
}
