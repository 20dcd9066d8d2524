//! Viewing links. A member has at most one for a game, so asking twice makes no second.

use std::sync::Arc;

use uuid::Uuid;

use crate::record::Hex;
use crate::service::{Code, Page, Result, Service, random_bytes};
use crate::store::{GameNumber, Link};

impl Service {
    pub async fn make_link(&self, id: Uuid, maker: Uuid) -> Result<Link> {
        let game = self.linkable(id, maker).await?;
        let link = Link {
            id: Uuid::new_v4(),
            link: Hex(random_bytes()),
            maker,
            created_at: self.clock.now(),
        };
        self.store.insert_link(game, &link).await?;
        let stored = self.store.links(game).await?.into_iter().find(|link| link.maker == maker);
        stored.ok_or_else(|| Code::NotFound.because("the link was revoked as it was made"))
    }

    pub async fn links(&self, id: Uuid, player: Uuid) -> Result<Page<Link>> {
        Ok(Page::whole(self.store.links(self.linkable(id, player).await?).await?))
    }

    pub async fn revoke_link(self: &Arc<Self>, id: Uuid, player: Uuid, link: Uuid) -> Result<()> {
        let (service, game) = (self.clone(), self.linkable(id, player).await?);
        if self.store.links(game).await?.iter().all(|stored| stored.id != link) {
            return Ok(());
        }
        self.revoking(async move { service.store.delete_link(game, link).await }).await
    }

    async fn linkable(&self, id: Uuid, player: Uuid) -> Result<GameNumber> {
        let live = self.live(id, Some(player)).await?;
        live.require_member(player, "manage its viewing links")?;
        Ok(live.number)
    }
}
