//! Verifying and importing replays, and holding an operator to a receipt.

use crate::support::*;

fn finished_duel(server: &Server) -> (Game, String) {
    let game = Game::start(server, new_game("hidden-jungle", "me open", json!({})));
    let replay = game.finish();
    (game, replay)
}

#[test]
fn the_route_and_the_command_give_the_same_report() {
    let mut server = Server::start();
    let (_, replay) = finished_duel(&server);
    let key = text(&server.stranger().get("/v1/keys").ok()["items"][0]["public_key"]).to_owned();
    let spoiled = replay.replacen(r#""seq":5,"#, r#""seq":50,"#, 1);
    let [sound, unsound] = [&replay, &spoiled].map(|file| {
        server
            .stranger()
            .send("POST", &format!("/v1/replays/verify?key={key}"), file.as_bytes())
            .ok()
    });
    assert_eq!(
        json!([sound["sound"], sound["key_trusted"], unsound["sound"], unsound["first_bad_entry"]]),
        json!([true, true, false, 5])
    );
    server.stranger().post("/v1/replays/verify", json!({})).refused(400, "malformed_request");

    server.kill();
    for (file, report, code) in [(&replay, sound, 0), (&spoiled, unsound, 1)] {
        let output = verify(file, &["--json", "--key", &key]);
        assert_eq!((output.code, output.text.parse::<Value>().unwrap()), (code, report));
    }
    assert!(verify(&spoiled, &[]).text.contains("the first bad entry is 5"));
    assert!(verify(&replay, &[]).text.contains("came from the file itself"));
}

#[test]
fn what_cannot_be_judged_exits_2_and_is_never_called_tampered() {
    let server = Server::start();
    let replay: Value = finished_duel(&server).1.parse().unwrap();
    for pointer in ["/format_version", "/header/rules_version"] {
        let mut later = replay.clone();
        *later.pointer_mut(pointer).unwrap() = 99.into();
        for file in [
            later.to_string(),
            forgery::signed(forgery::rechained(later), &forgery::key_of(&server)),
        ] {
            let output = verify(&file, &[]);
            assert!(
                output.code == 2
                    && output.text.contains("unsupported")
                    && !output.text.contains("NOT SOUND"),
                "{output:?}"
            );
            server
                .player("Ada")
                .send("POST", "/v1/replays", file.as_bytes())
                .refused(422, "unsupported_version");
        }
    }
    let whole = replay.to_string();
    for unreadable in [
        "",
        "[]",
        "{}",
        &whole[..whole.len() / 2],
        &whole.replacen('{', r#"{"names":["X","Y"],"#, 1),
    ] {
        assert_eq!(verify(unreadable, &[]).code, 2);
    }
    assert_eq!(fupan(&["verify", "no-such-file.json"]).code, 2);
}

#[test]
fn a_receipt_exposes_a_history_that_the_operator_rewrote_or_cut_short() {
    let mut server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    game.play_at_random(&mut Dice(1), 6);
    let receipt = server.file("receipt.json");
    std::fs::write(&receipt, game.seats[1].get(&game.path("/receipt")).text).unwrap();
    let flags = ["--receipt", receipt.to_str().unwrap()];
    assert_eq!(verify(game.finish(), &flags).code, 0);

    // The operator winds the game back to entry 3, and has it end another way.
    for (moves_after, words) in [(0, "cut short"), (8, "rewritten")] {
        server.kill();
        server.tamper("DELETE FROM entries WHERE seq > 3; UPDATE progress SET seq = 3");
        server.restart();
        game.play_at_random(&mut Dice(2), moves_after);
        game.seats[1].post(&game.path("/resign"), json!({})).ok();
        assert_eq!(verify(game.replay(), &[]).code, 0);
        let exposed = verify(game.replay(), &flags);
        assert!(exposed.code == 1 && exposed.text.contains(words), "{exposed:?}");
    }

    let other = verify(finished_duel(&server).1, &flags);
    assert!(other.code == 1 && other.text.contains("this receipt is for game"), "{other:?}");
    std::fs::write(
        &receipt,
        std::fs::read_to_string(&receipt).unwrap().replace(r#""seq":7"#, r#""seq":2"#),
    )
    .unwrap();
    assert!(verify(game.replay(), &flags).text.contains("not a receipt"));
}

#[test]
fn an_imported_replay_is_read_only_marked_and_keeps_its_signature() {
    let (home, away) = (Server::start(), Server::start());
    let (original, replay) = finished_duel(&home);
    // On its own server too, where the ids in the log are those of real players.
    for teacher in [away.player("Teacher"), original.seats[0].clone()] {
        let imported = teacher.send("POST", "/v1/replays", replay.as_bytes()).created();
        let signer = &replay.parse::<Value>().unwrap()["signature"]["public_key"];
        assert_eq!(imported["imported"], json!({"original_id": original.id, "signed_by": signer}));
        assert_ne!(imported["id"], original.id);
        assert_eq!(teacher.send("POST", "/v1/replays", replay.as_bytes()).created(), imported);

        let path = |rest: &str| format!("/v1/games/{}{rest}", text(&imported["id"]));
        assert_eq!(
            teacher.get(&path("?as=1&at=4")).ok()["view"],
            original.seats[0].get(&original.path("?as=1&at=4")).ok()["view"]
        );
        assert_eq!(teacher.get(&path("/replay")).text, replay);
        teacher.get(&path("/receipt")).refused(403, "forbidden");
        teacher.post(&path("/join"), json!({})).refused(403, "forbidden");
        teacher.post(&path("/resign"), json!({})).refused(403, "forbidden");
        original.seats[1].get(&path("")).refused(404, "not_found");
        assert!(!teacher.get("/v1/games").text.contains(text(&imported["id"])));
        assert_eq!(teacher.get("/v1/games?imported=true").ok()["items"][0]["id"], imported["id"]);
    }
    let rows = away.row_counts();
    let refusal = away.stranger().send("POST", "/v1/replays", replay.as_bytes());
    refusal.refused(401, "unauthenticated");
    assert_eq!(away.row_counts(), rows);
    away.player("Bo")
        .send("POST", "/v1/replays", replay.replace("Ada", "Eve").as_bytes())
        .refused(422, "unsound_replay");
}

#[test]
fn a_receipt_that_the_server_never_signed_cannot_condemn_its_replay() {
    let server = Server::start();
    let (game, replay) = finished_duel(&server);
    let mut receipt = game.seats[0].get(&game.path("/receipt")).ok();
    let key = text(&receipt["signature"]["public_key"]).to_owned();
    receipt["head"] = SEED.into();
    let path = server.file("receipt.json");
    std::fs::write(
        &path,
        forgery::signed(receipt, &ed25519_dalek::SigningKey::from_bytes(&[9; 32])),
    )
    .unwrap();
    let output = verify(replay, &["--key", &key, "--receipt", path.to_str().unwrap()]);
    assert!(output.code == 2 && output.text.contains("not a given key"), "{output:?}");
}
