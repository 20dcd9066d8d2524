//! Telling other servers, by `NOTIFY`, that it is worth looking. A hint may be lost, so nothing
//! depends on one but how soon a stream is woken.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::store::StoreError;
use crate::store::db::postgres::{LONGEST_SILENCE, Pool, Purpose};
use crate::store::db::within;

const CHANNEL: &str = "fupan";
const QUEUE_LENGTH: usize = 8192;
/// A payload holds 8,000 bytes.
const HINTS_A_MESSAGE: usize = 200;
/// Under load, hints gather for this long.
const PAUSE: Duration = Duration::from_millis(5);
/// An idle server sends an empty message this often. It hears its own, so silence means a fault.
const LONGEST_QUIET: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub enum Hint {
    Game(Uuid),
    /// Some game waits for this player, or one of theirs has ended.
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
    options: Arc<PgConnectOptions>,
    /// It begins each message, so that a server can pass over its own.
    sender: String,
}

impl Hints {
    pub(super) fn spawn(options: &Arc<PgConnectOptions>, server: Uuid) -> Self {
        let (outgoing, queue) = mpsc::channel(QUEUE_LENGTH);
        let pool = Pool::new(options, Purpose::Reading, 1);
        let sender = server.to_string();
        tokio::spawn(send_all(pool, sender.clone(), queue));
        Self { outgoing, options: options.clone(), sender }
    }

    pub fn send(&self, hint: Hint) {
        _ = self.outgoing.try_send(hint);
    }

    /// Passes on other servers' hints, until the connection fails.
    pub async fn listen(&self, mut on_hint: impl FnMut(Hint)) -> Result<(), StoreError> {
        // A pool of its own each time, as a silent connection would never leave a shared one.
        let options = PgConnectOptions::clone(&self.options);
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
        let mut listener = within(LONGEST_SILENCE, PgListener::connect_with(&pool)).await?;
        listener.eager_reconnect(false);
        within(LONGEST_SILENCE, listener.listen(CHANNEL)).await?;
        while let Some(message) = within(LONGEST_SILENCE, listener.try_recv()).await? {
            if !message.payload().starts_with(&self.sender) {
                message.payload().split(' ').filter_map(Hint::read).for_each(&mut on_hint);
            }
        }
        Ok(())
    }
}

/// Not in the writer's transaction, where `NOTIFY` would make all servers commit one at a time.
async fn send_all(pool: Pool, sender: String, mut queue: mpsc::Receiver<Hint>) {
    let mut hints = Vec::new();
    loop {
        let received = queue.recv_many(&mut hints, HINTS_A_MESSAGE);
        let has_closed = tokio::time::timeout(LONGEST_QUIET, received).await == Ok(0);
        if has_closed {
            return;
        }
        let mut message = sender.clone();
        message.extend(hints.drain(..).map(Hint::write));
        let sent = pool.run(&message, |connection, message| {
            let notify = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(message);
            Box::pin(notify.execute(connection))
        });
        _ = sent.await;
        if queue.len() < HINTS_A_MESSAGE {
            tokio::time::sleep(PAUSE).await;
        }
    }
}
