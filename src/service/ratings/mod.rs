//! Ratings: one for each player and ruleset, worked out from the rated games in their order of ending.

mod arithmetic;
mod counting;

use std::sync::Arc;

use fupan_engine::{Rulesets, Seat};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use self::arithmetic::{NEWCOMER, is_provisional, points};
use super::games::{Games, Visitor};
use super::live::{EndingFeed, LiveGames};
use super::safety::outsiders_to;
use super::{Code, Page, Result};
use crate::store::{RankedPlayer, Skill, Store};

const LONGEST_BOARD: u32 = 1000;

#[derive(Serialize, ToSchema)]
pub struct Rating {
    ruleset: String,
    /// Everybody starts at 1500.
    rating: i64,
    /// How far off it may well be: one standard deviation.
    deviation: i64,
    games: u32,
    /// True until the player has ten rated games.
    provisional: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Leader {
    /// From 1. Equal ratings share a rank.
    rank: u32,
    pub player: Uuid,
    /// Null only for a reader whose class is in safe mode, unless this is their teacher.
    #[schema(required)]
    name: Option<String>,
    rating: i64,
    games: u32,
    provisional: bool,
}

#[derive(Serialize, ToSchema)]
pub struct RatingChanges {
    /// Empty unless the game is rated, has finished and has been counted, which takes a moment.
    seats: Vec<RatingChange>,
}

#[derive(Serialize, ToSchema)]
struct RatingChange {
    seat: Seat,
    before: i64,
    after: i64,
}

impl Rating {
    /// One for each ruleset in which the player has a rated game.
    pub(super) async fn all_of(store: &Store, player: Uuid) -> Result<Vec<Self>> {
        let rating = |(ruleset, skill): (String, Skill)| Self {
            ruleset,
            rating: points(skill.mean),
            deviation: points(skill.deviation),
            games: skill.games,
            provisional: is_provisional(skill),
        };
        Ok(store.skills_of(player).await?.into_iter().map(rating).collect())
    }
}

pub struct Ratings {
    rulesets: Rulesets,
    store: Arc<Store>,
    feed: Arc<EndingFeed>,
    live: Arc<LiveGames>,
    games: Arc<Games>,
}

impl Ratings {
    pub(super) fn new(
        rulesets: &Rulesets,
        store: &Arc<Store>,
        feed: &Arc<EndingFeed>,
        live: &Arc<LiveGames>,
        games: &Arc<Games>,
    ) -> Arc<Self> {
        Arc::new(Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            feed: feed.clone(),
            live: live.clone(),
            games: games.clone(),
        })
    }

    pub(super) async fn points_of(&self, player: Uuid, ruleset: &str) -> Result<i64> {
        Ok(points(self.store.skill_of(player, ruleset).await?.unwrap_or(NEWCOMER).mean))
    }

    pub async fn leaderboard(&self, ruleset: &str, reader: Option<Uuid>) -> Result<Page<Leader>> {
        let ruleset = self.rulesets.named(ruleset).map_err(|why| Code::NotFound.because(why.0))?;
        let ranked = self.store.leaders(ruleset.id(), LONGEST_BOARD).await?;
        let listed = ranked.iter().map(|it| it.player.id).collect();
        let outsiders = outsiders_to(&self.store, reader, listed).await?;
        let mut leaders = Vec::<Leader>::with_capacity(ranked.len());
        for (place, RankedPlayer { player, skill }) in (1..).zip(ranked) {
            let rating = points(skill.mean);
            let provisional = is_provisional(skill);
            let equal =
                leaders.last().filter(|it| it.rating == rating && it.provisional == provisional);
            let rank = equal.map_or(place, |it| it.rank);
            let name = (!outsiders.contains(&player.id)).then_some(player.name);
            leaders.push(Leader {
                rank,
                player: player.id,
                name,
                rating,
                games: skill.games,
                provisional,
            });
        }
        Ok(Page::whole(leaders))
    }

    pub async fn changes_in(&self, game: Uuid, visitor: &Visitor) -> Result<RatingChanges> {
        let number = self.games.visit(game, visitor, None).await?.game.number;
        let change = |(seat, before, after): (Seat, Option<i64>, i64)| RatingChange {
            seat,
            before: points(before.unwrap_or(NEWCOMER.mean)),
            after: points(after),
        };
        let means = self.store.means_around(number).await?;
        Ok(RatingChanges { seats: means.into_iter().map(change).collect() })
    }
}
