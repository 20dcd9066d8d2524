//! Signed tournaments over HTTP. More of an operator's cheats are in `crates/record/src/tournament/tests`.

use ed25519_dalek::Signer as _;

use super::Event;
use crate::support::*;

fn signed_event(server: &Server, mut plan: Value) -> Event {
    plan["signed"] = json!(true);
    Event::new(server, plan)
}

/// The body that binds `key` for `player`, as `docs/api-tournaments.md` has it.
fn binding(event: &Event, player: &Client, key: &Signer, signer: &Signer, lost: bool) -> Value {
    let now = event.get("");
    let mut statement = json!({"type": "bind_key", "player": player.id, "key": key.public_key()});
    if lost {
        statement["lost"] = json!(true);
    }
    let id = hex::decode(event.id.replace('-', "")).unwrap();
    let seen = (now["seq"].as_u64().unwrap() as u32).to_be_bytes();
    let head = hex::decode(text(&now["head"])).unwrap();
    let words = serde_json_canonicalizer::to_vec(&statement).unwrap();
    let signature = signer.key.sign(&encode("entrant", &[&id, &seen, &head, &words])).to_bytes();
    let proof =
        json!({"seen": now["seq"], "key": key.public_key(), "signature": hex::encode(signature)});
    json!({"lost": lost, "proof": proof})
}

fn first_proof(event: &Event, player: &Client, key: &Signer) -> Value {
    binding(event, player, key, key, false)["proof"].take()
}

fn post_key(event: &Event, entrant: &str, body: Value) -> Reply {
    event.players[entrant].post(&event.path(&format!("/entrants/{entrant}/key")), body)
}

/// In the order of entry.
fn bound_keys(event: &Event) -> Vec<Value> {
    items(&event.get("")["entrants"]).iter().map(|it| it["key"].clone()).collect()
}

/// A game among people, each of whom signs with the key numbered by their place in the order of entry.
fn table_for(event: &Event, game: &Value) -> SignedGame {
    let listed = event.get(&format!("/games?game={}", text(game)))["items"][0].take();
    let all = event.get("")["entrants"].take();
    let place = |id: &Value| items(&all).iter().position(|it| it["id"] == *id).unwrap() as u8;
    let entrants = items(&listed["entrants"]);
    let seats = entrants.iter().map(|id| event.players[text(id)].clone()).collect();
    SignedGame {
        game: Game { id: text(game).into(), seats, created: Value::Null },
        signers: entrants.iter().map(|id| Signer::numbered(place(id))).collect(),
        people: (0..entrants.len()).collect(),
    }
}

fn join_all(table: &SignedGame) {
    table.people.iter().for_each(|&seat| _ = table.post(seat, "/join", table.join(seat)).ok());
}

fn reveal(table: &SignedGame, seat: usize) -> Reply {
    table.post(seat, "/reveal", table.signers[seat].reveal(&table.game.seen_by(seat)))
}

fn play(table: &SignedGame) {
    join_all(table);
    table.reveal_all();
    table.play_at_random(&mut Dice(1), 4);
    table.resign_all();
}

/// The body with which a seat takes `key`, signed by the table's signer for that seat.
fn new_key(table: &SignedGame, seat: usize, key: &Signer, lost: bool) -> Value {
    let mut statement = json!({"type": "new_key", "key": key.public_key(), "link": key.tip()});
    if lost {
        statement["lost"] = json!(true);
    }
    table.signed_body(seat, statement)
}

/// What the verifier says of the archive, which the audit must say too.
#[track_caller]
fn signing_of(event: &Event) -> Value {
    let output = verify(event.archive(), &["--json"]);
    assert_eq!(output.code, 0, "{output:?}");
    let signing = output.text.parse::<Value>().unwrap()["signing"].take();
    assert_eq!(signing, event.get("/audit")["signing"]);
    signing
}

