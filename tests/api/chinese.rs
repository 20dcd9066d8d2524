//! Refusals in Chinese. The translations are keyed by the server's sentences, so they are held to its source.

#[path = "../../src/http/phrasebook.rs"]
mod phrasebook;

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use regex::Regex;

use self::phrasebook::Phrasebook;
use crate::support::*;

/// The text of every file under `path` that is wanted, and is no test.
fn read_all(path: &Path, is_wanted: &dyn Fn(&str) -> bool) -> String {
    let name = path.file_name().unwrap().to_str().unwrap();
    if name.contains("tests") || name == "suite" {
        return String::new();
    }
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .map(|it| read_all(&it.unwrap().path(), is_wanted))
            .collect();
    }
    let text = if is_wanted(name) { std::fs::read_to_string(path).unwrap() } else { String::new() };
    format!("{}\n", text.split("#[cfg(test)]\nmod tests {").next().unwrap())
}

fn read(folder: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &is_wanted)
}

/// With each string on one line, and `'` for each quotation mark inside one.
fn rust_in(folders: &[&str]) -> String {
    let code: String = folders.iter().map(|it| read(it, |name| name.ends_with(".rs"))).collect();
    Regex::new(r"\\\n\s*").unwrap().replace_all(&code, "").replace("\\\"", "'")
}

fn phrases(is_wanted: impl Fn(&str) -> bool) -> String {
    read("src/http/chinese", is_wanted).replace('"', "'")
}

fn with_blanks_as(filler: &str, text: &str) -> String {
    Regex::new(r#"\{[^{}"\n]*\}"#).unwrap().replace_all(text, filler).into()
}

/// The strings that come just after any of `makers`.
fn sentences(code: &str, makers: &str) -> Vec<String> {
    let made = Regex::new(&format!(r#"(?:{makers})\s*(?:format!\(\s*)?"([^"]+)""#)).unwrap();
    made.captures_iter(code).map(|found| found[1].to_owned()).collect()
}

#[test]
fn every_refusal_in_the_source_has_its_chinese() {
    let of_errors = r"\.because\(|(?-u:\b)(?:Invalid(?:Options|Name|Ruling)?|Untimely|Full|CannotTakeBack|LimitReached|IllegalMove|invalid|untimely)\(";
    let of_the_server = r"let why =(?:\s*\|\|)?|forbid\(\s*\w+,|(?-u:\b)(?:refuse|full|no_such)\(";
    let mut refusals = sentences(&rust_in(&["src", "crates"]), of_errors);
    refusals.extend(sentences(&rust_in(&["src/http", "src/service"]), of_the_server));
    assert!(refusals.len() > 250, "{}", refusals.len());

    // Whatever fills a blank is taken to have its Chinese.
    let phrasebook = Phrasebook::new(&format!("{}7 => 7", phrases(|_| true)));
    let filled = with_blanks_as("7", &refusals.join("\n"));
    let lacking: BTreeSet<_> =
        filled.lines().filter(|it| phrasebook.translate(it).is_none()).collect();
    // That one is told only to the author of a game.
    assert_eq!(lacking, BTreeSet::from(["`Options` must be a struct with named fields"]));
}

#[test]
fn every_phrase_is_one_that_the_server_says() {
    let code = with_blanks_as("{}", &rust_in(&["src", "crates"]));
    let strings: HashSet<&str> = code.split('"').collect();
    let phrases = with_blanks_as("{}", &phrases(|name| name != "libraries.txt"));
    // The verifier joins two sentences there.
    let is_said = |english: &str| match english.find(", or else") {
        Some(at) => strings.contains(&english[..at]) && strings.contains(&english[at..]),
        None => strings.contains(english),
    };
    let unsaid: Vec<_> = phrasebook::lines(&phrases).filter(|(it, _)| !is_said(it)).collect();
    assert_eq!(unsaid, []);
}

#[test]
fn every_line_is_a_phrase_that_fills_only_the_blanks_that_it_has() {
    let text = phrases(|_| true);
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (blank, use_of_one) =
        (Regex::new(r"\{(…|cause)?\}").unwrap(), Regex::new(r"\$(\d)").unwrap());
    for line in lines {
        let (english, chinese) = line.split_once(" => ").expect(line);
        let blanks = blank.find_iter(english).count();
        assert_eq!(english.matches('{').count(), blanks, "{line}");
        let mut used = use_of_one.captures_iter(chinese).map(|it| it[1].parse::<usize>().unwrap());
        assert!(used.all(|number| (1..=blanks).contains(&number)), "{line}");
    }
}

#[test]
fn only_the_detail_follows_the_callers_language() {
    let server = Server::start();
    let ask = |language| server.stranger().with("accept-language", language).get("/v1/games");
    let english = server.stranger().get("/v1/games");
    for language in ["en", "fr", "*", "zh;q=0", "zh;q=0.5, en-GB", "no such language"] {
        let reply = ask(language);
        assert_eq!((&reply.text, reply.header("content-language")), (&english.text, "en"));
    }
    for language in ["zh", "zh-CN", "ZH-tw", "zh-Hant-HK", "fr, en;q=0.4, zh-Hans;q=0.5"] {
        let mut reply = ask(language);
        assert!(reply.refused(401, "unauthenticated").starts_with("需要带上"), "{language}");
        assert_eq!(reply.header("content-language"), "zh");
        assert_eq!(reply.header("www-authenticate"), "Bearer");
        reply.json["detail"] = english.json["detail"].clone();
        assert_eq!(reply.json, english.json);
    }
}

#[test]
fn a_cause_keeps_its_values_and_its_own_causes() {
    let server = Server::start();
    let ada = server.player("Ada").with("accept-language", "zh");
    let create = |request| ada.post("/v1/games", request);
    let setup = jungle_setup(&["c4 0 tiger", "c4 1 mouse"]);
    let crowded = new_game("hidden-jungle", "me", json!({"practice": true, "options": setup}));
    assert_eq!(create(crowded).refused(422, "invalid_options"), "setup 有误：c4 上有两枚棋子");
    assert_eq!(create(json!({})).refused(400, "malformed_request"), "填写的内容有误：缺少 ruleset");
    let odd = create(new_game("$1 {}", "me", json!({})));
    assert_eq!(odd.refused(422, "invalid_options"), "本服务器没有 \"$1 {}\" 这个游戏");
    assert_eq!(ada.get("/v1/nothing").refused(404, "not_found"), "没有这个接口，全部接口见 /docs");

    let wrong_method = ada.send("PUT", "/v1/rulesets", b"");
    assert_eq!(wrong_method.refused(405, "method_not_allowed"), "这个接口只接受 GET");
    assert_eq!(wrong_method.header("allow"), "GET");

    let game = Game::start(&server, new_game("jungle", "me open", json!({})));
    let early = game.seats[0].with("accept-language", "zh").get(&game.path("/replay"));
    assert_eq!(early.refused(409, "game_running"), "棋谱含有所有暗牌，所以要等到对局结束");

    let unlisted = ada.post("/v1/games", json!({"two words": 1})).refused(400, "malformed_request");
    assert!(unlisted.starts_with("填写的内容有误：in the body, "), "{unlisted}");
}

#[test]
fn a_reports_faults_are_translated() {
    let server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let renamed = game.finish().replace("Ada", "Eve");
    let reader = server.stranger().with("accept-language", "zh");
    let report = reader.send("POST", "/v1/replays/verify", renamed.as_bytes()).ok();
    let fault = items(&report["findings"]).iter().find(|it| it["result"] == "failed").unwrap();
    assert_eq!(fault["detail"], "签名与内容不符");
}
