//! Who is in a game's lobby just now, so that a client need not start a clock on somebody who is away.

use fupan_engine::Seat;
use fupan_record::Status;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Games;
use crate::service::Result;

const PRESENT_FOR_MS: i64 = 5000;

#[derive(Serialize, ToSchema)]
pub struct Presence {
    /// The seats whose players have said in the last five seconds that they are here. Empty once play has begun.
    present: Vec<Seat>,
}

impl Games {
    pub async fn note_presence(&self, id: Uuid, player: Uuid) -> Result<Presence> {
        let game = self.live.get(id, Some(player)).await?;
        game.require_member(player, "say that they are here")?;
        self.note_watcher(&game, Some(player));
        if game.fold.status() != Status::Waiting {
            return Ok(Presence { present: Vec::new() });
        }
        let now = self.clock.now();
        self.store.note_presence_in(game.number, player, now).await?;
        let present = self.store.seats_seen_since(game.number, now.plus(-PRESENT_FOR_MS)).await?;
        Ok(Presence { present: present.to_vec() })
    }
}
