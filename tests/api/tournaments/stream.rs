//! A tournament's stream, and its entrants' notices.

use std::collections::HashMap;

use super::Event;
use crate::support::*;

/// Puts each of `changed` in the place of the item with its `key`, or else at the end.
fn merge(list: &mut Value, changed: &Value, key: &str) {
    let list = list.as_array_mut().unwrap();
    for item in items(changed) {
        match list.iter().position(|it| it[key] == item[key]) {
            Some(place) => list[place] = item.clone(),
            None => list.push(item.clone()),
        }
    }
}

/// As the manual tells a client to.
fn apply(seen: &mut Value, changes: &Value) {
    merge(&mut seen["games"], &changes["games"], "id");
    let tournament = &mut seen["tournament"];
    tournament.as_object_mut().unwrap().extend(changes["tournament"].as_object().unwrap().clone());
    merge(&mut tournament["entrants"], &changes["entrants"], "id");
    merge(&mut tournament["rounds"], &changes["rounds"], "number");
    for changed in items(&changes["tables"]) {
        let mut fields = changed.as_object().unwrap().clone();
        let [round, table] =
            ["round", "table"].map(|it| fields.remove(it).unwrap().as_u64().unwrap() as usize);
        tournament["rounds"][round - 1]["tables"][table - 1] = fields.into();
    }
}

#[test]
fn a_snapshot_and_its_changes_add_up_to_what_the_public_reads() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 2}));
    let public = server.stranger();
    let mut stream = event.organiser.stream(&event.path("/stream?games=true")).unwrap();
    let mut seen = stream.next().unwrap();
    let mut catch_up = |event: &Event| {
        let tournament = public.get(&event.path("")).ok();
        let games = event.get("/games")["items"].take();
        while json!([seen["tournament"], seen["games"]]) != json!([tournament, games]) {
            let changes = stream.next().unwrap();
            assert!(!changes.to_string().contains("Hidden Name"));
            apply(&mut seen, &changes);
        }
    };
    event.enter_people(&server, 3);
    event
        .post("/entrants", json!({"kind": "player", "player": server.player("Hidden Name").id}))
        .created();
    catch_up(&event);
    let tables = event.start(1);
    catch_up(&event);
    let is_of_people = |table: &&Value| {
        items(&table["entrants"]).iter().all(|it| event.players.contains_key(text(it)))
    };
    let game = event.sit_down(tables.iter().find(is_of_people).unwrap());
    game.play_at_random(&mut Dice(1), 1);
    catch_up(&event);
    game.play_at_random(&mut Dice(1), usize::MAX);
    event.post("/no-shows", json!({"round": 1})).ok();
    event.post("/announcements", json!({"text": "Round 2 at three"})).created();
    catch_up(&event);
    event.start(2);
    catch_up(&event);
}

#[test]
fn a_stream_ends_with_its_tournament() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    let stream = server.stranger().stream(&event.path("/stream")).unwrap();
    event.organiser.send("DELETE", &event.path(""), b"");
    assert_eq!(
        Value::from_iter(stream.map(|it| it["type"].clone())),
        json!(["snapshot", "deleted"])
    );
}

#[test]
fn an_entrant_is_told_of_a_table_until_they_have_joined_it() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "games_per_pairing": 2}));
    let id = event.enter_people(&server, 2).remove(0);
    let listen = || event.players[&id].stream("/v1/notices").unwrap();
    let early = listen();
    let games = event.start(1)[0]["games"].take();
    let told = |notice: Value| json!([notice["type"], notice["game"], notice["tournament"]]);
    let expected = [0, 1].map(|nth| json!(["invited", games[nth], event.id]));
    for stream in [early, listen()] {
        let heard: Vec<_> = stream.take(2).map(told).collect();
        assert!(expected.iter().all(|notice| heard.contains(notice)), "{heard:?}");
    }
    event.join(&json!(id), &games[0]).ok();
    assert_eq!(told(listen().next().unwrap()), expected[1]);
}

#[test]
fn a_round_is_announced_once_for_each_table_with_its_first_game() {
    let receiver = Receiver::accepting();
    let server = receiver.server();
    let mut event = Event::new(&server, json!({"rounds": 1, "games_per_pairing": 2}));
    let entrants = event.enter_people(&server, 5);
    let listen = |entrant: &str| event.players[entrant].stream("/v1/notices").unwrap();
    let mut early: HashMap<_, _> = entrants.iter().map(|it| (it.as_str(), listen(it))).collect();
    let mut tables = event.start(1);
    tables.retain(|table| items(&table["entrants"]).len() == 2);

    let bodies = receiver.all_from(&server);
    let of_type = |kind: &'static str| bodies.iter().filter(move |body| body["type"] == kind);
    assert_eq!(["round_started", "invited"].map(|kind| of_type(kind).count()), [2, 4]);
    for table in &tables {
        let game = &table["games"][0];
        let data =
            &of_type("round_started").find(|it| it["data"]["game"] == *game).unwrap()["data"];
        assert_eq!(json!([data["tournament"], data["round"]]), json!([event.id, 1]));
        for (seat, entrant) in items(&table["entrants"]).iter().map(text).enumerate() {
            let player = json!({"id": event.players[entrant].id, "seats": [seat]});
            assert!(items(&data["players"]).contains(&player));
            let expected = json!({
                "type": "round_started", "game": game, "seq": 0, "seats": [seat], "tournament": event.id, "round": 1,
            });
            for mut notices in [early.remove(entrant).unwrap(), listen(entrant)] {
                assert_eq!(notices.find(|it| it["type"] != "invited").unwrap(), expected);
            }
        }
    }
}
