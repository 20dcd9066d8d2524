//! Single HTML files. `web/tests/offline.test.js` opens them in a browser.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::*;

/// What the element with this id holds.
pub fn unpacked(page: &str, id: &str) -> String {
    let tag = format!(r#"<script id="{id}" type="application/gzip">"#);
    let (_, rest) = page.split_once(&tag).unwrap_or_else(|| panic!("the page has no {id}"));
    let packed = BASE64_STANDARD.decode(rest.split_once('<').unwrap().0).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    text
}

/// As `web/app/offline/changes.js` does it.
fn apply(value: &mut Value, change: &Value) {
    match (value, change) {
        (_, Value::Null) => {}
        (value, Value::Array(whole)) if whole.len() == 1 => *value = whole[0].clone(),
        (Value::Array(list), Value::Array(splice)) => {
            let [start, count] = [0, 1].map(|place| splice[place].as_u64().unwrap() as usize);
            list.splice(start..start + count, splice[2..].iter().cloned());
        }
        (value, changes) => {
            for (key, change) in changes.as_object().unwrap() {
                apply(value.pointer_mut(&format!("/{key}")).unwrap(), change);
            }
        }
    }
}

fn page_of(contents: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    fupan(&["html", file.path().to_str().unwrap()])
}

#[test]
fn a_page_holds_the_replay_and_what_each_viewer_saw() {
    let server = Server::start();
    let name = "</script><!--<b>";
    let ada = server.player(name);
    let game = Game::create(&ada, new_game("sanguosha", "me me me", json!({})));
    game.play_at_random(&mut Dice(1), 3);
    ada.get(&game.path("/replay.html")).refused(409, "game_running");
    let replay = game.finish();
    server.stranger().get(&game.path("/replay.html")).refused(404, "not_found");

    let reply = ada.get(&game.path("/replay.html"));
    assert!(reply.header("content-disposition").starts_with("attachment"));
    let page = reply.text;
    assert!(!page.contains(name) && page.contains("default-src 'none'"));
    assert_eq!(unpacked(&page, "fupan-file"), replay);
    assert!(page_of(&replay).text == page, "the command makes another page than the server");

    let replay: Value = replay.parse().unwrap();
    let pictures = unpacked(&page, &format!("fupan-pictures-{}", game.id));
    let frames: Vec<Value> = pictures.lines().map(|line| line.parse().unwrap()).collect();
    let entries = items(&replay["entries"]);
    for (column, viewer) in [(1, "1"), (3, "public"), (4, "all")] {
        let events = ada.get(&game.path(&format!("/events?as={viewer}&limit=1000"))).ok();
        let mut view = Value::Null;
        for (seq, frame) in (entries.len() - frames.len()..).zip(&frames) {
            let mut told = entries[seq]["happenings"].clone();
            apply(&mut told, &frame["told"][column]);
            apply(&mut view, &frame["views"][column]);
            if let Some(event) = events["items"].get(seq) {
                assert_eq!(told, event["happenings"]);
            }
            if seq % 40 == 0 || seq + 1 == entries.len() {
                let query = format!("?as={viewer}&at={seq}");
                assert_eq!(view, ada.get(&game.path(&query)).ok()["view"], "{query}");
            }
        }
    }
}

#[test]
fn the_page_of_a_five_seat_game_is_under_a_megabyte() {
    let replay = std::fs::read_to_string(format!("{GOLDEN}/sanguosha-1-identity.json")).unwrap();
    assert_eq!(items(&replay.parse::<Value>().unwrap()["names"]).len(), 5);
    let page = page_of(&replay).text;
    assert!(page.contains("<script id=\"fupan-pictures-") && page.len() < 1_000_000);
}

#[test]
fn only_a_sound_file_gets_a_page() {
    for name in ["knight-race-1.json", "archives/knockout-1.jsonl"] {
        let file = std::fs::read_to_string(format!("{GOLDEN}/{name}")).unwrap();
        assert_eq!(unpacked(&page_of(&file).text, "fupan-file"), file);
        let refused = page_of(&file.replacen(r#""prompt":1"#, r#""prompt":7"#, 1));
        assert!(refused.code == 1 && refused.text.contains("NOT SOUND"), "{refused:?}");
    }
    assert_eq!(page_of("{}").code, 2);
}

#[test]
fn the_checker_is_the_same_everywhere_and_has_no_game_in_it() {
    let checker = fupan(&["checker"]).text;
    assert!(Server::start().stranger().get("/fupan-checker.html").text == checker);
    assert!(!checker.contains(r#"type="application/gzip""#));
}
