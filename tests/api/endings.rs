//! The feed of ended games. It has no route, so these read it from the database.

use crate::support::*;

pub const UNREAD: &str =
    "SELECT count(DISTINCT number) FROM endings, feed_cursors WHERE number > position";

/// The ids of the games that `table` has a row for, in order of `column`.
pub fn games_in(server: &Server, table: &str, column: &str) -> Vec<String> {
    let rows = format!("FROM {table} t JOIN games g ON g.number = t.game ORDER BY t.{column}");
    let id = |hex: String| hex.parse::<uuid::Uuid>().unwrap().to_string();
    server.blobs("g.id", &rows).into_iter().map(id).collect()
}

pub fn feed(server: &Server) -> Vec<String> {
    games_in(server, "endings", "number")
}

fn race(player: &Client) -> Game {
    Game::create(player, new_game("knight-race", "me me", json!({})))
}

fn resign(game: &Game) -> Reply {
    game.seats[0].post(&game.path("/resign"), json!({"seat": 0}))
}

#[test]
fn each_game_that_ends_here_is_on_the_feed_once_in_order_of_ending() {
    let server = Server::start();
    let ada = server.player("Ada");
    let [played_out, resigned, unfinished] = [(); 3].map(|()| race(&ada));
    let called_off = Game::create(&ada, new_game("jungle", "me open", json!({})));
    for _repeat in 0..2 {
        ada.post(&called_off.path("/abort"), json!({})).ok();
        resign(&resigned).ok();
    }
    let replay = played_out.finish();
    ada.post(&resigned.path("/auto-pass"), json!({"enabled": true})).ok();
    ada.post("/v1/replays", replay.parse().unwrap()).created();
    unfinished.play_at_random(&mut Dice(1), 2);
    assert_eq!(feed(&server), [called_off.id, resigned.id, played_out.id]);
    wait_until(|| server.sql(UNREAD).unwrap() == ["0"]);
}

#[test]
fn games_that_end_in_one_batch_are_all_on_the_feed() {
    let server = Server::start();
    let ada = server.player("Ada");
    let games: Vec<_> = (0..24).map(|_| race(&ada)).collect();
    // Each is resigned twice at once, so that with two servers some writes lose a race.
    at_once(2 * games.len(), |nth| resign(&games[nth / 2]).ok());
    let mut fed = feed(&server);
    let mut ended: Vec<_> = games.into_iter().map(|game| game.id).collect();
    fed.sort();
    ended.sort();
    assert_eq!(fed, ended);
}

#[test]
fn an_ending_that_is_not_committed_is_not_on_the_feed() {
    let server = Server::start();
    let game = race(&server.player("Ada"));
    server.fail_commits();
    resign(&game).refused(503, "overloaded");
    assert!(feed(&server).is_empty());
    server.let_commits_pass();
    resign(&game).ok();
    assert_eq!(feed(&server), [game.id]);
}

#[test]
fn a_rebuild_puts_missing_games_where_every_reader_will_come_to_them() {
    let mut server = Server::start();
    let ada = server.player("Ada");
    let [reopened, kept, lost, _unfinished] = [(); 4].map(|()| race(&ada));
    for game in [&reopened, &kept, &lost] {
        resign(game).ok();
    }
    ada.post("/v1/replays", kept.replay().parse().unwrap()).created();
    wait_until(|| server.sql(UNREAD).unwrap() == ["0"]);
    server.kill();
    server.tamper(
        "DELETE FROM endings WHERE game = 3; DELETE FROM entries WHERE game = 1 AND seq > 0",
    );

    let rebuild = ["check", "--rebuild", "--trust-logs", "--database", &server.database()];
    assert_eq!(fupan(&rebuild).code, 0);
    assert_eq!(feed(&server), [kept.id, lost.id]);
    assert_eq!(server.sql(UNREAD).unwrap(), ["1"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn no_ending_appears_on_the_feed_before_an_earlier_one_has_committed() {
    let server = Server::on(postgres());
    let ada = server.player("Ada");
    let [slow, quick] = [0, 1].map(|nth| race(&ada.at(nth)));
    let stall = "CREATE TABLE gate (open INT);
        CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            WHILE NOT EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.01); END LOOP; RETURN NULL;
        END $$;
        CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON endings INITIALLY DEFERRED
        FOR EACH ROW WHEN (NEW.game = 1) EXECUTE FUNCTION stall()";
    server.sql(stall).unwrap();
    let is_waiting_on = |event: &str| {
        let query = format!(
            "SELECT 'yes' FROM pg_stat_activity WHERE datname = current_database() AND wait_event = '{event}'"
        );
        !server.sql(&query).unwrap().is_empty()
    };
    let seen_meanwhile = std::thread::scope(|scope| {
        scope.spawn(|| resign(&slow).ok());
        wait_until(|| is_waiting_on("PgSleep"));
        scope.spawn(|| resign(&quick).ok());
        wait_until(|| is_waiting_on("advisory") || !feed(&server).is_empty());
        let seen = feed(&server);
        server.sql("INSERT INTO gate VALUES (1)").unwrap();
        seen
    });
    assert!(seen_meanwhile.is_empty());
    assert_eq!(feed(&server), [slow.id, quick.id]);
}
