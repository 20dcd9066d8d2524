//! The reads that are timed.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::sync::watch;

use super::Hall;
use crate::bystander::waits_during;
use crate::connection::Connection;

const BETWEEN_READS: Duration = Duration::from_millis(100);
const READS: [(&str, &str); 3] = [
    ("reading the tournament", ""),
    ("a page of standings", "/standings?limit=100"),
    ("a page of games", "/games?limit=100"),
];

/// Gives what was read, with its times.
pub async fn read_until_stopped(
    hall: Hall,
    must_stop: watch::Receiver<bool>,
) -> Vec<(&'static str, Vec<f64>)> {
    let read = async |(what, suffix): (&'static str, &str)| {
        let mut connection = Connection::open(&hall.address).await;
        let path = format!("{}{suffix}", hall.path);
        let mut times = Vec::new();
        // The flag is never set if the scenario fails.
        while matches!(must_stop.has_changed(), Ok(false)) {
            let sent = Instant::now();
            assert_eq!(connection.send(&path, None, None).await.status, 200);
            times.extend(waits_during(sent.elapsed(), BETWEEN_READS));
            tokio::time::sleep(BETWEEN_READS).await;
        }
        (what, times)
    };
    join_all(READS.map(&read)).await
}
