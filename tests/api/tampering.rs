//! Changing any one value of a replay makes it unsound. Reformatting it does not.

use ed25519_dalek::SigningKey;
use fupan::{Report, Verdict, Verifier};

use crate::support::*;

fn short_replays() -> [Value; 2] {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada 阿达"), server.player("Bo"));
    ["knight-race", "hidden-jungle"].map(|ruleset| {
        let mut game = Game::create(&ada, new_game(ruleset, "me open", json!({"max_moves": 6})));
        bo.post(&game.path("/join"), json!({"invite": game.invite(1), "entropy": "b0b0"})).ok();
        game.seats[1] = bo.clone();
        game.finish().parse().unwrap()
    })
}

fn report(file: impl AsRef<[u8]>) -> Report {
    Verifier::new().verify(file.as_ref()).unwrap()
}

/// The JSON pointer of every value that holds no other.
fn leaves(value: &Value, pointer: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    if children.is_empty() {
        vec![pointer]
    } else {
        children
            .into_iter()
            .flat_map(|(key, child)| leaves(child, format!("{pointer}/{key}")))
            .collect()
    }
}

fn changes_of(value: &Value) -> Vec<Value> {
    let mut changes = match value {
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Number(number) => {
            vec![json!(number.as_u64().unwrap() + 1), json!(number.to_string())]
        }
        Value::String(text) => {
            let digit = text.rfind(|c: char| c.is_ascii_digit()).unwrap_or(0);
            let mut changed = text.clone();
            changed.replace_range(
                digit..=digit,
                if text[digit..].starts_with('1') { "2" } else { "1" },
            );
            vec![json!(changed), json!(text.to_uppercase()), json!({ text: null })]
        }
        _ => vec![json!([0])],
    };
    changes.push(Value::Null);
    changes.retain(|change| change != value);
    changes
}

#[test]
fn every_single_value_is_covered() {
    let forger = SigningKey::from_bytes(&[9; 32]);
    for replay in short_replays() {
        assert!(report(forgery::signed(forgery::rechained(replay.clone()), &forger)).sound);
        for pointer in leaves(&replay, String::new()) {
            for change in changes_of(replay.pointer(&pointer).unwrap()) {
                // The next format is a known one, but not the one that these entries need.
                let later_version = pointer.ends_with("rules_version") && change.is_number();
                let mut changed = replay.clone();
                *changed.pointer_mut(&pointer).unwrap() = change;
                let found = report(changed.to_string());
                assert_eq!(
                    found.verdict,
                    if later_version { Verdict::Unsupported } else { Verdict::Unsound },
                    "{pointer}"
                );
                let entry = pointer
                    .strip_prefix("/entries/")
                    .map(|rest| rest.split('/').next().unwrap().parse().unwrap());
                assert!(entry.is_none() || found.first_bad_entry == entry, "{pointer}: {found:#?}");
                // Signing it again hides nothing but a change of name, which is outside the chain.
                if !pointer.starts_with("/names") && !pointer.starts_with("/signature") {
                    assert!(!report(forgery::signed(changed, &forger)).sound, "{pointer}");
                }
            }
        }
    }
}

#[test]
fn entries_dropped_swapped_repeated_or_cut_off_are_caught_even_when_signed_again() {
    let forger = SigningKey::from_bytes(&[9; 32]);
    let edits: [fn(&mut Vec<Value>, usize); 4] = [
        |entries, seq| _ = entries.remove(seq),
        |entries, seq| entries.swap(seq, seq + 1),
        |entries, seq| entries.insert(seq, entries[seq + 1].clone()),
        |entries, seq| entries.truncate(seq),
    ];
    for replay in short_replays() {
        for (seq, edit) in
            (0..items(&replay["entries"]).len() - 1).flat_map(|seq| edits.map(|edit| (seq, edit)))
        {
            let mut edited = replay.clone();
            edit(edited["entries"].as_array_mut().unwrap(), seq);
            assert_eq!(report(edited.to_string()).first_bad_entry, Some(seq as u32));
            for (place, entry) in edited["entries"].as_array_mut().unwrap().iter_mut().enumerate() {
                entry["seq"] = place.into();
            }
            assert_eq!(
                report(forgery::signed(forgery::rechained(edited), &forger)).verdict,
                Verdict::Unsound
            );
        }
    }
}

#[test]
fn the_holder_of_the_seed_and_key_cannot_log_an_illegal_move_or_choose_a_roll() {
    let forger = SigningKey::from_bytes(&[9; 32]);
    let [race, _] = short_replays();
    for (pointer, value) in [
        ("/entries/2/action/move/type", json!("advance")),
        ("/entries/2/happenings/0/value", json!(7)),
        ("/entries/2/action/seat", json!(1)),
    ] {
        let mut forged = race.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        let found = json!(report(forgery::signed(forgery::rechained(forged), &forger)));
        let failed: Vec<_> = items(&found["findings"])
            .iter()
            .filter(|it| it["result"] == "failed")
            .map(|it| json!([it["check"], it["entry"]]))
            .collect();
        assert_eq!(failed, [json!(["moves", 2])]);
    }
}

#[test]
fn reformatting_changes_nothing() {
    let [replay, _] = short_replays();
    let pretty = format!("{replay:#}").replace('\n', "\r\n");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{pretty}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for file in [
        serde_json_canonicalizer::to_vec(&replay).unwrap(),
        pretty
            .replace('阿', "\\u963F")
            .replace("\"roll\"", "\"\\u0072oll\"")
            .replace(": 100,", ": 1.0e2,")
            .into_bytes(),
        format!("\u{feff}{pretty}\r\n").into_bytes(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
    ] {
        assert!(report(file).sound);
    }
}

#[test]
fn a_signed_name_must_be_one_that_a_server_would_have_stored() {
    let [mut replay, _] = short_replays();
    for name in [format!("Ada{}", " ".repeat(1000)), "\r\nAda".into()] {
        replay["names"][0] = name.into();
        assert!(!report(forgery::signed(replay.clone(), &SigningKey::from_bytes(&[9; 32]))).sound);
    }
}
