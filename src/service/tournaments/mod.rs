//! Tournaments. Each request folds the log afresh, so there is no state to go stale. Anybody who has
//! a tournament's id may read it.
//!
//! The games' one referee is the tournament itself, never a person. So an organiser sees no secret,
//! and can touch a game only by an act in the log.

mod archive;
mod audit;
mod creating;
mod entering;
mod reading;
mod rounds;
mod ruling;

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};
use uuid::Uuid;

pub use self::audit::{Audit, ReceiptCheck};
pub use self::creating::NewTournament;
pub use self::entering::{ClassEntry, EntryCard, NewEntrant, RosterEntry};
pub use self::reading::{
    Entrant, GameFilter, RankedEntrant, Tournament, TournamentGame, standings_sheet,
};
pub use self::rounds::{NewRound, Round};
pub use self::ruling::{Because, Correction};
use super::{Code, Error, Result, Service, detached};
use crate::record::{Fold, Hex};
use crate::store::{Consequences, Idempotency, Player, Roster};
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

/// A desk at which nobody else can act meanwhile.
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

    pub async fn chair(self: &Arc<Self>, id: Uuid, by: Uuid) -> Result<Chair> {
        let turn = self.tournaments.locks[id.as_u128() as usize % LOCKS].clone().lock_owned().await;
        Ok(Chair { desk: self.desk(id, Some(by)).await?, by, turn: Arc::new(turn) })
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
            Ok(stored.map(|_| entries)?)
        };
        self.desk.log.extend(detached(store).await?);
        self.desk.event = event;
        Ok(())
    }
}
