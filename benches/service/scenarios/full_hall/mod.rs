//! Two rounds of a large tournament of people, each of whom has the event's page open.

mod pages;
mod readers;
mod tables;

use std::collections::HashMap;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::sync::watch;

use self::tables::Table;
use super::Bench;
use crate::capped;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit, with_commas};
use crate::timings::percentile;

const ENTRANTS: usize = 1000;
const ROUNDS: usize = 2;
/// On average, between one move of a game and the next.
const PACE: Duration = Duration::from_secs(2);

/// Where the tournament is.
#[derive(Clone)]
struct Hall {
    address: String,
    path: String,
}

/// This needs `ulimit -n` to be above four times the number of entrants.
pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let server = capped::serve(&storage);
    let entrants = bench.scaled(ENTRANTS);
    let pace = if bench.small { PACE / 4 } else { PACE };
    let mut organiser = Pair::sign_up_at([server.address.as_str()]).await;
    // A track with no tiles, on which a game takes about a dozen rolls.
    let plan = json!({
        "name": "Open", "ruleset": "knight-race", "options": {"length": 24, "tiles": {}},
        "format": "swiss", "rounds": 5,
    });
    let created = organiser.call(0, "/v1/tournaments", Some(&plan)).await;
    let path = format!("/v1/tournaments/{}", text(&created["id"]));
    let hall = Hall { address: server.address.clone(), path };
    let tokens = enter_by_cards(&hall, &organiser.tokens[0], entrants).await;

    let (stop, must_stop) = watch::channel(false);
    let (opened, all_opened) = tokio::sync::oneshot::channel();
    let began_opening = Instant::now();
    let pages = in_background(&hall, &must_stop, async move |hall, must_stop| {
        pages::keep_open(&hall, entrants, opened, must_stop).await;
    });
    all_opened.await.unwrap();
    let opening = began_opening.elapsed();

    let readers = in_background(&hall, &must_stop, readers::read_until_stopped);
    let began = Instant::now();
    let meter = server.start_cpu_meter();
    let mut moves = Vec::new();
    let mut longest_start = Duration::ZERO;
    for round in 1..=ROUNDS {
        let starter = Instant::now();
        organiser.connect([server.address.as_str()]).await;
        organiser.call(0, &format!("{}/rounds", hall.path), Some(&json!({"number": round}))).await;
        longest_start = longest_start.max(starter.elapsed());
        let tables = tables_of(&hall, round, &tokens).await;
        assert_eq!(tables.len(), entrants / 2);
        moves.extend(join_all(tables.iter().map(|it| it.play(&hall, pace))).await.concat());
    }
    let cpu_a_second = meter.seconds() / began.elapsed().as_secs_f64();
    stop.send_replace(true);
    pages.join().unwrap();

    let within_target = |what: &str, times: &[f64]| {
        let measure = format!("p99 of {what} in a hall of {}", with_commas(entrants));
        Row::new(measure, percentile(times, 99), Unit::Seconds).target(Target::Under(0.05))
    };
    let reads = readers.join().unwrap();
    let mut rows: Vec<_> = reads.iter().map(|(what, times)| within_target(what, times)).collect();
    rows.extend([
        within_target("a move", &moves),
        Row::new("Opening all its pages at once", opening.as_secs_f64(), Unit::Seconds),
        Row::new("Starting one of its rounds, at most", longest_start.as_secs_f64(), Unit::Seconds),
        Row::new("The server's CPU in each second of play", cpu_a_second, Unit::Seconds),
        capped::peak_memory(&server, "in that hall"),
    ]);
    rows
}

/// Each kind of client has a thread, so that no time includes another kind's work.
fn in_background<T: Send + 'static>(
    hall: &Hall,
    must_stop: &watch::Receiver<bool>,
    work: impl AsyncFnOnce(Hall, watch::Receiver<bool>) -> T + Send + 'static,
) -> JoinHandle<T> {
    let hall = hall.clone();
    let must_stop = must_stop.clone();
    std::thread::spawn(move || crate::runtime().block_on(work(hall, must_stop)))
}

/// Gives each entrant's token, by their id.
async fn enter_by_cards(hall: &Hall, organiser: &str, count: usize) -> HashMap<String, String> {
    let mut connection = Connection::open(&hall.address).await;
    connection.upload_names(&format!("{}/roster", hall.path), organiser, count).await;
    let cards = connection.list(&format!("{}/cards?", hall.path), Some(organiser)).await;
    let mut tokens = HashMap::new();
    for card in cards {
        let request = json!({"code": card["code"]});
        let session = connection.call("/v1/sessions", None, Some(&request)).await;
        tokens.insert(text(&card["entrant"]).into(), text(&session["token"]).into());
    }
    tokens
}

async fn tables_of(hall: &Hall, round: usize, tokens: &HashMap<String, String>) -> Vec<Table> {
    let mut connection = Connection::open(&hall.address).await;
    let games = connection.list(&format!("{}/games?round={round}&", hall.path), None).await;
    let table = |game: &Value| Table {
        path: format!("/v1/games/{}", text(&game["id"])),
        tokens: [0, 1].map(|seat| tokens[text(&game["entrants"][seat])].clone()),
    };
    games.iter().map(table).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not text: {value}"))
}
