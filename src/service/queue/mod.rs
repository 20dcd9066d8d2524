//! The queue, which seats people who want the same game.
//!
//! It keeps nothing in memory. A game is stored in one transaction with the searches that found it, and
//! only if each is still open. So nobody is seated twice, however many servers are matching.

mod confirming;
mod matching;
mod tables;
mod terms;

use std::sync::Arc;
use std::time::Duration;

use fupan_engine::{Level, Rulesets};
use fupan_record::{Timestamp, json};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::terms::{NewSearch, QueueTerms};
use super::accounts::Player;
use super::damage::unless_damaged;
use super::error::until_no_race_is_lost;
use super::games::Games;
use super::idempotency::idempotency_of;
use super::live::LiveGames;
use super::ratings::Ratings;
use super::runtime::{Clock, every};
use super::{Code, Result};
use crate::store::{Idempotency, Search, Store};

const BOT_OFFER_AFTER_MS: i64 = 20_000;
/// A search that its player does not ask about for this long is ended.
const LAPSES_AFTER_MS: i64 = 10 * 60 * 1000;
/// Asking more often than this writes nothing.
const NOTE_EVERY_MS: i64 = 1000;
const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Serialize, ToSchema)]
pub struct QueueState {
    status: QueueStatus,
    /// Null until there is one.
    #[schema(required)]
    game: Option<Uuid>,
    /// What you asked for, with defaults filled in.
    #[schema(required)]
    terms: Option<QueueTerms>,
    #[schema(required)]
    started_at: Option<Timestamp>,
    /// True once you have searched for 20 seconds. `POST /v1/queue/bots` takes the offer.
    bot_offered: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum QueueStatus {
    Idle,
    Searching,
    /// You have a timed game, which starts when its other players have heard of it too.
    Confirming,
    Matched,
}

impl QueueState {
    const IDLE: Self = Self {
        status: QueueStatus::Idle,
        game: None,
        terms: None,
        started_at: None,
        bot_offered: false,
    };
}

pub struct Queue {
    rulesets: Rulesets,
    store: Arc<Store>,
    clock: Clock,
    live: Arc<LiveGames>,
    games: Arc<Games>,
    ratings: Arc<Ratings>,
    /// So that one server's requests do not all try to seat the same people.
    matching: tokio::sync::Mutex<()>,
}

impl Queue {
    pub(super) fn new(
        rulesets: &Rulesets,
        store: &Arc<Store>,
        clock: &Clock,
        live: &Arc<LiveGames>,
        games: &Arc<Games>,
        ratings: &Arc<Ratings>,
    ) -> Self {
        Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            clock: clock.clone(),
            live: live.clone(),
            games: games.clone(),
            ratings: ratings.clone(),
            matching: tokio::sync::Mutex::default(),
        }
    }

    pub async fn enter(
        &self,
        player: &Player,
        request: NewSearch,
        idempotency_key: Option<&str>,
    ) -> Result<QueueState> {
        let idempotency = idempotency_of(player.id, idempotency_key, &("queue", &request));
        let terms = request.terms(&self.rulesets)?;
        until_no_race_is_lost(|| self.start_search(player.id, &terms, idempotency)).await?;
        self.seat_pool(&terms).await?;
        self.ask(player).await
    }

    /// Asking is also how a player shows that they are still there.
    pub async fn ask(&self, player: &Player) -> Result<QueueState> {
        let Some(search) = self.store.search_of(player.id).await? else {
            return Ok(QueueState::IDLE);
        };
        self.note_seeker(&search).await?;
        let status = match search.game {
            Some(game) => self.confirm(game, player).await?,
            None => QueueStatus::Searching,
        };
        let is_searching = status == QueueStatus::Searching;
        Ok(QueueState {
            status,
            game: if is_searching { None } else { search.game },
            terms: Some(QueueTerms::read(&search.terms)?),
            started_at: Some(search.started_at),
            bot_offered: is_searching
                && self.clock.now() >= search.started_at.plus(BOT_OFFER_AFTER_MS),
        })
    }

    pub async fn leave(&self, player: Uuid) -> Result<()> {
        until_no_race_is_lost(|| async {
            let Some(search) = self.store.search_of(player).await? else { return Ok(()) };
            self.call_off_match_of(&search).await?;
            Ok(self.store.end_search(&search).await?)
        })
        .await
    }

    /// If the search has found a game already, that stands.
    pub async fn settle_for_bots(
        &self,
        player: &Player,
        level: Option<Level>,
    ) -> Result<QueueState> {
        until_no_race_is_lost(|| async {
            match self.store.search_of(player.id).await? {
                None => Err(Code::NotNow.because("you are not in the queue")),
                Some(Search { game: Some(_), .. }) => Ok(()),
                Some(search) => {
                    self.seat_with_bots(player, &search, level.unwrap_or(Level::Normal)).await
                }
            }
        })
        .await?;
        self.ask(player).await
    }

    /// Never returns.
    pub(super) async fn run(&self) {
        every(LOOK_EVERY, "the queue was not attended to", || self.attend()).await;
    }

    /// All that time alone brings about.
    pub(super) async fn attend(&self) -> Result<()> {
        self.store.end_searches_unseen_since(self.clock.now().plus(-LAPSES_AFTER_MS)).await?;
        self.settle_matches().await?;
        self.seat_every_pool().await
    }

    async fn start_search(
        &self,
        player: Uuid,
        terms: &QueueTerms,
        idempotency: Option<Idempotency>,
    ) -> Result<()> {
        if self.store.created_with(idempotency).await?.is_some() {
            return Ok(());
        }
        let earlier = self.store.search_of(player).await?;
        if let Some(earlier) = &earlier {
            if earlier.pool == terms.pool() && !self.has_been_played(earlier).await? {
                return self.note_seeker(earlier).await;
            }
            self.call_off_match_of(earlier).await?;
        }
        let now = self.clock.now();
        let search = Search {
            id: Uuid::new_v4(),
            player,
            terms: json::canonical(terms),
            pool: terms.pool(),
            seats: terms.seats.into(),
            rating: self.ratings.points_of(player, &terms.ruleset).await?,
            started_at: now,
            seen_at: now,
            game: None,
        };
        Ok(self.store.start_search(&search, earlier.as_ref(), idempotency).await?)
    }

    /// Whether the player's part in the game that it found is over. Until then, asking again is a repeat.
    async fn has_been_played(&self, search: &Search) -> Result<bool> {
        let Some(id) = search.game else { return Ok(false) };
        let Some(game) = unless_damaged(self.live.get(id, None).await)? else { return Ok(true) };
        let fold = &game.fold;
        let is_out = (fold.seats_of(search.player) & fold.in_play()).is_empty();
        Ok(is_out || (fold.is_over() && fold.game().is_some()))
    }

    async fn note_seeker(&self, search: &Search) -> Result<()> {
        let now = self.clock.now();
        if now >= search.seen_at.plus(NOTE_EVERY_MS) {
            self.store.note_seeker(search.player, now).await?;
        }
        Ok(())
    }
}
