//! Keeping a clock from starting on a game's creator once they have gone away.
//!
//! It asks nothing new of clients: a creator is there for as long as they wait for the game in any of the
//! ways that the API has.

use std::collections::HashSet;
use std::time::Duration;

use fupan_record::Status;
use parking_lot::Mutex;
use uuid::Uuid;

use super::{Games, HEARTBEAT};
use crate::service::Result;
use crate::service::live::{GamePlan, LiveGame, PlannedSeat};
use crate::service::runtime::every;

const HERE_FOR_MS: i64 = 30_000;
/// Time enough for a client to create a game and then start following it.
const SHORTEST_GRACE_MS: i64 = 5_000;
/// The stored time is put off only once less than this is left. It must outlast a stream's heartbeat.
const RENEW_WITHIN_MS: i64 = 20_000;
const STORE_EVERY: Duration = Duration::from_secs(1);
/// With a day or more for a move, being away is how the game is played.
const CORRESPONDENCE_SECONDS: u32 = 24 * 60 * 60;

/// The players who have been heard from since the last were stored. So no read waits for a write.
#[derive(Default)]
pub struct Sightings(Mutex<HashSet<Uuid>>);

/// How long the creator of a new game is taken to be there, if nothing more is heard from them. `None` if
/// no clock could start on them.
pub(super) fn creators_grace_ms(plan: &GamePlan) -> Option<i64> {
    let first_seconds = plan.clock?.first_seconds();
    let is_quick = first_seconds < CORRESPONDENCE_SECONDS;
    let has_a_seat = plan.seats.iter().any(|seat| matches!(seat, PlannedSeat::Player { .. }));
    let awaits_a_guest = plan
        .seats
        .iter()
        .any(|seat| matches!(seat, PlannedSeat::Open | PlannedSeat::Invited { .. }));
    let first_move_ms = i64::from(first_seconds) * 1000;
    let grace_ms = (first_move_ms / 2).clamp(SHORTEST_GRACE_MS, HERE_FOR_MS);
    (is_quick && has_a_seat && awaits_a_guest).then_some(grace_ms)
}

impl Games {
    pub(super) fn note_sighting(&self, player: Uuid) {
        self.sightings.0.lock().insert(player);
    }

    /// For whoever reads or follows `game`.
    pub(super) fn note_watcher(&self, game: &LiveGame, player: Option<Uuid>) {
        if game.fold.status() == Status::Waiting && game.is_owner(player) {
            self.note_sighting(game.meta.owner);
        }
    }

    /// For as long as a long poll lasts. It never returns.
    pub(super) async fn keep_noting_watcher(&self, game: &LiveGame, player: Option<Uuid>) {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            self.note_watcher(game, player);
        }
    }

    pub(super) async fn is_creator_away(&self, game: &LiveGame) -> Result<bool> {
        let creator = game.meta.owner;
        let could_lose_time = game.fold.status() == Status::Waiting
            && game.fold.header().clock.is_some()
            && !game.seats_of(Some(creator)).is_empty();
        if !could_lose_time || self.sightings.0.lock().contains(&creator) {
            return Ok(false);
        }
        Ok(self.store.is_creator_away(game.id(), self.clock.now()).await?)
    }

    /// Never returns.
    pub(in crate::service) async fn run(&self) {
        every(STORE_EVERY, "waiting players were not noted", || self.store_sightings()).await;
    }

    pub(in crate::service) async fn store_sightings(&self) -> Result<()> {
        // They stay in memory until they are stored, so that at no time are they in neither.
        let players = Vec::from_iter(self.sightings.0.lock().iter().copied());
        let now = self.clock.now();
        let stale_before = now.plus(RENEW_WITHIN_MS);
        let stored = self
            .store
            .keep_creators_here(players.clone(), stale_before, now.plus(HERE_FOR_MS))
            .await;
        let mut sightings = self.sightings.0.lock();
        for player in players {
            sightings.remove(&player);
        }
        Ok(stored?)
    }
}
