//! Playing the bots' seats. A game has at most one task for them, which lasts while a bot is awaited.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use fupan_record::Fold;
use fupan_record::bots::Turn;
use parking_lot::Mutex;
use tokio::time::Instant;
use uuid::Uuid;

use super::cache::Slot;
use super::{Decision, LiveGame, LiveGames, RETRY_AFTER_MS};
use crate::service::runtime::FairQueue;
use crate::service::{Code, Result};

/// With people seated, a bot takes at least this long. An easy choice takes far less, so the delay of
/// an answer does not tell whether the bot had a card to answer with.
const SHORTEST_THINK: Duration = Duration::from_millis(60);

pub struct BotTurns {
    /// The games that have a task.
    playing: Mutex<HashSet<Uuid>>,
    queue: FairQueue,
}

impl BotTurns {
    pub fn new() -> Self {
        Self { playing: Mutex::default(), queue: FairQueue::new() }
    }

    pub fn game_count(&self) -> usize {
        self.playing.lock().len()
    }

    pub fn are_playing(&self, game: Uuid) -> bool {
        self.playing.lock().contains(&game)
    }
}

impl LiveGames {
    pub(super) fn wake_bots(self: &Arc<Self>, id: Uuid, fold: &Fold) {
        if !fold.awaited_bots().is_empty() && self.bots.playing.lock().insert(id) {
            let live = self.clone();
            tokio::spawn(async move { live.shutdown.unless_stopping(live.play_bots(id)).await });
        }
    }

    async fn play_bots(self: &Arc<Self>, id: Uuid) {
        let slot = self.cache.slot(id);
        let mut is_first_turn = true;
        while let Some(game) = self.next_turn_or_finish(&slot, is_first_turn).await {
            match self.play_turn(&game).await {
                Ok(()) => is_first_turn = false,
                Err(error) if error.code == Code::Overloaded => {
                    tokio::time::sleep(Duration::from_millis(RETRY_AFTER_MS as u64)).await;
                }
                Err(error) => {
                    tracing::error!(game = %id, code = ?error.code, "a bot could not move");
                    self.bots.playing.lock().remove(&id);
                    return;
                }
            }
        }
    }

    /// The game, if this task should play a turn in it. If not, the task is marked as finished. Both are
    /// done under the game's lock, or a move in between would find a task that was about to leave.
    async fn next_turn_or_finish(
        &self,
        slot: &Arc<Slot>,
        is_first_turn: bool,
    ) -> Option<Arc<LiveGame>> {
        let _lock = slot.lock.lock().await;
        let mut game = slot.current();
        // A new game is not in memory yet.
        if game.is_none() && is_first_turn {
            game = self.get_locked(slot, None).await.ok();
        }
        let must_return_later = match game {
            Some(game) if game.fold.awaited_bots().is_empty() => false,
            // This task keeps the game in memory, and makes it grow.
            Some(game) if !self.memory.has_room_for(game.size()) => true,
            Some(game) if game.written_here || is_first_turn => return Some(game),
            // It was read from disk meanwhile. With several servers, the one that wrote it plays on.
            Some(_) => self.cluster.policy().takeover_after_ms.is_none(),
            None => true,
        };
        if must_return_later {
            self.timers.set(slot.id, Some(self.clock.now().plus(RETRY_AFTER_MS)));
        }
        self.bots.playing.lock().remove(&slot.id);
        None
    }

    async fn play_turn(self: &Arc<Self>, game: &LiveGame) -> Result<()> {
        let Some(turn) = Turn::next(&game.fold) else { return Ok(()) };
        let seat = turn.seat;
        let prompt = turn.prompt;
        let person = game.fold.occupants().iter().find_map(|occupant| occupant.player);
        let permit = self.bots.queue.acquire(person.unwrap_or(game.meta.owner)).await;
        let began = Instant::now();
        let action = permit.run(|| turn.think()).await?;
        if person.is_some() {
            tokio::time::sleep_until(began + SHORTEST_THINK).await;
        }
        let decide = move |game: &LiveGame| {
            let is_still_asked =
                game.fold.prompt_of(seat) == Some(prompt) && !game.fold.is_paused();
            Ok(if is_still_asked { Decision::Log(action.clone()) } else { Decision::Unchanged })
        };
        self.write(game.id(), None, decide).await?;
        Ok(())
    }
}
