//! A signed move beside a plain one. The two loads take turns on one server.

use std::time::Instant;

use fupan_record::signing::sample::Keyring;
use fupan_record::signing::{Link, Statement};
use futures_util::future::join_all;
use serde_json::{Value, json};

use super::Bench;
use crate::fupan::Storage;
use crate::load::{GAMES_AT_ONCE, Hearing, Load, MOVES_A_GAME, Rounds};
use crate::pair::{Pair, race_request};
use crate::process::Process;
use crate::report::Target::UnderTimes;
use crate::report::{Row, Unit};
use crate::timings::Timings;

const PLAIN: &str = "a plain move";

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let mut plain_load = Load::warmed_up(&servers, Hearing::Replies).await;
    let (mut plain, mut signed) = (Timings::default(), Timings::default());
    while signed.elapsed < bench.seconds {
        signed.add(play_signed_round(&servers).await);
        plain.add(plain_load.play_round().await);
    }
    vec![
        Row::new("Server CPU for a signed move", signed.cpu_a_move(), Unit::Seconds)
            .beside(PLAIN, Ok(plain.cpu_a_move()))
            .target(UnderTimes(2.0)),
        Row::new("Signed race moves", signed.rate(), Unit::PerSecond)
            .beside(PLAIN, Ok(plain.rate())),
    ]
}

async fn play_signed_round(servers: &[Process; 1]) -> Timings {
    let pairs = Pair::sign_up_many(servers, GAMES_AT_ONCE).await;
    let mut races = join_all(pairs.into_iter().map(SignedRace::start)).await;
    Timings::of(servers, races.iter_mut().map(SignedRace::play)).await
}

struct SignedRace {
    pair: Pair,
    keyrings: [Keyring; 2],
    created: Value,
    /// The last reply, which has the `seq` and the `head` to sign over.
    latest: Value,
}

impl SignedRace {
    async fn start(mut pair: Pair) -> Self {
        let mut request = race_request(MOVES_A_GAME);
        request["signed"] = true.into();
        let created = pair.call(0, "/v1/games", Some(&request)).await;
        let keyrings = [0, 1].map(|number| Keyring::numbered(number, MOVES_A_GAME));
        let mut race = Self { pair, keyrings, latest: created.clone(), created };
        for seat in [0, 1] {
            let key = race.keyrings[seat].key().public_key();
            race.act(seat, "join", json!({}), |link| Statement::Join { key, link }).await;
        }
        for seat in [0, 1] {
            race.act(seat, "reveal", json!({}), |link| Statement::Reveal { link }).await;
        }
        race
    }

    async fn play(&mut self) -> Vec<f64> {
        let chosen = &json!({"type": "roll"});
        let mut latencies = Vec::with_capacity(MOVES_A_GAME);
        for (turn, prompt) in (0..MOVES_A_GAME).zip(1..) {
            let sent = Instant::now();
            let body = json!({"prompt": prompt, "move": chosen});
            self.act(turn % 2, "moves", body, |link| Statement::Move { prompt, chosen, link })
                .await;
            latencies.push(sent.elapsed().as_secs_f64());
        }
        latencies
    }

    async fn act<'a>(
        &mut self,
        seat: usize,
        route: &str,
        mut body: Value,
        statement: impl FnOnce(Link) -> Statement<'a>,
    ) {
        let id = self.created["id"].as_str().unwrap();
        let seen = self.latest["seq"].as_u64().unwrap() as u32;
        let head = self.latest["head"].as_str().unwrap().parse().unwrap();
        let keyring = &mut self.keyrings[seat];
        let statement = statement(keyring.next_link());
        body["proof"] = json!(keyring.prove_at(id.parse().unwrap(), seen, head, &statement));
        self.latest = self.pair.call(seat, &format!("/v1/games/{id}/{route}"), Some(&body)).await;
    }
}
