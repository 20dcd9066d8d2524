//! What any player may know of another, and finding one by their username.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Accounts;
use super::marks::is_program;
use crate::service::ratings::Rating;
use crate::service::safety::outsiders_to;
use crate::service::{Code, Page, Result};

const GAMES_COUNTED: u32 = 1000;

#[derive(Serialize, ToSchema)]
pub struct PublicProfile {
    pub id: Uuid,
    /// For a pupil, their alias. While a tournament lists them without their consent, it is null for all
    /// but those who have played them, unless they have a rating. To a pupil whose class is in safe mode,
    /// it is null for anybody outside the class.
    #[schema(required)]
    name: Option<String>,
    program: bool,
    /// Of their last 1,000 public games that no class or tournament set, less those that were practice or
    /// in which they held several seats.
    results: Vec<ResultCount>,
    /// One for each ruleset in which they have finished a rated game, public or private.
    ratings: Vec<Rating>,
}

#[derive(Default, Serialize, ToSchema)]
struct ResultCount {
    ruleset: String,
    won: u32,
    drawn: u32,
    lost: u32,
}

impl Accounts {
    pub async fn public_profile(&self, id: Uuid, asker: Uuid) -> Result<PublicProfile> {
        if !self.store.has_player(id).await? {
            return Err(Code::NotFound.because("there is no such player"));
        }
        Ok(PublicProfile {
            id,
            name: self.name_as_known_to(id, asker).await?,
            program: is_program(id),
            results: self.count_results(id).await?,
            ratings: Rating::all_of(&self.store, id).await?,
        })
    }

    pub(in crate::service) async fn name_as_known_to(
        &self,
        id: Uuid,
        asker: Uuid,
    ) -> Result<Option<String>> {
        if self.is_outsider_to(asker, id).await? {
            return Ok(None);
        }
        // A tournament publishes the ids of those whom it does not name. But a leader board names the rated.
        let may_be_named = id == asker
            || !self.store.is_unnamed_in_a_tournament(id).await?
            || !self.store.skills_of(id).await?.is_empty()
            || self.store.have_played_together(asker, id).await?;
        if !may_be_named {
            return Ok(None);
        }
        Ok(self.store.player(id).await?.map(|player| player.name))
    }

    async fn is_outsider_to(&self, asker: Uuid, player: Uuid) -> Result<bool> {
        Ok(outsiders_to(&self.store, Some(asker), vec![player]).await?.contains(&player))
    }

    /// Only a whole username matches, so that nobody can list them. A pupil is never found, since
    /// theirs may be their real name.
    pub async fn search(&self, username: &str, asker: Uuid) -> Result<Page<PublicProfile>> {
        let mut found = Vec::new();
        if let Some(account) = self.store.account_named(username).await?
            && !self.store.is_pupil(account.player.id).await?
            && !self.is_outsider_to(asker, account.player.id).await?
        {
            found.push(self.public_profile(account.player.id, asker).await?);
        }
        Ok(Page::whole(found))
    }

    async fn count_results(&self, player: Uuid) -> Result<Vec<ResultCount>> {
        let mut by_ruleset = BTreeMap::<String, ResultCount>::new();
        for game in self.store.public_results(player, GAMES_COUNTED).await? {
            if game.practice || game.seats.len() != 1 {
                continue;
            }
            let count = by_ruleset.entry(game.ruleset).or_default();
            if game.outcome.draw {
                count.drawn += 1;
            } else if game.outcome.winners.iter().any(|&seat| game.seats.contains(seat)) {
                count.won += 1;
            } else {
                count.lost += 1;
            }
        }
        Ok(by_ruleset
            .into_iter()
            .map(|(ruleset, count)| ResultCount { ruleset, ..count })
            .collect())
    }
}
