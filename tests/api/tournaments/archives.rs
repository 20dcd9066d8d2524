//! Every way to doctor an archive is caught, and named.

use super::Event;
use crate::html::unpacked;
use crate::support::forgery::{hashed, key_of, signed};
use crate::support::*;

fn lines(archive: &str) -> Vec<Value> {
    archive.lines().map(|line| line.parse().unwrap()).collect()
}

fn file(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\r\n")).collect()
}

#[track_caller]
fn first_fault(lines: &[Value]) -> Value {
    let output = verify(file(lines), &["--json"]);
    assert_eq!(output.code, 1, "{output:?}");
    output.text.parse::<Value>().unwrap()["faults"][0].take()
}

#[test]
fn a_changed_move_a_dropped_or_extra_game_and_a_swapped_result_are_each_named() {
    let server = Server::start();
    let [event, other] = [(); 2].map(|()| {
        let event = Event::new(&server, json!({"rounds": 1}));
        event.enter_bots(4);
        event.run();
        event
    });
    let (sound, key) = (lines(&event.archive()), key_of(&server));
    let (round, replay, seal) = (sound.len() - 4, sound.len() - 2, sound.len() - 1);
    let game = &sound[replay]["header"]["id"];
    assert_eq!(verify(format!("\u{feff}{}\n", file(&sound)), &[]).code, 0);
    let doctored = |change: &dyn Fn(&mut Vec<Value>)| {
        let mut copy = sound.clone();
        change(&mut copy);
        first_fault(&copy)
    };
    let says =
        |fault: Value, words: &str| assert!(text(&fault["detail"]).contains(words), "{fault}");

    let moved = doctored(&|it| {
        it[replay]["entries"][2]["action"]["move"] = json!({"type": "swap", "with": 9})
    });
    assert_eq!(json!([moved["game"], moved["entry"]]), json!([game, 2]));
    let dropped = doctored(&|it| _ = it.remove(replay));
    assert_eq!(dropped["game"], *game);
    says(dropped, "missing");
    says(doctored(&|it| it.insert(replay, sound[replay].clone())), "twice");
    says(doctored(&|it| it.insert(replay, lines(&other.archive()).remove(replay))), "never paired");
    says(doctored(&|it| _ = it.pop()), "cut short");
    says(doctored(&|it| it[round]["by"] = json!(other.organiser.id)), "hash chain");

    // Not even the holder of the server's key can change who won.
    let swapped = doctored(&|it| {
        let loser = 1 - it[replay]["outcome"]["winners"][0].as_u64().unwrap();
        it[replay]["outcome"]["winners"] = json!([loser]);
        it[replay] = signed(it[replay].clone(), &key).parse().unwrap();
    });
    assert_eq!(swapped["game"], *game);
    let promoted = |it: &mut Vec<Value>| it[seal]["standings"].as_array_mut().unwrap().swap(0, 3);
    says(doctored(&promoted), "signature");
    let resealed = doctored(&|it| {
        promoted(it);
        it[seal] = signed(it[seal].clone(), &key).parse().unwrap();
    });
    says(resealed, "row 1 of the standings");

    let mut later = sound.clone();
    later[0]["format_version"] = json!(4);
    assert_eq!(verify(file(&later), &[]).code, 2);
    let mut later = sound.clone();
    later[1]["act"]["plan"]["rules_version"] = json!(99);
    assert_eq!(verify(file(&later), &[]).code, 1);
    later[1]["head"] = json!(hex::encode([0; 32]));
    later[1]["head"] = json!(hashed("tournament", &later[1]));
    assert_eq!(verify(file(&later), &[]).code, 2);
}

#[test]
fn a_history_that_was_rewritten_and_signed_again_is_caught_by_a_receipt() {
    let mut server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "options": {}}));
    for name in ["Ada", "Bo"] {
        event.enter(server.player(name));
    }
    let game = event.sit_down(&event.start(1)[0]);
    game.play_at_random(&mut Dice(1), 4);
    let (path, receipt) =
        (server.file("receipt.json"), game.seats[0].get(&game.path("/receipt")).text);
    std::fs::write(&path, &receipt).unwrap();

    server.kill();
    server.tamper("DELETE FROM entries WHERE seq > 2; UPDATE progress SET seq = 2");
    server.restart();
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    assert_eq!(verify(event.archive(), &[]).code, 0);
    let exposed = verify(event.archive(), &["--receipt", path.to_str().unwrap()]);
    assert!(
        exposed.code == 1 && exposed.text.contains(&game.id) && exposed.text.contains("receipt"),
        "{exposed:?}"
    );
    assert_eq!(
        event.organiser.send("POST", &event.path("/receipts/verify"), receipt.as_bytes()).ok()["agrees"],
        false
    );
}

#[test]
fn the_archives_page_holds_it_and_pictures_of_every_game() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1}));
    let page = |event: &Event| server.stranger().get(&event.path("/archive.html"));
    assert_eq!(unpacked(&page(&event).text, "fupan-file"), event.archive());
    event.enter_people(&server, 4);
    let tables = event.start(1);
    page(&event).refused(409, "game_running");
    let games: Vec<_> = tables.iter().map(|table| event.sit_down(table)).collect();
    games.iter().for_each(|game| _ = game.finish());
    wait_until(|| event.get("")["status"] == "finished");

    let page = page(&event).text;
    assert_eq!(unpacked(&page, "fupan-file"), event.archive());
    for game in games {
        assert!(unpacked(&page, &format!("fupan-pictures-{}", game.id)).contains("positions"));
    }
}
