//! Every seed must reach its harness's deepest checks, or the fuzzers would test little.

use std::path::Path;

use serde_json::Value;

fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    paths.map(|path| (path.display().to_string(), std::fs::read(path).unwrap())).collect()
}

/// A `.jsonl` or `.lines` file in `fuzz/seeds` holds a seed a line.
fn assert_seeds_go_deep(target: &str, harness: fn(&[u8]) -> bool) {
    for (name, file) in files(&format!("fuzz/seeds/{target}")) {
        let has_many = name.ends_with(".jsonl") || name.ends_with(".lines");
        let divides = |&byte: &u8| byte == b'\n' && has_many;
        for (line, seed) in (1..).zip(file.split(divides)).filter(|(_, seed)| !seed.is_empty()) {
            assert!(harness(seed), "{name}:{line}");
            harness(&seed[..seed.len() / 2]);
        }
    }
}

#[test]
fn replays() {
    assert_seeds_go_deep("replay", super::replay);
    for (name, file) in files("tests/golden") {
        let mut script: Value = serde_json::from_slice(&file).unwrap();
        script.as_object_mut().unwrap().remove("signature");
        assert!(super::replay(&file) && super::replay(script.to_string().as_bytes()), "{name}");
    }
}

#[test]
fn archives() {
    assert_seeds_go_deep("archive", super::archive);
    for (name, file) in files("tests/golden/archives") {
        let lines = str::from_utf8(&file).unwrap().trim().replace('\n', ",");
        assert!(super::archive(&file) && super::archive(format!("[{lines}]").as_bytes()), "{name}");
    }
}

#[test]
fn moves() {
    assert_seeds_go_deep("moves", super::moves);
}

#[test]
fn setups() {
    assert_seeds_go_deep("setup", super::setup);
}

#[test]
fn rosters() {
    assert_seeds_go_deep("roster", super::roster);
}

#[test]
fn sockets() {
    assert_seeds_go_deep("socket", super::socket);
}

#[test]
fn proofs() {
    assert_seeds_go_deep("proofs", super::proofs);
}

#[test]
fn id_tokens() {
    assert_seeds_go_deep("id_token", super::id_token);
}

#[test]
fn texts() {
    assert_seeds_go_deep("texts", super::texts);
}
