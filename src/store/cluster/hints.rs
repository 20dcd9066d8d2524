//! Telling other servers, by `NOTIFY`, that it is worth looking. A hint may be lost, so nothing
//! depends on one but how soon a stream is woken.

use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::{PgConnectOptions, PgListener};
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::store::StoreError;
use crate::store::db::lazy_pool;

const CHANNEL: &str = "fupan";
const QUEUE_LENGTH: usize = 8192;
/// A payload holds 8,000 bytes.
const HINTS_A_MESSAGE: usize = 200;
/// Under load, hints gather for this long.
const PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub enum Hint {
    Game(Uuid),
    /// Some game waits for this player.
    Player(Uuid),
}

impl Hint {
    fn write(self) -> String {
        match self {
            Self::Game(id) => format!(" g{}", id.simple()),
            Self::Player(id) => format!(" p{}", id.simple()),
        }
    }

    fn read(word: &str) -> Option<Self> {
        match word.split_at_checked(1)? {
            ("g", id) => id.parse().ok().map(Self::Game),
            ("p", id) => id.parse().ok().map(Self::Player),
            _ => None,
        }
    }
}

pub struct Hints {
    outgoing: mpsc::Sender<Hint>,
    /// One connection to send, and one to listen.
    pool: PgPool,
    /// It begins each message, so that a server can pass over its own.
    sender: String,
}

impl Hints {
    pub(super) fn spawn(options: &PgConnectOptions, server: Uuid) -> Self {
        let (outgoing, queue) = mpsc::channel(QUEUE_LENGTH);
        let pool = lazy_pool(options, 2);
        let sender = server.to_string();
        tokio::spawn(send_all(pool.clone(), sender.clone(), queue));
        Self { outgoing, pool, sender }
    }

    pub fn send(&self, hint: Hint) {
        _ = self.outgoing.try_send(hint);
    }

    /// Passes on other servers' hints, until the connection fails.
    pub async fn listen(&self, mut on_hint: impl FnMut(Hint)) -> Result<(), StoreError> {
        let mut listener = PgListener::connect_with(&self.pool).await?;
        listener.listen(CHANNEL).await?;
        while let Some(message) = listener.try_recv().await? {
            if !message.payload().starts_with(&self.sender) {
                message.payload().split(' ').filter_map(Hint::read).for_each(&mut on_hint);
            }
        }
        Ok(())
    }
}

/// Not in the writer's transaction, where `NOTIFY` would make all servers commit one at a time.
async fn send_all(pool: PgPool, sender: String, mut queue: mpsc::Receiver<Hint>) {
    let mut hints = Vec::new();
    while queue.recv_many(&mut hints, HINTS_A_MESSAGE).await > 0 {
        let mut message = sender.clone();
        message.extend(hints.drain(..).map(Hint::write));
        _ = sqlx::query("SELECT pg_notify($1, $2)")
            .bind(CHANNEL)
            .bind(message)
            .execute(&pool)
            .await;
        if queue.len() < HINTS_A_MESSAGE {
            tokio::time::sleep(PAUSE).await;
        }
    }
}
