//! The feed of ended games, for whatever must happen after every game: it is on disk, in order of ending,
//! and each reader has a stored cursor. So a reader misses no game, even if a server is killed.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

use crate::store::{EndedGame, FeedPosition, Store, StoreError};

const GAMES_A_READ: u32 = 256;
/// For games that end on a server which dies before it has read them.
const POLL_EVERY: Duration = Duration::from_secs(1);
/// Under load, endings gather for this long, so that one query reads many.
const PAUSE: Duration = Duration::from_millis(20);
/// Storing the cursor after every game would double the writes that an ending costs.
const STORE_CURSOR_EVERY: Duration = Duration::from_secs(1);

pub struct EndingFeed {
    store: Arc<Store>,
    ended_here: watch::Sender<()>,
}

/// How far a reader has got since its cursor was last stored.
struct Progress {
    unstored: Option<FeedPosition>,
    stored_at: Instant,
}

impl EndingFeed {
    pub fn new(store: &Arc<Store>) -> Arc<Self> {
        Arc::new(Self { store: store.clone(), ended_here: watch::Sender::new(()) })
    }

    /// Must be called before `read`. A reader that is new begins with the first game that ever ended.
    pub async fn register(&self, reader: &'static str) -> Result<(), StoreError> {
        self.store.ensure_cursor(reader).await
    }

    /// Gives `handle` each game as it ends, in order, and never returns.
    ///
    /// A game may be given twice: after a restart, or to two servers. If `handle` fails, it is given the
    /// same game again later. So it may fail only when the database does, and never because of the game.
    pub async fn read<Handled>(&self, reader: &'static str, handle: impl Fn(EndedGame) -> Handled)
    where
        Handled: Future<Output = Result<(), StoreError>>,
    {
        let mut ended_here = self.ended_here.subscribe();
        let mut progress = Progress { unstored: None, stored_at: Instant::now() };
        loop {
            if let Err(error) = self.catch_up(reader, &mut progress, &handle).await {
                tracing::warn!(reader, %error, "the feed of ended games was not read");
            }
            tokio::time::sleep(PAUSE).await;
            _ = tokio::time::timeout(POLL_EVERY, ended_here.changed()).await;
        }
    }

    pub(super) fn wake_readers(&self) {
        self.ended_here.send_replace(());
    }

    async fn catch_up<Handled>(
        &self,
        reader: &'static str,
        progress: &mut Progress,
        handle: &impl Fn(EndedGame) -> Handled,
    ) -> Result<(), StoreError>
    where
        Handled: Future<Output = Result<(), StoreError>>,
    {
        loop {
            let after = progress.unstored.unwrap_or_default();
            let games = self.store.unread_endings(reader, after, GAMES_A_READ).await?;
            for &game in &games {
                handle(game).await?;
                progress.unstored = Some(game.position);
            }
            if let Some(position) = progress.unstored
                && progress.stored_at.elapsed() >= STORE_CURSOR_EVERY
            {
                self.store.advance_cursor(reader, position).await?;
                *progress = Progress { unstored: None, stored_at: Instant::now() };
            }
            if games.len() < GAMES_A_READ as usize {
                return Ok(());
            }
        }
    }
}
