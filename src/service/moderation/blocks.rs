//! Blocking. It keeps the two apart in both directions, and the blocked player is not told.

use std::sync::Arc;

use fupan_record::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Moderation, no_such_player};
use crate::service::accounts::Player;
use crate::service::{Code, Page, Result};

const MOST_BLOCKS: usize = 1000;

#[derive(Serialize, ToSchema)]
pub struct Block {
    pub player: Uuid,
    /// As their profile gives it.
    #[schema(required)]
    name: Option<String>,
    since: Timestamp,
}

impl Moderation {
    /// A repeat finishes whatever was cut short.
    pub async fn block(&self, blocker: &Arc<Player>, blocked: Uuid) -> Result<()> {
        if !self.store.has_player(blocked).await? {
            return Err(no_such_player());
        }
        let person = self.store.owner_of(blocked).await?.unwrap_or(blocked);
        if person == blocker.id {
            return Err(Code::InvalidAct.because("you cannot block yourself, or your own program"));
        }
        if self.store.teaches_pupil(person, blocker.id).await?
            || self.store.teaches_pupil(blocker.id, person).await?
        {
            return Err(Code::InvalidAct
                .because("a pupil and their teacher cannot block each other; report it instead"));
        }
        let blocks = self.store.blocks_by(blocker.id).await?;
        if blocks.iter().filter(|&&(player, _)| player != blocked).count() >= MOST_BLOCKS {
            return Err(
                Code::LimitReached.because(format!("you have blocked {MOST_BLOCKS} players"))
            );
        }
        self.store.insert_block(blocker.id, blocked, person, self.clock.now()).await?;
        for player in self.with_programs(blocker.id).await? {
            self.games.part_company(player).await?;
        }
        for subject in self.store.unanswered_invitations(blocker.id, person).await? {
            self.classes.refuse_invitation(subject, blocker).await?;
            self.tournaments.refuse_invitation(subject, blocker.id).await?;
        }
        Ok(())
    }

    pub async fn unblock(&self, blocker: Uuid, blocked: Uuid) -> Result<()> {
        Ok(self.store.delete_block(blocker, blocked).await?)
    }

    /// Newest first.
    pub async fn blocks(&self, blocker: Uuid) -> Result<Page<Block>> {
        let mut blocks = Vec::new();
        for (player, since) in self.store.blocks_by(blocker).await? {
            let name = self.accounts.name_as_known_to(player, blocker).await?;
            blocks.push(Block { player, name, since });
        }
        Ok(Page::whole(blocks))
    }
}
