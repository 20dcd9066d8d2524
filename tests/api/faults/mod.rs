//! The fault run: every ruleset is played while things go wrong, and then all that was acknowledged
//! is audited. Half the games are played and followed on sockets. `FUPAN_FAULT_KILLS` makes it longer,
//! and `FUPAN_FAULT_SEED` makes it another.
//!
//! The seed fixes the faults and their order, the moves and the dice. The scheduler decides what
//! each fault lands on.

mod audit;
mod device;
mod player;

use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use self::player::{Player, Tally};
use crate::support::*;

const PLAYERS: u64 = 6;
/// Between faults, play must get this much further.
const MOVES_BETWEEN: usize = 40;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |it| it.parse().unwrap())
}

/// Each round kills a server, and then has `also` do its worst.
fn run(mut server: Server, mut also: impl FnMut(&Server, &mut Dice, &Tally)) {
    let (seed, kills) = (setting("FUPAN_FAULT_SEED", 1), setting("FUPAN_FAULT_KILLS", 6));
    let (tally, mut dice) = (Tally::default(), Dice(seed));
    let mut players: Vec<_> =
        (0..PLAYERS).map(|nth| Player::new(&server, seed * PLAYERS + nth, &tally)).collect();
    std::thread::scope(|scope| {
        let _stop_even_on_a_panic = tally.stopper();
        for player in &mut players {
            scope.spawn(|| player.play());
        }
        let go_on = |dice: &mut Dice| {
            let target = tally.moves.load(SeqCst) + 1 + dice.below(2 * MOVES_BETWEEN);
            wait_until(|| tally.moves.load(SeqCst) >= target);
        };
        for _ in 0..kills {
            go_on(&mut dice);
            server.restart_one(dice.below(server.count()));
            go_on(&mut dice);
            also(&server, &mut dice, &tally);
        }
        go_on(&mut dice);
    });
    server.restart();
    let games: usize = players.iter().map(audit::audit).sum();
    let check = fupan(&["check", "--database", &server.database()]);
    assert!(check.code == 0 && check.text.contains(&format!("{games} games checked")), "{check:?}");
    assert!(tally.socket_moves.load(SeqCst) > 0);
    assert!(!server.log().contains("panicked"));
    println!("seed {seed}: {kills} kills, {games} games, {tally:?}");
}

/// Returns once some requests have been refused, or soon anyway, as everybody may be waiting for a bot.
fn let_it_bite(tally: &Tally) {
    let (target, began) = (tally.refusals.load(SeqCst) + 3, Instant::now());
    wait_until(|| tally.refusals.load(SeqCst) >= target || began.elapsed().as_millis() > 300);
}

fn fail_some_commits(server: &Server, tally: &Tally) {
    server.fail_commits();
    let_it_bite(tally);
    server.let_commits_pass();
}

#[test]
fn nothing_acknowledged_is_lost_or_doubled_by_kills_cuts_repeats_failed_commits_or_a_full_disk() {
    run(Server::on(Database::file()), |server, dice, tally| match dice.below(2) {
        #[cfg(target_os = "linux")]
        0 => {
            server.set_disk_full(true);
            let_it_bite(tally);
            server.set_disk_full(false);
        }
        _ => fail_some_commits(server, tally),
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nor_with_two_servers_when_one_is_killed_or_postgres_crashes() {
    let (cluster, mut round) = (Cluster::new(), 0);
    run(
        Server::on(Database::in_cluster(&cluster.control("start").unwrap())),
        |server, _, tally| {
            round += 1;
            match round % 3 {
                0 => fail_some_commits(server, tally),
                1 => {
                    let others = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
                              WHERE datname = current_database() AND pid <> pg_backend_pid()";
                    server.sql(others).unwrap();
                }
                _ => {
                    cluster.control("stop").unwrap();
                    std::thread::sleep(Duration::from_millis(200));
                    cluster.control("start").unwrap();
                }
            }
        },
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_503_while_reads_go_on_and_writes_come_back_by_themselves() {
    let mut server = Server::on(Database::file());
    let clock = json!({"clock": {"per_prompt_seconds": 3600, "on_timeout": "forfeit"}});
    let [cached, stored] =
        [json!({}), clock].map(|more| Game::start(&server, new_game("knight-race", "me me", more)));
    server.restart();
    let (before, roll) = (cached.seen_by(0), json!({"type": "roll"}));

    server.set_disk_full(true);
    for _again in 0..3 {
        cached.play(0, roll.clone()).refused(503, "overloaded");
        server.stranger().post("/v1/players", json!({"name": "Bo"})).refused(503, "overloaded");
        assert_eq!(cached.seen_by(0), before);
        // It is owed an entry for the restart, which has to wait.
        assert_eq!(stored.seen_by(0)["seq"], 0);
        assert_eq!(items(&cached.seats[0].get("/v1/games").ok()["items"]).len(), 1);
        server.stranger().get("/readyz").ok();
    }

    server.set_disk_full(false);
    assert_eq!(cached.play(0, roll).ok()["seq"], 1);
    assert_eq!(stored.events(0)[1]["happenings"][0]["type"], "outage");
}
