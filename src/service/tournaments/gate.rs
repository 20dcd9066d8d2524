//! What a tournament's games ask of it before a seat joins, or takes a new key.

use std::sync::Arc;

use fupan_record::Refusal;
use fupan_record::tournament::{Act, TournamentState};
use futures_util::future::BoxFuture;
use uuid::Uuid;

use super::Halls;
use super::hall::Hall;
use crate::service::error::until_no_race_is_lost;
use crate::service::games::{JoinGate, KeySource, SeatKey};
use crate::service::live::LiveGames;
use crate::service::runtime::Clock;
use crate::service::{Code, Result};
use crate::store::Attachments;

pub struct Gate {
    clock: Clock,
    live: Arc<LiveGames>,
    halls: Arc<Halls>,
}

impl Gate {
    pub fn new(clock: &Clock, live: &Arc<LiveGames>, halls: &Arc<Halls>) -> Arc<Self> {
        Arc::new(Self { clock: clock.clone(), live: live.clone(), halls: halls.clone() })
    }

    async fn adopt(&self, tournament: Uuid, key: SeatKey) -> Result<()> {
        let _lock = self.halls.lock(tournament).await;
        until_no_race_is_lost(|| async {
            let hall = self.halls.get(tournament).await?;
            let Some(act) = hall.adoption_of(key)? else { return Ok(()) };
            let entry = TournamentState::clone(&hall.state).append(
                tournament,
                self.clock.now(),
                act,
                None,
            )?;
            let with = Attachments::default().tournament_entries(tournament, &[entry]);
            self.live.create_batch(Vec::new(), with).await.map(drop)
        })
        .await
    }
}

impl JoinGate for Gate {
    fn require_open(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            let hall = self.halls.get(host).await?;
            if hall.state.paused {
                return Err(Code::GamePaused.because("the tournament is paused"));
            }
            hall.require_not_replaced(game)
        })
    }

    fn require_current(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move { self.halls.get(host).await?.require_not_replaced(game) })
    }

    fn holds(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<bool>> {
        Box::pin(async move {
            let state = &self.halls.get(host).await?.state;
            Ok(state.paused || state.is_table_paused(game))
        })
    }

    fn admit_key(&self, host: Uuid, key: SeatKey) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            // A whole hall joins at once, nearly all with their bound keys, and those need no lock.
            let is_bound = self.halls.get(host).await?.adoption_of(key)?.is_none();
            if is_bound { Ok(()) } else { self.adopt(host, key).await }
        })
    }
}

impl Hall {
    fn require_not_replaced(&self, game: Uuid) -> Result<()> {
        if self.state.fixture(game)?.replaced {
            return Err(Code::GameOver.because("those who came have played on in another game"));
        }
        Ok(())
    }

    /// The act that makes a seat's key its entrant's, unless it is so already.
    fn adoption_of(&self, SeatKey { game, seat, key, source }: SeatKey) -> Result<Option<Act>> {
        let entrant = self.state.fixture(game)?.entrants[seat.index()];
        let lost = match self.state.registration(entrant)?.key() {
            None => false,
            Some(bound) if bound == key => return Ok(None),
            Some(_) if source == KeySource::Join => {
                return Err(Code::BadProof.because(
                    "the tournament has bound another key for you; join with that one, or replace it at your entrant's /key",
                ));
            }
            Some(bound) => source != KeySource::SignedBy(bound),
        };
        if self.is_over(game) {
            return Err(Refusal::GameOver.into());
        }
        self.require_key_is_free(key)?;
        Ok(Some(Act::AdoptKey { entrant, game, key, lost }))
    }
}
