//! Viewing links. A member has at most one for a game, so asking twice makes no second.

use std::sync::Arc;

use fupan_record::{Hex, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::accounts::Revocations;
use crate::service::live::{LiveGame, LiveGames};
use crate::service::runtime::{Clock, random_bytes};
use crate::service::safety::{HouseRules, is_sheltered, only_aliases};
use crate::service::{Code, Page, Result};
use crate::store::{Store, StoredLink};

/// Lets its holder watch a private game, as the public would.
#[derive(Serialize, ToSchema)]
#[schema(as = ViewingLink)]
pub struct Link {
    pub id: Uuid,
    /// The secret, to be sent as `?link=`.
    #[schema(value_type = String)]
    pub link: Hex<16>,
    /// The player who made it.
    pub maker: Uuid,
    pub created_at: Timestamp,
}

impl From<StoredLink> for Link {
    fn from(StoredLink { id, secret, maker, created_at }: StoredLink) -> Self {
        Self { id, link: secret, maker, created_at }
    }
}

pub struct Links {
    house_rules: Arc<HouseRules>,
    store: Arc<Store>,
    clock: Clock,
    live: Arc<LiveGames>,
    revocations: Arc<Revocations>,
}

impl Links {
    pub(in crate::service) fn new(
        house_rules: &Arc<HouseRules>,
        store: &Arc<Store>,
        clock: &Clock,
        live: &Arc<LiveGames>,
        revocations: &Arc<Revocations>,
    ) -> Self {
        Self {
            house_rules: house_rules.clone(),
            store: store.clone(),
            clock: clock.clone(),
            live: live.clone(),
            revocations: revocations.clone(),
        }
    }

    pub async fn create(&self, id: Uuid, maker: Uuid) -> Result<Link> {
        let game = self.require_member(id, maker).await?;
        if game.meta.imported.is_some() {
            self.require_may_show_import(&game, maker).await?;
        }
        let game = game.number;
        let link = StoredLink {
            id: Uuid::new_v4(),
            secret: Hex(random_bytes()),
            maker,
            created_at: self.clock.now(),
        };
        self.store.insert_link(game, &link).await?;
        match self.store.links(game).await?.into_iter().find(|link| link.maker == maker) {
            Some(stored) => Ok(stored.into()),
            None => Err(Code::NotFound.because("the link was revoked as it was made")),
        }
    }

    pub async fn list(&self, id: Uuid, player: Uuid) -> Result<Page<Link>> {
        let game = self.require_member(id, player).await?.number;
        Ok(Page::whole(self.store.links(game).await?.into_iter().map(Link::from).collect()))
    }

    pub async fn revoke(&self, id: Uuid, player: Uuid, link: Uuid) -> Result<()> {
        let game = self.require_member(id, player).await?.number;
        if self.store.links(game).await?.iter().all(|stored| stored.id != link) {
            return Ok(());
        }
        let store = self.store.clone();
        self.revocations.revoke(id, async move { store.delete_link(id, link).await }).await
    }

    /// The words in a file are whatever its importer wants, and until now nobody else could see them.
    async fn require_may_show_import(&self, game: &LiveGame, importer: Uuid) -> Result<()> {
        if is_sheltered(&self.store, importer).await? {
            return Err(only_aliases());
        }
        let labels = &game.meta.labels;
        let reasons = labels.reasons.iter().map(|reason| &reason.text);
        let mut texts = labels.names.iter().flatten().chain(reasons);
        texts.try_for_each(|text| self.house_rules.check_words(text, Code::InvalidName))
    }

    async fn require_member(&self, id: Uuid, player: Uuid) -> Result<Arc<LiveGame>> {
        let game = self.live.get(id, Some(player)).await?;
        game.require_member(player, "manage its viewing links")?;
        Ok(game)
    }
}
