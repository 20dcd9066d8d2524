//! Playing the bots' seats. A game has at most one task for them, which lasts while one is awaited.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;
use uuid::Uuid;

use crate::bots::Turn;
use crate::record::Fold;
use crate::service::live::timers::RETRY_AFTER_MS;
use crate::service::live::write::Decision;
use crate::service::runtime::fair_queue::Lanes;
use crate::service::{Code, Live, Result, Service};

/// With people seated, no bot answers sooner than this after it begins to think. Answering a demand
/// takes a thousandth of that, with or without the card.
const PACE: Duration = Duration::from_millis(60);

pub struct Bots {
    at_work: Mutex<HashSet<Uuid>>,
    lanes: Lanes,
}

impl Bots {
    pub fn new() -> Self {
        Self { at_work: Mutex::default(), lanes: Lanes::new() }
    }

    pub fn count(&self) -> usize {
        self.at_work.lock().len()
    }

    pub fn are_at_work_on(&self, game: Uuid) -> bool {
        self.at_work.lock().contains(&game)
    }
}

impl Service {
    /// Called whenever a game has been stored or attended to, which includes once after a restart.
    pub(in crate::service) fn wake_bots(self: &Arc<Self>, id: Uuid, fold: &Fold) {
        if !fold.awaited_bots().is_empty() && self.bots.at_work.lock().insert(id) {
            let service = self.clone();
            tokio::spawn(async move { service.unless_stopping(service.play_bots(id)).await });
        }
    }

    async fn play_bots(self: &Arc<Self>, id: Uuid) {
        let (slot, mut has_tried) = (self.cache.slot(id), false);
        loop {
            // Under the game's lock, so that no move can fall between looking and leaving.
            let turn = slot.turn.lock().await;
            // Once another server has moved, the bots are its to play.
            let live = slot.current().filter(|live| {
                !live.fold.awaited_bots().is_empty() && (live.written_here || !has_tried)
            });
            let Some(live) = live else {
                // It was dropped from memory meanwhile, and no other server will see to it.
                let is_ours = |it: Arc<Live>| {
                    self.store.sharing().is_none() && !it.fold.awaited_bots().is_empty()
                };
                if slot.current().is_none_or(is_ours) {
                    self.agenda.set(id, Some(self.clock.now().plus(RETRY_AFTER_MS)));
                }
                self.bots.at_work.lock().remove(&id);
                return;
            };
            drop(turn);
            match self.play_bot(&live).await {
                Ok(()) => has_tried = true,
                Err(error) if error.code == Code::Overloaded => {
                    tokio::time::sleep(Duration::from_millis(RETRY_AFTER_MS as u64)).await;
                }
                Err(error) => {
                    tracing::error!(game = %id, code = ?error.code, "a bot could not move");
                    self.bots.at_work.lock().remove(&id);
                    return;
                }
            }
        }
    }

    async fn play_bot(self: &Arc<Self>, live: &Live) -> Result<()> {
        let Some(turn) = Turn::next(&live.fold) else { return Ok(()) };
        let (seat, prompt) = (turn.seat, turn.prompt);
        let person = live.fold.sitters().iter().find_map(|sitter| sitter.player);
        let place = self.bots.lanes.queue(person.unwrap_or(live.roster.owner)).await;
        let began = Instant::now();
        let action = place.run(|| turn.think()).await?;
        if person.is_some() {
            tokio::time::sleep_until(began + PACE).await;
        }
        let decide = move |live: &Live| {
            let still_asked = live.fold.prompt_of(seat) == Some(prompt) && !live.fold.is_paused();
            Ok(if still_asked { Decision::Log(action.clone()) } else { Decision::Leave })
        };
        self.write(live.roster.id, None, decide).await.map(drop)
    }
}