#[test]
fn keys_are_bound_by_entering_by_accepting_by_a_program_or_else_at_the_first_join() {
    let server = Server::start();
    let mut event = signed_event(&server, json!({"rounds": 2}));
    let keys = [0, 1, 2, 3].map(Signer::numbered);
    let [ada, bo, di] = ["Ada", "Bo", "Di"].map(|name| server.player(name));
    let invite = event.get("")["invite"].take();
    let entry =
        json!({"kind": "me", "invite": invite, "proof": first_proof(&event, &ada, &keys[0])});
    for _repeat in 0..2 {
        let entrant = ada.post(&event.path("/entrants"), entry.clone()).created();
        event.players.insert(text(&entrant["id"]).into(), ada.clone());
    }

    let added = event.post("/entrants", json!({"kind": "player", "player": bo.id})).created();
    let acceptance = json!({"proof": first_proof(&event, &bo, &keys[1])});
    bo.post(&event.path(&format!("/entrants/{}/accept", text(&added["id"]))), acceptance).ok();
    event.players.insert(text(&added["id"]).into(), bo);

    let made = ada.post("/v1/programs", json!({"name": "Cy"})).created();
    let program = server.stranger().signed_in(text(&made["id"]), text(&made["token"]));
    let entry = json!({"kind": "program", "program": program.id, "invite": invite});
    let cy = text(&ada.post(&event.path("/entrants"), entry).created()["id"]).to_owned();
    let body = json!({"proof": first_proof(&event, &program, &keys[2])});
    event.players.insert(cy.clone(), program);
    post_key(&event, &cy, body).ok();

    event.enter(di);
    let published: Vec<_> = keys.iter().map(|it| json!(it.public_key())).collect();
    assert_eq!(bound_keys(&event), [&published[..3], &[Value::Null]].concat());
    for round in [1, 2] {
        for paired in event.start(round) {
            let table = table_for(&event, &paired["games"][0]);
            let stranger = Signer::numbered(9).join(&table.game.seen_by(0));
            if round == 2 {
                table.post(0, "/join", stranger).refused(422, "bad_proof");
            }
            join_all(&table);
            table.reveal_all();
            table.play_at_random(&mut Dice(1), usize::MAX);
        }
    }
    assert_eq!(bound_keys(&event), published);
    assert_eq!([event.logged("bind_key").len(), event.logged("adopt_key").len()], [3, 1]);

    let signing = signing_of(&event);
    let late = items(&signing["entrants"]).iter().map(|it| &it["keys"][0]["unpublished_in_round"]);
    assert_eq!(json!(late.collect::<Vec<_>>()), json!([null, null, null, 1]));
    assert_eq!(json!([signing["all_signed"], signing["servers_word"]]), json!([true, []]));
    let archive = event.archive();
    assert!(archive.contains(r#""fupan-archive","format_version":3"#));
    let printed = verify(archive, &[]).text;
    for words in ["entrant Ada: every act is signed", "not published before round 1"] {
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
fn a_bad_key_is_refused_and_changes_nothing() {
    let server = Server::start();
    let plan = json!({"name": "Open", "ruleset": "jungle", "format": "knockout", "signed": true, "games_per_pairing": 2, "duplicate": true});
    let refusal =
        server.player("Ada").post("/v1/tournaments", plan).refused(422, "invalid_options");
    assert!(refusal.contains("cannot be both"), "{refusal}");

    let mut event = Event::new(&server, json!({"rounds": 1}));
    let [ada, bo] = event.enter_people(&server, 2).try_into().unwrap();
    let [adas, bos, other] = [0, 1, 9].map(Signer::numbered);
    let own = |entrant: &str, key, lost| binding(&event, &event.players[entrant], key, key, lost);
    post_key(&event, &ada, own(&ada, &adas, false)).refused(422, "bad_proof");
    event.patch("", json!({"signed": true})).ok();
    post_key(&event, &bo, own(&bo, &bos, false)).ok();
    let before = event.get("");

    let altered = |field: &str, value: Value| {
        let mut body = own(&ada, &adas, false);
        body["proof"][field] = value;
        body
    };
    for body in [
        json!({}),
        json!({"proof": "mine"}),
        altered("seen", json!(0)),
        altered("seen", json!(u32::MAX)),
        altered("key", json!(other.public_key())),
        own(&bo, &adas, false),
        own(&ada, &bos, false),
        own(&ada, &adas, true),
    ] {
        post_key(&event, &ada, body).refused(422, "bad_proof");
    }
    post_key(&event, &bo, own(&bo, &other, false)).refused(422, "bad_proof");
    event.post(&format!("/entrants/{ada}/key"), own(&ada, &adas, false)).refused(403, "forbidden");
    let entry = json!({"kind": "me", "proof": own(&ada, &adas, false)["proof"]});
    event.post("/entrants", entry).refused(422, "bad_proof");
    assert_eq!(event.get(""), before);

    // Neither a forged join nor a new key in a game binds anything that the game or a rival would refuse.
    let table = table_for(&event, &event.start(1)[0]["games"][0]);
    let mut forged = table.join(0);
    forged["proof"]["key"] = json!(other.public_key());
    table.post(0, "/join", forged).refused(422, "bad_proof");
    assert!(bound_keys(&event)[0].is_null());
    table.post(0, "/join", table.join(0)).ok();
    let refusal = table.post(0, "/keys", new_key(&table, 0, &bos, false)).refused(422, "bad_proof");
    assert!(refusal.contains("another entrant"), "{refusal}");
    table.post(1, "/join", table.join(1)).ok();
}

#[test]
fn of_many_first_joins_at_once_with_rival_keys_one_key_is_bound() {
    let server = Server::start();
    let mut event = signed_event(&server, json!({"rounds": 1, "games_per_pairing": 6}));
    let ada = event.enter(server.player("Ada"));
    event.enter_bots(1);
    let games = event.start(1)[0]["games"].take();
    let player = &event.players[&ada];
    let keys = [1, 2].map(Signer::numbered);
    let joined = at_once(6, |nth| {
        let path = format!("/v1/games/{}", text(&games[nth]));
        let body = keys[nth % 2].join(&player.get(&path).ok());
        player.post(&format!("{path}/join"), body).status
    });
    let winner = keys.iter().position(|it| bound_keys(&event)[0] == it.public_key()).unwrap();
    let expected: Vec<_> = (0..6).map(|nth| if nth % 2 == winner { 200 } else { 422 }).collect();
    assert_eq!((joined, event.logged("adopt_key").len()), (expected, 1));
}

#[test]
fn a_key_that_is_changed_in_mid_game_joins_the_next_through_a_kill_and_repeats() {
    let mut server = Server::start();
    let mut event = signed_event(&server, json!({"rounds": 1, "games_per_pairing": 2}));
    let [ada, _] = event.enter_people(&server, 2).try_into().unwrap();
    let games = event.start(1)[0]["games"].take();
    let mut first = table_for(&event, &games[0]);
    join_all(&first);
    first.reveal_all();
    let [adas_second, adas_third, bos_second] = [7, 8, 9].map(Signer::numbered);
    let signed_change = new_key(&first, 0, &adas_second, false);
    let seq = first.game.seen_by(0)["seq"].take();
    first.post(0, "/keys", signed_change.clone()).ok();

    // As if the server had died between the tournament's entry and the game's.
    server.kill();
    server.tamper(&format!(
        "DELETE FROM entries WHERE seq > {seq}; UPDATE progress SET seq = {seq} WHERE seq > {seq}"
    ));
    server.restart();
    first.post(0, "/keys", signed_change.clone()).ok();
    first.signers = vec![adas_second.clone(), bos_second.clone()];
    first.post(1, "/keys", new_key(&first, 1, &bos_second, true)).ok();

    // A late repeat undoes nothing newer.
    let by_route = binding(&event, &event.players[&ada], &adas_third, &adas_second, false);
    post_key(&event, &ada, by_route.clone()).ok();
    first.post(0, "/keys", signed_change).ok();
    first.resign_all();

    let mut second = table_for(&event, &games[1]);
    second.post(0, "/join", second.join(0)).refused(422, "bad_proof");
    second.signers = vec![bos_second, adas_third];
    play(&second);
    post_key(&event, &ada, by_route).ok();

    let entrants = event.get("")["entrants"].take();
    assert_eq!(
        json!([entrants[0]["key_replaced"], entrants[1]["key_replaced"]]),
        json!([false, true])
    );
    let signing = signing_of(&event);
    let summary = |it: &Value| json!([it["all_signed"], items(&it["keys"]).len()]);
    let summaries: Vec<_> = items(&signing["entrants"]).iter().map(summary).collect();
    assert_eq!(json!(summaries), json!([[true, 3], [false, 2]]));
    let printed = verify(event.archive(), &[]).text;
    for warning in ["NOT EVERY ACT IS SIGNED", "WARNING: entrant Player 1", "server's word alone"] {
        assert!(printed.contains(warning), "{printed}");
    }
}

#[test]
fn a_pause_keeps_seats_from_joining_and_holds_a_game_that_is_dealt_meanwhile() {
    let server = Server::start();
    let mut event = signed_event(&server, json!({"rounds": 1}));
    event.enter_people(&server, 2);
    let table = table_for(&event, &event.start(1)[0]["games"][0]);
    event.post("/pause", json!({})).ok();
    table.post(0, "/join", table.join(0)).refused(409, "game_paused");
    assert!(event.logged("adopt_key").is_empty());
    event.post("/resume", json!({})).ok();
    join_all(&table);

    // The last to join has left the other no time to reveal.
    reveal(&table, 1).ok();
    event.post("/no-shows", json!({"round": 1, "table": 1})).ok();
    assert!(event.logged("no_shows").is_empty());

    event.post("/pause", json!({})).ok();
    reveal(&table, 0).ok();
    let game = table.game.seen_by(0);
    assert_eq!(json!([game["status"], game["paused"]]), json!(["playing", true]));
    event.post("/resume", json!({})).ok();
    assert_eq!(table.client(1).delete("/v1/players/me").status, 204);
    let signing = signing_of(&event);
    assert_eq!(
        signing["servers_word"],
        json!([{"kind": "removal", "count": 1}, {"kind": "ruling", "count": 2}])
    );
    assert_eq!(signing["entrants"][1]["all_signed"], false);
}

#[test]
fn games_that_are_added_to_a_round_are_signed_too() {
    let server = Server::start();
    let mut event =
        signed_event(&server, json!({"format": "tables", "rounds": 1, "table_size": 3}));
    event.enter_people(&server, 3);
    let mut table = table_for(&event, &event.start(1)[0]["games"][0]);
    table.people.pop();
    join_all(&table);
    event.post("/no-shows", json!({"round": 1, "play_on": true})).ok();
    play(&table_for(&event, &event.get("/games")["items"][1]["id"]));
    assert_eq!(signing_of(&event)["all_signed"], true);

    let mut event =
        signed_event(&server, json!({"format": "knockout", "drawn_knockout": "play_off"}));
    event.enter_people(&server, 2);
    let game = event.start(1)[0]["games"][0].take();
    event
        .post("/corrections", json!({"game": game, "points": [0.5, 0.5], "reason": "Agreed"}))
        .ok();
    wait_until(|| items(&event.get("/games")["items"]).len() == 2);
    play(&table_for(&event, &event.get("/games")["items"][1]["id"]));
    assert_eq!(signing_of(&event)["all_signed"], true);
}

#[test]
fn bots_play_on_the_servers_word() {
    let server = Server::start();
    let event = signed_event(&server, json!({"rounds": 1}));
    event.enter_bots(2);
    event.run();
    let signing = signing_of(&event);
    assert_eq!(signing["servers_word"][0]["kind"], "bot_move");
    assert!(signing["unprotected_draws"].as_u64() > Some(0));
    assert_eq!(json!([signing["all_signed"], signing["entrants"][0]["bot"]]), json!([true, true]));
}

#[test]
fn a_key_that_the_operator_swaps_in_the_log_is_caught_by_a_receipt() {
    let mut server = Server::start();
    let mut event = signed_event(&server, json!({"rounds": 1}));
    let [ada, _] = event.enter_people(&server, 2).try_into().unwrap();
    let bind = |key: &Signer| {
        post_key(&event, &ada, binding(&event, &event.players[&ada], key, key, false)).ok()
    };
    bind(&Signer::numbered(0));
    let receipt = server.file("receipt.json");
    std::fs::write(&receipt, event.get("/receipt").to_string()).unwrap();

    server.kill();
    server.tamper("DELETE FROM tournament_entries WHERE seq > 2");
    server.restart();
    let operators = Signer::numbered(9);
    bind(&operators);
    let mut table = table_for(&event, &event.start(1)[0]["games"][0]);
    table.post(0, "/join", table.join(0)).refused(422, "bad_proof");
    table.signers[0] = operators;
    play(&table);
    let exposed = verify(event.archive(), &["--receipt", receipt.to_str().unwrap()]);
    assert!(exposed.code == 1 && exposed.text.contains("another history"), "{exposed:?}");
}
