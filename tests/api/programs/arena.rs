//! `fupan arena` with `exec:` seats. The programs are shell scripts.

use std::fs::{read_to_string, write};
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::support::*;

/// Plays each prompt's default, and adds what it reads to the file that it is given.
const PLAYS_THE_DEFAULT: &str = r#"while read -r line; do
    printf '%s\n' "$line" >>"$1"; rest=${line##*\"default\":}; echo "${rest%%\}*}}"
done"#;

/// A seat for `script`, whose one argument is the file `notes` in `folder`.
fn seat(folder: &Path, script: &str) -> String {
    let file = folder.join("my bot.sh");
    write(&file, script).unwrap();
    format!("exec:sh '{}' {}", file.display(), folder.join("notes").display())
}

fn notes(folder: &Path) -> String {
    read_to_string(folder.join("notes")).unwrap()
}

/// What the arena says of a program that fails in game 6.
fn failure(script: &str, flags: &[&str]) -> String {
    let folder = tempdir().unwrap();
    let seat = seat(folder.path(), script);
    let output = fupan(&[&["arena", "knight-race", &seat, "easy", "--first", "6"], flags].concat());
    assert_eq!(output.code, 1, "{}", output.text);
    output.text
}

#[test]
fn a_program_is_sent_what_a_server_sends_its_seat() {
    let server = Server::start();
    let ada = server.player("Ada");
    for (ruleset, bots) in [
        ("knight-race", "easy easy"),
        ("hidden-jungle", ""),
        ("hidden-jungle", "easy"),
        ("jungle", "normal"),
        ("sanguosha", "easy easy easy easy"),
    ] {
        let folder = tempdir().unwrap();
        let run = |script| {
            let seat = seat(folder.path(), script);
            let mut arguments = vec!["arena", ruleset, "--games", "1", &seat];
            arguments.extend(bots.split_whitespace());
            fupan(&arguments)
        };
        let complaint = run("exit").text;
        let seed = &complaint.split_once("with seed ").unwrap().1[..64];
        assert_eq!(run(PLAYS_THE_DEFAULT).code, 0);

        let mut request =
            new_game(ruleset, format!("me {bots}").trim(), json!({"practice": true, "seed": seed}));
        request["seats"][0]["auto_pass"] = json!(false);
        let game = Game::create(&ada, request);
        let sent: Vec<Value> = notes(folder.path()).lines().map(|it| it.parse().unwrap()).collect();
        for mut sent in sent.into_iter().take(8) {
            wait_until(|| game.seen_by(0)["seq"] == sent["seq"]);
            let whole = game.seen_by(0);
            let after = sent["seq"].as_u64().unwrap().checked_sub(1);
            let query = after.map_or(String::new(), |seq| format!("&after={seq}"));
            let mut stream = ada.stream(&game.path(&format!("/stream?as=0{query}"))).unwrap();
            // The chain covers the game's id and its times.
            sent["head"] = whole["head"].clone();
            assert_eq!(sent, stream.next().unwrap()["position"], "{ruleset}");
            assert!(sent.as_object().unwrap().iter().all(|(field, value)| whole[field] == *value));
            game.answer(0, &sent["prompt"]["id"], &sent["prompt"]["default"]).ok();
        }
    }
}

#[test]
fn programs_take_any_seats_and_are_scored_as_bots_are() {
    let folder = tempdir().unwrap();
    let program = seat(folder.path(), PLAYS_THE_DEFAULT);
    let output =
        fupan(&["arena", "knight-race", &program, "easy", &program, "--games", "6", "--calibrate"]);
    let wins =
        |line: &str| -> u32 { line.split_whitespace().nth_back(8).unwrap().parse().unwrap() };
    assert_eq!(output.text.lines().skip(1).take(3).map(wins).sum::<u32>(), 6, "{}", output.text);
    assert!(output.text.contains("promised"));
    for viewer in 0..3 {
        assert!(notes(folder.path()).contains(&format!(r#""viewer":{viewer}"#)));
    }
    assert_eq!(fupan(&["arena", "sanguosha", &program, "--campaign", "1", "--games", "1"]).code, 0);
}

#[test]
fn a_failure_is_named_with_the_way_to_see_it_again() {
    for (script, cause) in [
        ("exit 3", "ended before it answered (exit status: 3)"),
        ("exec >&-; sleep 600", "closed its standard output"),
        ("echo thinking", "not JSON"),
        (r#"echo '{"type":"advance"}'"#, r#"the offers are [{"type":"roll"}]"#),
        ("echo 7", "illegal move, `7`"),
        ("cat /dev/zero", "a line of more than 65536 bytes"),
    ] {
        let said = failure(script, &[]);
        assert!(said.contains(cause) && said.contains("game 6: exec:sh"), "{said}");
        assert!(said.contains("--first 6 --games 1"), "{said}");
    }
}

#[test]
fn a_program_that_stalls_or_floods_cannot_hang_the_arena() {
    let quick = ["--move-seconds", "0.2"];
    let stalled = failure(r#"echo '{"type":"roll"}'; yes noise >&2"#, &quick);
    assert!(stalled.contains("too slow") && stalled.lines().count() < 30, "{stalled}");
    let no_tiles = r#"{"tiles": {"wheel": []}}"#;
    let deaf =
        failure(r#"yes '{"type":"roll"}'"#, &[&quick[..], &["--options", no_tiles]].concat());
    assert!(deaf.contains("without reading"), "{deaf}");
}

#[test]
fn a_programs_text_cannot_steer_the_terminal() {
    let said =
        failure(r"printf 'one\n\033[2Jtwo\n' >&2; printf '\033[H\377\n'", &["--show-stderr"]);
    assert!(said.contains(r"| \u{1b}[2Jtwo") && said.contains("notes: one"), "{said}");
    assert!(!said.contains('\u{1b}'), "{said}");
}

#[test]
fn a_program_that_cannot_start_is_told_how_to_mend_it() {
    let folder = tempdir().unwrap();
    let script = folder.path().join("bot.py");
    write(&script, "#!/usr/bin/env python3\n").unwrap();
    for (seat, cause) in [
        (format!("exec:{}", script.display()), "not executable; run `chmod +x"),
        ("exec:./no-such-bot.py".into(), "there is no program"),
        ("exec:".into(), "a command must follow"),
        ("exec:sh 'open".into(), "not closed"),
        ("./bot.py".into(), "exec:COMMAND"),
    ] {
        let output = fupan(&["arena", "jungle", "easy", &seat]);
        assert!(output.code == 2 && output.text.contains(cause), "{output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_that_a_program_started_outlives_the_arena() {
    let plays = PLAYS_THE_DEFAULT.replace("$1", "/dev/null");
    let has_ended = |id: &str| {
        read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z "))
    };
    for (then, code) in [(plays.as_str(), 0), ("echo nonsense", 1), ("kill -INT $PPID", 130)] {
        let folder = tempdir().unwrap();
        let script = format!(r#"sleep 600 & echo "$$ $! $FUPAN_GAMES" >"$1"; {then}; wait"#);
        let ran = Command::new(Program::fupan().path)
            .args(["arena", "knight-race", &seat(folder.path(), &script), "easy"])
            .env("FUPAN_GAMES", "2")
            .output();
        assert_eq!(ran.unwrap().status.code(), Some(code));
        let noted = notes(folder.path());
        assert_eq!(noted.split_whitespace().count(), 2, "it is not given the arena's variables");
        wait_until(|| noted.split_whitespace().all(has_ended));
    }
}
