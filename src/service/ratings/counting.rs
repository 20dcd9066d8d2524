//! Counting each rated game once, in the order of the feed.
//!
//! The feed may give a game twice, so it only says when to look. The ratings keep a place of their own on
//! it, which moves in the same transaction as they do, and only from where the writer found it.

use fupan_engine::Seat;
use fupan_record::Status;
use uuid::Uuid;

use super::Ratings;
use super::arithmetic::{NEWCOMER, Placings, is_provisional};
use crate::service::Result;
use crate::service::damage::unless_damaged;
use crate::service::live::LiveGame;
use crate::store::{EndedGame, FeedPosition, RatedSeat, StoreError};

/// The name of its cursor in the database.
const READER: &str = "ratings";

impl Ratings {
    pub(in crate::service) async fn start(&self) -> Result<(), StoreError> {
        self.feed.register(READER).await
    }

    /// Never returns.
    pub(in crate::service) async fn run(&self) {
        // A rebuild may have been cut short.
        if let Err(error) = self.catch_up().await {
            tracing::warn!(%error, "the ratings were not brought up to date");
        }
        self.feed.read(READER, |game| self.on_ending(game)).await;
    }

    pub(in crate::service) async fn rebuild(&self) -> Result<()> {
        self.store.forget_ratings().await?;
        self.catch_up().await
    }

    async fn on_ending(&self, game: EndedGame) -> Result<(), StoreError> {
        if !game.rated {
            return Ok(());
        }
        self.catch_up().await.map_err(|error| error.cause.unwrap_or(StoreError::Busy))
    }

    async fn catch_up(&self) -> Result<()> {
        loop {
            let from = self.store.rated_until().await?;
            let Some((to, game)) = self.store.next_rated_ending(from).await? else { return Ok(()) };
            match self.count(game, from, to).await {
                // Another server has counted it, or a rebuild has begun.
                Err(error) if error.is_lost_race() && self.store.rated_until().await? != from => {}
                counted => counted?,
            }
        }
    }

    async fn count(&self, id: Uuid, from: FeedPosition, to: FeedPosition) -> Result<()> {
        let game = unless_damaged(self.live.get(id, None).await)?;
        let counts =
            |game: &LiveGame| game.fold.header().rated && game.fold.status() == Status::Finished;
        // A game that lost its place on the feed, and was given a new one, has been counted already.
        let game = match game {
            Some(game)
                if counts(&game) && self.store.means_around(game.number).await?.is_empty() =>
            {
                game
            }
            _ => return Ok(self.store.skip_rated_game(from, to).await?),
        };
        let seats = self.rate(&game).await?;
        let ruleset = game.fold.ruleset().id();
        Ok(self.store.count_rated_game(from, to, game.number, ruleset, &seats).await?)
    }

    async fn rate(&self, game: &LiveGame) -> Result<Vec<RatedSeat>> {
        let fold = &game.fold;
        let Some(placings) = Placings::of(fold) else { return Ok(Vec::new()) };
        let players: Vec<_> = fold.occupants().iter().filter_map(|it| it.player).collect();
        let mut before = Vec::with_capacity(players.len());
        for &player in &players {
            before
                .push(self.store.skill_of(player, fold.ruleset().id()).await?.unwrap_or(NEWCOMER));
        }
        let seats = (0..).map(Seat).zip(players).zip(placings.rate(&before));
        let rated = seats.map(|((seat, player), skill)| RatedSeat {
            seat,
            player,
            skill,
            provisional: is_provisional(skill),
        });
        Ok(rated.collect())
    }
}
