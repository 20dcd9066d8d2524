//! Reading one game, as it stands or as it stood.

use fupan_engine::Viewer;
use uuid::Uuid;

use super::access::Access;
use super::view::GameView;
use super::{Game, Games, Visitor};
use crate::service::live::Written;
use crate::service::{Code, Result};

impl Games {
    pub async fn read(
        &self,
        id: Uuid,
        visitor: &Visitor,
        viewer: Option<Viewer>,
        at: Option<u32>,
    ) -> Result<GameView> {
        let access = self.visit(id, visitor, viewer).await?;
        let last = access.game.fold.seq();
        let at = at.unwrap_or(last);
        if at > last {
            return Err(
                Code::NotFound.because(format!("there is no entry {at}; the last is {last}"))
            );
        }
        self.view_at(access, viewer, at).await
    }

    pub(super) async fn view_at(
        &self,
        access: Access,
        viewer: Option<Viewer>,
        seq: u32,
    ) -> Result<GameView> {
        let latest = access.game.fold.clone();
        let then = if seq == latest.seq() {
            latest
        } else {
            self.blocking
                .run_sized(access.player, latest.plies_to(seq), move || latest.at(seq))
                .await?
        };
        GameView::new(access, viewer, then)
    }

    /// The answer to a player's write: the game as it now stands.
    pub(super) async fn reply(&self, written: Written, player: Uuid) -> Result<Game> {
        // Once an entry is on disk, no look-up may fail the request that logged it.
        let access = if written.logged {
            Access::assuming_embargo(written.game, player)
        } else {
            self.access(written.game, Some(player)).await?
        };
        Ok(GameView::latest(access)?.game_read_at(self.clock.now()))
    }

    /// The game as it stands, for a player who is known to be in it.
    pub(super) async fn latest(&self, id: Uuid, player: Uuid) -> Result<Game> {
        let game = self.live.get(id, Some(player)).await?;
        let access = self.access(game, Some(player)).await?;
        Ok(GameView::latest(access)?.game_read_at(self.clock.now()))
    }
}
