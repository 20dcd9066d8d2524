//! Tournaments. Each request folds the log afresh, so there is no state to go stale. Anybody who has
//! a tournament's id may read it.
//!
//! The games' one referee is the tournament itself, never a person. So an organiser sees no secret,
//! and can touch a game only by an act in the log.

mod archive;
mod audit;
mod create;
mod entrants;
mod games;
mod overview;
mod rounds;
mod rulings;
mod standings;

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};
use uuid::Uuid;

pub use self::audit::{Audit, ReceiptCheck};
pub use self::create::NewTournament;
pub use self::entrants::{ClassEntry, EntryCard, NewEntrant};
pub use self::games::{GameFilter, TournamentGame};
pub use self::overview::{Entrant, Tournament};
pub use self::rounds::{NewRound, Round};
pub use self::rulings::{Because, Correction, NoShows};
pub use self::standings::{RankedEntrant, standings_sheet};
use super::live::write::MOST_ATTEMPTS;
use super::{Code, Error, Result, Service, detached};
use crate::record::{Fold, Hex};
use crate::store::{Consequences, Idempotency, Player, Roster, StoreError};
use crate::tournament::{Act, Ended, Event, LogEntry, Objection, Results};

const LOCKS: usize = 64;
const REMEMBERED_GAMES: usize = 100_000;

pub struct Tournaments {
    /// Each orders the acts of the tournaments whose ids fall to it.
    locks: [Arc<Mutex<()>>; LOCKS],
    /// A game that is over never changes.
    ended: quick_cache::sync::Cache<Uuid, Arc<Ended>>,
}

impl Tournaments {
    pub fn new() -> Self {
        Self {
            locks: std::array::from_fn(|_| Arc::default()),
            ended: quick_cache::sync::Cache::new(REMEMBERED_GAMES),
        }
    }
}

/// A tournament as it stands, and who is asking.
pub struct Desk {
    service: Arc<Service>,
    caller: Option<Uuid>,
    event: Event,
    log: Vec<LogEntry>,
    invite: Hex<16>,
}

/// A desk at which nobody else on this server can act meanwhile.
pub struct Chair {
    desk: Desk,
    by: Uuid,
    turn: Arc<OwnedMutexGuard<()>>,
}

/// What goes to disk with some acts.
#[derive(Default)]
struct Alongside {
    games: Vec<(Roster, Fold)>,
    players: Vec<(Player, String)>,
    once: Option<(Idempotency, Uuid)>,
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Self {
        let code = match objection {
            Objection::Invalid(_) => Code::InvalidAct,
            Objection::Untimely(_) => Code::NotNow,
            Objection::Full(_) => Code::LimitReached,
            Objection::NotTheirs => Code::Forbidden,
        };
        code.because(objection.to_string())
    }
}

impl Service {
    pub async fn desk(self: &Arc<Self>, id: Uuid, caller: Option<Uuid>) -> Result<Desk> {
        let stored = self
            .store
            .tournament(id)
            .await?
            .ok_or_else(|| Code::NotFound.because("there is no such tournament"))?;
        let (invite, log) = (stored.invite, stored.log);
        let fold = move || {
            let mut event = Event::begin(log.first()?).ok()?;
            log[1..].iter().try_for_each(|entry| event.apply(entry)).ok()?;
            Some((event, log))
        };
        let altered = || {
            Code::RecordAltered.because("the tournament's log is not what its hash chain recorded")
        };
        let (event, log) = self.off_thread(fold).await?.ok_or_else(altered)?;
        Ok(Desk { service: self.clone(), caller, event, log, invite })
    }

    /// Runs an act on the tournament as it stands, and again if another server logs one first.
    pub async fn act<T>(
        self: &Arc<Self>,
        id: Uuid,
        by: Uuid,
        act: impl AsyncFn(Chair) -> Result<T>,
    ) -> Result<T> {
        let lock = self.tournaments.locks[id.as_u128() as usize % LOCKS].clone();
        let (turn, mut attempts) = (Arc::new(lock.lock_owned().await), 1);
        loop {
            match act(Chair { desk: self.desk(id, Some(by)).await?, by, turn: turn.clone() }).await
            {
                Err(error) if error.is_lost_race() && attempts < MOST_ATTEMPTS => attempts += 1,
                done => return done,
            }
        }
    }
}

impl Desk {
    fn is_organiser(&self) -> bool {
        self.caller == Some(self.event.organiser)
    }

    fn require_organiser(&self) -> Result<()> {
        if self.is_organiser() { Ok(()) } else { Err(Objection::NotTheirs.into()) }
    }

    pub fn is_paused(&self) -> bool {
        self.event.paused
    }

    fn games(&self) -> Vec<Uuid> {
        self.event.fixtures().map(|it| it.game.id).collect()
    }

    async fn ended(&self, game: Uuid) -> Result<Option<Arc<Ended>>> {
        let memory = &self.service.tournaments.ended;
        if let Some(ended) = memory.get(&game) {
            return Ok(Some(ended));
        }
        let ended =
            Ended::of(&self.service.live(game, None).await?.fold, &self.event.plan).map(Arc::new);
        Ok(ended.inspect(|ended| memory.insert(game, ended.clone())))
    }

    async fn results(&self) -> Result<Results> {
        let mut results = Results::new();
        for game in self.games() {
            results.extend(self.ended(game).await?.map(|it| (game, it.points.clone())));
        }
        Ok(results)
    }
}

impl Chair {
    /// Logs all of `acts`, or none.
    async fn enact(
        &mut self,
        acts: Vec<Act>,
        reason: Option<String>,
        with: Alongside,
    ) -> Result<()> {
        let (service, mut event) = (self.desk.service.clone(), self.desk.event.clone());
        let append = |act| event.append(self.by, service.now(), act, reason.clone());
        let entries: Vec<_> = acts.into_iter().map(append).collect::<Result<_, _>>()?;
        let (id, turn) = (event.plan.id, self.turn.clone());
        let store = async move {
            let _held_even_if_the_caller_leaves = turn;
            let games: Vec<_> =
                with.games.iter().map(|(roster, fold)| service.progress(roster, fold)).collect();
            let (once, made) = (with.once.map(|it| it.0), with.once.map_or(id, |it| it.1));
            let consequences = Consequences { games: &games, players: &with.players, once };
            let stored = service.store.append_to_tournament(id, &entries, made, consequences).await;
            games.iter().for_each(|&game| service.announce(game, &stored, made));
            match stored? {
                // Another server has just logged a request with the same key.
                earlier if earlier != made => Err(StoreError::Conflict.into()),
                _ => Ok(entries),
            }
        };
        self.desk.log.extend(detached(store).await?);
        self.desk.event = event;
        Ok(())
    }
}
