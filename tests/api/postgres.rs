//! PostgreSQL as it is really run: behind a pooler, over a poor network, and with a standby.

use std::process::{Child, Command, Stdio};

use sqlx::{Connection, Executor, PgConnection};

use crate::support::*;

/// The host and port in a URL.
fn address_in(url: &str) -> String {
    url.split_once('@').unwrap().1.split_once('/').unwrap().0.into()
}

/// One server, which reaches `store` at another address.
fn serve_through(mut store: Database, address: &str) -> Server {
    store.location = store.location.replace(&address_in(&store.location), address);
    Server::stopped(store, 1, &["--rate-limit", "off"]).started()
}

fn timed_race(server: &Server) -> Game {
    let more = json!({"options": {"length": 10_000, "tiles": {}}, "clock": {"bank_seconds": 3600}});
    Game::start(server, new_game("knight-race", "me me", more))
}

/// Prompts are numbered from 1, one for each roll.
fn roll(game: &Game, prompt: u32) -> Reply {
    game.answer(0, &json!(prompt), &json!({"type": "roll"}))
}

fn rolls_in(game: &Game) -> usize {
    let events = game.events(0);
    let happenings = events.iter().flat_map(|event| items(&event["happenings"]));
    happenings.filter(|happening| happening["type"] == "rolled").count()
}

fn readiness(server: &Server) -> u16 {
    server.stranger().get("/readyz").status
}

struct PgBouncer(Child);

impl Drop for PgBouncer {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn behind_pgbouncer_it_starts_and_its_commits_are_still_synchronous() {
    let store = postgres();
    let name = store.location.rsplit_once('/').unwrap().1;
    store.sql(&format!("ALTER DATABASE {name} SET synchronous_commit = off")).unwrap();
    let cluster = address_in(&store.location);
    let (host, cluster_port) = cluster.split_once(':').unwrap();
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let settings = store.beside("pgbouncer.ini");
    let text = format!(
        "[databases]\n* = host={host} port={cluster_port} user=fupan\n[pgbouncer]\n\
         listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
    );
    std::fs::write(&settings, text).unwrap();
    let mut command = Command::new("/usr/sbin/pgbouncer");
    // It refuses to run as root.
    if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
        command.args(["--user", "nobody"]);
    }
    let _pooler = PgBouncer(command.arg(&settings).stderr(Stdio::null()).spawn().unwrap());
    let address = format!("127.0.0.1:{port}");
    wait_until(|| std::net::TcpStream::connect(&address).is_ok());

