//! A timed match has a ready check, and a seat is confirmed when its player is told of the game. So no
//! clock starts on somebody who has just gone away.

use fupan_record::{AbortReason, Action, Status};
use uuid::Uuid;

use super::{Queue, QueueStatus};
use crate::service::accounts::Player;
use crate::service::damage::unless_damaged;
use crate::service::live::{Decision, LiveGame};
use crate::service::{Code, Result};
use crate::store::Search;

pub const CONFIRM_WITHIN_MS: i64 = 15_000;
const SETTLED_AT_ONCE: u32 = 256;

impl Queue {
    /// Confirms the player's seat if that is still to do, and says where their search then stands.
    pub(super) async fn confirm(&self, id: Uuid, player: &Player) -> Result<QueueStatus> {
        let mut game = self.live.get(id, Some(player.id)).await?;
        let unconfirmed = game.fold.asked() & game.fold.seats_of(player.id);
        if game.fold.status() == Status::Waiting && !unconfirmed.is_empty() {
            game = match self.games.confirm_seat(id, player).await {
                Ok(written) => written.game,
                Err(error) if error.code == Code::GameOver => return Ok(QueueStatus::Searching),
                // One of them has just blocked another, so the match will be called off.
                Err(error) if error.code == Code::CannotMeet => game,
                Err(error) => return Err(error),
            };
        }
        Ok(match game.fold.status() {
            Status::Waiting => QueueStatus::Confirming,
            _ if game.fold.game().is_none() => QueueStatus::Searching,
            _ => QueueStatus::Matched,
        })
    }

    /// For a player who no longer wants it. A game that has begun stands.
    pub(super) async fn call_off_match_of(&self, search: &Search) -> Result<()> {
        if let Some(game) = search.game {
            self.call_off_unless_begun(game, Some(search.player)).await?;
        }
        Ok(())
    }

    /// Calls off each match that was not confirmed in time, and lets its players search on.
    pub(super) async fn settle_matches(&self) -> Result<()> {
        let games = self.store.matches_to_settle(self.clock.now(), SETTLED_AT_ONCE).await?;
        if games.is_empty() {
            return Ok(());
        }
        let mut called_off = Vec::new();
        for &game in &games {
            if self.call_off_unless_begun(game, None).await? {
                called_off.push(game);
            }
        }
        Ok(self.store.settle_matches(&games, &called_off).await?)
    }

    /// Returns whether the game is now one that will never be played.
    async fn call_off_unless_begun(&self, id: Uuid, by: Option<Uuid>) -> Result<bool> {
        let decide = move |game: &LiveGame| {
            Ok(match game.fold.status() {
                Status::Waiting => {
                    Decision::Log(Action::Abort { reason: AbortReason::CalledOff, by })
                }
                _ => Decision::Unchanged,
            })
        };
        let written = unless_damaged(self.live.write(id, None, decide).await)?;
        Ok(written.is_none_or(|it| it.game.fold.game().is_none()))
    }
}
