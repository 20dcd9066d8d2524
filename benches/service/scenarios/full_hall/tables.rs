//! Two people who come to their table, and play at a person's pace.

use std::time::{Duration, Instant};

use futures_util::future::join;
use serde_json::json;

use super::Hall;
use crate::connection::Connection;
use crate::dice::Dice;

pub struct Table {
    /// The game's.
    pub path: String,
    /// By seat.
    pub tokens: [String; 2],
}

impl Table {
    /// Plays the game to its end, and gives the time that each move took.
    pub async fn play(&self, hall: &Hall, pace: Duration) -> Vec<f64> {
        let mut dice = Dice::new();
        let mut about = |time: Duration| time / 2 + time * dice.below(1000) as u32 / 1000;
        tokio::time::sleep(about(2 * pace)).await;
        let mut connection = Connection::open(&hall.address).await;
        let mut position = json!(null);
        for token in &self.tokens {
            let path = format!("{}/join", self.path);
            position = connection.call(&path, Some(token), Some(&json!({}))).await;
        }
        let moves = async {
            let mut times = Vec::new();
            while let Some(seat) = position["waiting_for"][0].as_u64() {
                tokio::time::sleep(about(pace)).await;
                let roll = json!({"prompt": times.len() + 1, "move": {"type": "roll"}});
                let path = format!("{}/moves", self.path);
                let token = &self.tokens[seat as usize];
                let sent = Instant::now();
                position = connection.call(&path, Some(token), Some(&roll)).await;
                times.push(sent.elapsed().as_secs_f64());
            }
            assert_eq!(position["status"], "finished");
            times
        };
        join(moves, join(self.follow(hall, 0), self.follow(hall, 1))).await.0
    }

    /// Each player's own page follows the game.
    async fn follow(&self, hall: &Hall, seat: usize) {
        let mut stream = Connection::open(&hall.address).await;
        let path = format!("{}/stream", self.path);
        assert_eq!(stream.send(&path, Some(&self.tokens[seat]), None).await.status, 200);
        stream.skip_chunks().await;
    }
}