    let mut server = serve_through(store, &address);
    let check = "CREATE FUNCTION synced() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN \
            ASSERT current_setting('synchronous_commit') = 'on'; RETURN NULL; END $$; \
        CREATE TRIGGER synced AFTER INSERT ON entries EXECUTE FUNCTION synced()";
    server.sql(check).unwrap();
    let game = timed_race(&server);
    roll(&game, 1).ok();
    server.restart();
    roll(&game, 2).ok();
    assert_eq!(rolls_in(&game), 2);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn when_the_network_falls_silent_nothing_hangs_and_play_comes_back() {
    let store = postgres();
    let cluster = address_in(&store.location);
    let relay = Relay::to(&cluster);
    let mut server = serve_through(store, &relay.address);
    let game = timed_race(&server);
    roll(&game, 1).ok();

    relay.fall_silent();
    let requests: [&(dyn Fn() -> Reply + Sync); 3] =
        [&|| roll(&game, 2), &|| game.seats[0].get("/v1/games"), &|| {
            server.stranger().get("/readyz")
        }];
    for reply in at_once(requests.len(), |nth| requests[nth]()) {
        reply.refused(503, "overloaded");
    }

    relay.lead_to(&cluster);
    wait_until(|| roll(&game, 2).status == 200);
    wait_until(|| readiness(&server) == 200);
    assert_eq!(rolls_in(&game), 2);

    relay.fall_silent();
    #[cfg(unix)]
    assert!(server.terminate());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_failover_to_a_synchronous_standby_loses_no_move() {
    let (primary, standby) = (Cluster::new(), Cluster::new());
    let primary_url = primary.control("start").unwrap();
    let store = Database::in_cluster(&primary_url);
    standby.control_with("follow", &[&primary_url]).unwrap();
    let standby_url = standby.control("start").unwrap();
    store.sql("ALTER SYSTEM SET synchronous_standby_names = '*'").unwrap();
    store.sql("SELECT pg_reload_conf()::text").unwrap();
    wait_until(|| store.sql("SELECT sync_state FROM pg_stat_replication").unwrap() == ["sync"]);
    let relay = Relay::to(&address_in(&primary_url));
    let server = serve_through(store, &relay.address);
    let game = timed_race(&server);
    (1..=5).for_each(|prompt| _ = roll(&game, prompt).ok());

    primary.control("stop").unwrap();
    relay.lead_to(&address_in(&standby_url));
    roll(&game, 6).refused(503, "overloaded");
    assert_eq!(readiness(&server), 503);
    assert!(server.log().contains("is a standby"));

    standby.control("promote").unwrap();
    wait_until(|| roll(&game, 6).status == 200);
    wait_until(|| readiness(&server) == 200);
    assert_eq!(rolls_in(&game), 6);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_the_database_is_read_only_the_server_is_unready_and_afterwards_it_writes_again() {
    let server = Server::stopped(postgres(), 1, &[]).started();
    let game = timed_race(&server);
    let name = server.database().rsplit_once('/').unwrap().1.to_owned();
    let set_read_only = |setting| {
        let alter = format!("ALTER DATABASE {name} SET default_transaction_read_only = {setting}");
        server.sql(&format!("BEGIN READ WRITE; {alter}; COMMIT")).unwrap();
    };
    set_read_only("on");
    let reconnect = "SELECT pg_terminate_backend(pid)::text FROM pg_stat_activity \
        WHERE datname = current_database() AND pid <> pg_backend_pid()";
    server.sql(reconnect).unwrap();
    wait_until(|| server.stranger().get("/readyz").text.contains("not taking writes"));
    roll(&game, 1).refused(503, "overloaded");
    game.seen_by(0);

    set_read_only("off");
    wait_until(|| roll(&game, 1).status == 200);
    wait_until(|| readiness(&server) == 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_locked_table_leaves_no_backend_behind() {
    let server = Server::stopped(postgres(), 1, &[]).started();
    let game = timed_race(&server);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut locker = runtime.block_on(PgConnection::connect(&server.database())).unwrap();
    runtime.block_on(locker.execute("BEGIN; LOCK TABLE entries")).unwrap();

    roll(&game, 1).refused(503, "overloaded");
    let abandoned = "SELECT query FROM pg_stat_activity WHERE datname = current_database() \
        AND wait_event_type = 'Lock' AND query_start < now() - interval '9.9 seconds'";
    wait_until(|| server.sql(abandoned).unwrap().is_empty());
    assert!(server.log().contains("statement timeout"), "{}", server.log());

    runtime.block_on(locker.execute("ROLLBACK")).unwrap();
    wait_until(|| roll(&game, 1).status == 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_narrow_encoding_is_refused_in_a_new_database_and_fails_only_its_own_write_in_an_old_one() {
    let cluster = std::env::var("FUPAN_TEST_POSTGRES").unwrap();
    let store = Database::in_cluster_with(&cluster, "ENCODING 'LATIN1' TEMPLATE template0");
    let refusal = fupan(&["serve", "--listen", "127.0.0.1:0", "--database", &store.location]);
    assert!(refusal.code == 2 && refusal.text.contains("ENCODING 'UTF8'"), "{refusal:?}");

    // As a release that did not check would have left it.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/migrations/postgres");
        let migrator = sqlx::migrate::Migrator::new(std::path::Path::new(folder)).await.unwrap();
        let mut connection = PgConnection::connect(&store.location).await.unwrap();
        migrator.run_to(1, &mut connection).await.unwrap();
    });
    let server = Server::on(store);
    let sign_up = |nth: usize| {
        server.stranger().post("/v1/players", json!({"name": (["Zoë", "张伟"][nth % 2])}))
    };
    for (nth, reply) in at_once(24, sign_up).into_iter().enumerate() {
        if nth % 2 == 0 {
            reply.created();
        } else {
            assert!(reply.refused(400, "malformed_request").contains("encoding"));
        }
    }
}
