//! What a server meets on a real machine: monitors, low limits, long reads and Ctrl-C.

use std::io::{Read, Write};

use sqlx::{Connection, Executor, SqliteConnection};

use crate::support::*;

/// The whole reply, as it came.
fn head(server: &Server, path: &str) -> String {
    let mut connection = std::net::TcpStream::connect(server.address()).unwrap();
    write!(connection, "HEAD {path} HTTP/1.1\r\nHost: fupan\r\nConnection: close\r\n\r\n").unwrap();
    let mut reply = String::new();
    connection.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn head_is_answered_as_get_is_but_with_no_body() {
    let server = Server::start();
    for path in ["/", "/docs", "/app/main.js", "/healthz", "/readyz", "/v1/rulesets"] {
        let reply = head(&server, path);
        let length = server.stranger().get(path).text.len();
        assert!(reply.starts_with("HTTP/1.1 200") && reply.ends_with("\r\n\r\n"), "{reply}");
        assert!(reply.contains(&format!("content-length: {length}\r\n")), "{reply}");
    }
    assert!(head(&server, "/v1/games").starts_with("HTTP/1.1 401"));
    for endless in ["/v1/notices", "/v1/socket"] {
        assert!(head(&server, endless).starts_with("HTTP/1.1 405"));
    }
}

#[test]
fn retry_after_is_the_real_wait() {
    let server = Server::with(&[]);
    let guess = |_| {
        server.stranger().post("/v1/sessions", json!({"username": "bo", "password": "a guess"}))
    };
    let refusals = (0..200).map(guess).filter(|reply| reply.status == 429).take(20);
    let waits: Vec<u32> = refusals.map(|it| it.header("retry-after").parse().unwrap()).collect();
    // One password may be tried every ten seconds.
    assert!((2..=10).contains(waits.iter().max().unwrap()), "{waits:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_limit_on_open_files_is_raised() {
    use std::io::BufRead;
    use std::process::{Command, Stdio};

    let store = Database::file();
    let script = r#"ulimit -Sn 256; exec "$0" serve --listen 127.0.0.1:0 --database "$1""#;
    let mut command = Command::new("sh");
    command.args(["-c", script, &Program::fupan().path, &store.location]);
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut output = std::io::BufReader::new(process.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", process.id())).unwrap();
    process.kill().unwrap();
    process.wait().unwrap();

    let line = limits.lines().find(|line| line.starts_with("Max open files")).unwrap();
    let numbers: Vec<u64> = line.split_whitespace().filter_map(|it| it.parse().ok()).collect();
    assert_eq!(numbers[0], numbers[1].min(65_536), "{line}");
}

#[test]
fn a_server_that_cannot_store_its_heartbeat_starts_and_holds_the_clocks() {
    let mut server = Server::on(Database::file());
    let clock = json!({"clock": {"bank_seconds": 3600}});
    let game = Game::start(&server, new_game("knight-race", "me me", clock));
    server.kill();
    let refuse = "UPDATE installation SET heartbeat = heartbeat - 6000; \
        CREATE TRIGGER full_disk BEFORE UPDATE ON installation BEGIN SELECT RAISE(ROLLBACK, 'full'); END";
    server.sql(refuse).unwrap();
    server.restart();
    assert_eq!(game.seen_by(0)["seq"], 0);
    game.play(0, json!({"type": "roll"})).refused(503, "overloaded");

    server.sql("DROP TRIGGER full_disk").unwrap();
    game.play(0, json!({"type": "roll"})).ok();
    assert_eq!(game.events(0)[1]["happenings"][0]["type"], "outage");
}

#[test]
fn the_write_ahead_log_shrinks_again_after_it_has_grown() {
    let server = Server::on(Database::file());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut other = runtime.block_on(SqliteConnection::connect(&server.database())).unwrap();
    let grow = "CREATE TABLE ballast AS SELECT zeroblob(20000000); PRAGMA wal_checkpoint(FULL)";
    runtime.block_on(other.execute(grow)).unwrap();
    let size = || std::fs::metadata(server.file("fupan.db-wal")).unwrap().len();
    assert!(size() > 20_000_000);
    wait_until(|| {
        server.player("Ada");
        size() <= 16 << 20
    });
}

#[test]
#[cfg(unix)]
fn a_backup_that_is_stopped_leaves_nothing_behind() {
    use std::process::{Command, Stdio};

    let mut server = Server::on(Database::file());
    server.kill();
    // Enough that the backup is still at work when the signal comes.
    server.sql("CREATE TABLE ballast AS SELECT zeroblob(100000000)").unwrap();
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let files = || std::fs::read_dir(&folder).unwrap().count();
        let mut command = Command::new(Program::fupan().path);
        command.args(["backup", "--database", &server.database()]).arg(folder.path().join("copy"));
        let mut backup = command.stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| files() > 0);
        let kill = format!("kill -{signal} {}", backup.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        // On a busy machine it may have finished first, and then there is just the backup.
        let has_finished = backup.wait().unwrap().success();
        assert_eq!(folder.path().join("copy").exists(), has_finished);
        assert_eq!(files(), usize::from(has_finished));
    }
}

#[test]
fn a_copy_that_is_killed_is_not_taken_for_an_installation() {
    use std::process::Command;

    let mut server = Server::on(Database::file());
    server.player("Ada");
    server.kill();
    // Enough that the copy is still at work when it is killed.
    let ballast = "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 100000) \
                   INSERT INTO feed_cursors SELECT 'ballast' || i, 0 FROM n";
    server.sql(ballast).unwrap();
    let target = Database::new();
    let copy = ["copy", "--from", &server.database(), "--to", &target.location];
    let mut copying = Command::new(Program::fupan().path).args(copy).spawn().unwrap();
    wait_until(|| target.sql("SELECT 'made' FROM installation").is_ok());
    copying.kill().unwrap();
    copying.wait().unwrap();

    for command in [&["check"][..], &["serve", "--listen", "127.0.0.1:0"]] {
        let refusal = fupan(&[command, &["--database", &target.location]].concat());
        assert!(refusal.code == 2 && refusal.text.contains("has not finished"), "{refusal:?}");
    }
    server.sql("DELETE FROM feed_cursors WHERE reader LIKE 'ballast%'").unwrap();
    assert_eq!(fupan(&copy).code, 0);
    assert_eq!(target.sql("SELECT name FROM players").unwrap(), ["Ada"]);
    assert!(fupan(&copy).text.contains("is not empty"));
    assert_eq!(fupan(&["check", "--database", &target.location]).code, 0);
}

#[test]
fn a_used_connection_outlasts_one_that_never_sent_a_request() {
    let server = Server::on(Database::file());
    let connect = || std::net::TcpStream::connect(server.address()).unwrap();
    let reply = |mut connection: &std::net::TcpStream| {
        let mut reply = [0; 4096];
        let length = connection.read(&mut reply).unwrap();
        String::from_utf8_lossy(&reply[..length]).into_owned()
    };
    let ask = |mut connection: &std::net::TcpStream| {
        connection.write_all(b"HEAD /healthz HTTP/1.1\r\nHost: fupan\r\n\r\n").unwrap();
        assert!(reply(connection).starts_with("HTTP/1.1 200"));
    };
    let used = connect();
    ask(&used);
    // By default actix would close both after five seconds, by a clock that ticks twice a second.
    std::thread::sleep(std::time::Duration::from_millis(600));
    assert!(reply(&connect()).starts_with("HTTP/1.1 408"));
    ask(&used);
}
