//! The event's page on every phone. None has a token, and all have one address.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::{join, join_all};
use tokio::sync::{oneshot, watch};

use super::Hall;
use crate::connection::Connection;
use crate::dice::Dice;

/// The hall's screens and the organisers, who are sent every move.
const BOARDS: usize = 5;
const ONE_IN_THIS_MANY_SHOWS_STANDINGS: usize = 10;
const BETWEEN_STANDINGS_MS: usize = 5000;

pub async fn keep_open(
    hall: &Hall,
    count: usize,
    opened: oneshot::Sender<()>,
    mut must_stop: watch::Receiver<bool>,
) {
    let streams = join_all((0..count).map(|nth| open(hall, nth < BOARDS))).await;
    opened.send(()).unwrap();
    let changes = vec![Cell::new(0); count];
    let pages = streams.into_iter().zip(&changes).enumerate().map(|(nth, (stream, changes))| {
        let shows_standings = nth.is_multiple_of(ONE_IN_THIS_MANY_SHOWS_STANDINGS);
        join(listen(stream, changes), async move {
            if shows_standings {
                refresh_standings(hall, changes).await;
            }
        })
    });
    tokio::select! {
        _ = join_all(pages) => {}
        _ = must_stop.changed() => {}
    }
    assert!(changes.iter().all(|it| it.get() > 0), "a page heard of no change");
}

/// Returns once the page has the tournament, and its stream has begun.
async fn open(hall: &Hall, is_board: bool) -> Connection {
    let mut connection = Connection::open(&hall.address).await;
    assert_eq!(connection.send(&hall.path, None, None).await.status, 200);
    let path = format!("{}/stream?games={is_board}", hall.path);
    assert_eq!(connection.send(&path, None, None).await.status, 200);
    connection.skip_message().await;
    connection
}

async fn listen(mut stream: Connection, changes: &Cell<usize>) {
    loop {
        stream.skip_message().await;
        changes.set(changes.get() + 1);
    }
}

async fn refresh_standings(hall: &Hall, changes: &Cell<usize>) {
    let mut connection = Connection::open(&hall.address).await;
    let path = format!("{}/standings?limit=100", hall.path);
    let mut dice = Dice::new();
    let mut shown = None;
    loop {
        if shown.replace(changes.get()) != Some(changes.get()) {
            assert_eq!(connection.send(&path, None, None).await.status, 200);
        }
        let wait = BETWEEN_STANDINGS_MS / 2 + dice.below(BETWEEN_STANDINGS_MS);
        tokio::time::sleep(Duration::from_millis(wait as u64)).await;
    }
}
