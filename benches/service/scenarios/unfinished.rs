//! Memory, when a great many games have been begun and left.

use futures_util::future::join_all;

use super::Bench;
use crate::fupan::Storage;
use crate::load::MOVES_A_GAME;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit, with_commas};

const GAMES: usize = 100_000;
const CONNECTIONS: usize = 100;
const GAMES_A_PAIR: usize = 20;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let (storage, games) = (Storage::new(), bench.scaled(GAMES));
    let servers = [storage.serve()];
    let begin_games = async |_| {
        for _ in 0..games / CONNECTIONS / GAMES_A_PAIR {
            let mut pair = Pair::sign_up(&servers).await;
            for _ in 0..GAMES_A_PAIR {
                let mut race = pair.start_race(MOVES_A_GAME).await;
                pair.roll(&mut race).await;
            }
        }
    };
    join_all((0..CONNECTIONS).map(&begin_games)).await;
    let measure = format!("Peak memory with {} unfinished games", with_commas(games));
    vec![Row::new(measure, servers[0].peak_bytes(), Unit::Bytes).target(Target::Under(300e6))]
}
