//! Tournaments in memory. One small query tells whether a copy is current, whichever server wrote
//! last, and if it is not, only what is new is read. Any copy can be dropped at any moment.

use std::sync::Arc;

use fupan_record::Timestamp;
use fupan_record::tournament::{Act, Ended, LogEntry};
use quick_cache::{OptionsBuilder, Weighter};
use tokio::sync::{Mutex, OwnedMutexGuard};
use uuid::Uuid;

use super::hall::{Derived, Hall};
use super::people::People;
use super::{TournamentLogs, no_such_tournament};
use crate::service::Result;
use crate::service::live::LiveGames;
use crate::store::{Store, TournamentStamp};

const LOCKS: usize = 64;
/// In entries and games, each of which takes about a kilobyte with all that is derived from it.
const CAPACITY: u64 = 250_000;
const WEIGHT_OF_AN_EMPTY_HALL: u64 = 16;

pub struct Halls {
    store: Arc<Store>,
    live: Arc<LiveGames>,
    logs: Arc<TournamentLogs>,
    recent: quick_cache::sync::Cache<Uuid, Stamped, BySize>,
    /// So that of a thousand readers who find a copy stale, one reads what is new.
    refreshing: [Mutex<()>; LOCKS],
    /// A tournament's acts take the lock that its id falls to.
    writing: [Arc<Mutex<()>>; LOCKS],
}

/// A hall that is at least as new as its stamp.
#[derive(Clone)]
struct Stamped {
    stamp: TournamentStamp,
    hall: Arc<Hall>,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Uuid, Stamped> for BySize {
    fn weight(&self, _: &Uuid, Stamped { hall, .. }: &Stamped) -> u64 {
        let size = (hall.log.len() + hall.state.fixtures().len()) as u64;
        // One that was too heavy to keep would be read whole by every request.
        (WEIGHT_OF_AN_EMPTY_HALL + size).min(CAPACITY / 2)
    }
}

impl Halls {
    pub fn new(store: &Arc<Store>, live: &Arc<LiveGames>, logs: &Arc<TournamentLogs>) -> Arc<Self> {
        let options = OptionsBuilder::new()
            .shards(1)
            .weight_capacity(CAPACITY)
            .estimated_items_capacity(1000)
            .build()
            .expect("both capacities are set");
        let (hasher, lifecycle) = Default::default();
        Arc::new(Self {
            store: store.clone(),
            live: live.clone(),
            logs: logs.clone(),
            recent: quick_cache::sync::Cache::with_options(options, BySize, hasher, lifecycle),
            refreshing: std::array::from_fn(|_| Mutex::default()),
            writing: std::array::from_fn(|_| Arc::default()),
        })
    }

    /// While it is held, nobody else on this server adds to the tournament's log.
    pub(super) async fn lock(&self, id: Uuid) -> OwnedMutexGuard<()> {
        self.writing[id.as_u128() as usize % LOCKS].clone().lock_owned().await
    }

    /// The tournament as it stands. One that has been deleted is not found.
    pub(super) async fn get(&self, id: Uuid) -> Result<Arc<Hall>> {
        let wanted = self.stamp(id).await?;
        let hall = match self.recent.get(&id) {
            Some(kept) if kept.stamp.is_as_new_as(wanted) => kept.hall,
            _ => Box::pin(self.refresh(id, wanted)).await?,
        };
        if hall.state.deleted { Err(no_such_tournament()) } else { Ok(hall) }
    }

    async fn stamp(&self, id: Uuid) -> Result<TournamentStamp> {
        self.store.tournament_stamp(id).await?.ok_or_else(no_such_tournament)
    }

    async fn refresh(&self, id: Uuid, wanted: TournamentStamp) -> Result<Arc<Hall>> {
        let _lock = self.refreshing[id.as_u128() as usize % LOCKS].lock().await;
        let kept = self.recent.get(&id);
        if let Some(kept) = kept.as_ref().filter(|kept| kept.stamp.is_as_new_as(wanted)) {
            return Ok(kept.hall.clone());
        }
        // A newer stamp may serve those who are waiting behind us too.
        let stamp = self.stamp(id).await?;
        let hall = self.catch_up(id, kept.as_ref(), stamp).await?;
        self.recent.insert(id, Stamped { stamp, hall: hall.clone() });
        Ok(hall)
    }

    async fn catch_up(
        &self,
        id: Uuid,
        kept: Option<&Stamped>,
        stamp: TournamentStamp,
    ) -> Result<Arc<Hall>> {
        let log = match kept.map(|kept| kept.hall.folded_log()) {
            Some(log) if log.state.seq == stamp.seq => log,
            so_far => self.logs.fold(id, so_far, stamp.seq).await?,
        };
        let has_same_people = |kept: &&Stamped| {
            let mut new_entries = (kept.hall.log.len()..).map_while(|seq| log.entries.get(seq));
            (kept.stamp.revision, kept.stamp.invitations) == (stamp.revision, stamp.invitations)
                && !new_entries.any(changes_people)
        };
        let people = match kept.filter(has_same_people) {
            Some(kept) => kept.hall.people.clone(),
            None => People::load(&self.store, &log.state).await?.into(),
        };
        let mut hall = Hall {
            state: log.state,
            log: log.entries,
            invite: stamp.invite,
            people,
            results: kept.map(|kept| kept.hall.results.clone()).unwrap_or_default(),
            ended_at: kept.map(|kept| kept.hall.ended_at.clone()).unwrap_or_default(),
            serving_since: self.live.serving_since(),
            derived: Derived::default(),
        };
        let ended = self.newly_ended(&hall, kept.map(|kept| kept.stamp), stamp).await?;
        self.add_results(&mut hall, &ended).await?;
        Ok(match kept {
            Some(kept) if is_same(&kept.hall, &hall) => kept.hall.clone(),
            _ => hall.into(),
        })
    }

    /// From the feed of ended games, unless it is quicker to ask after each game that had not ended.
    async fn newly_ended(
        &self,
        hall: &Hall,
        earlier: Option<TournamentStamp>,
        stamp: TournamentStamp,
    ) -> Result<Vec<(Uuid, Option<Timestamp>)>> {
        let fixtures = hall.state.fixtures();
        let going_on = (fixtures.len() - hall.results.count()) as i64;
        Ok(match earlier {
            Some(earlier) if earlier.endings == stamp.endings => Vec::new(),
            Some(earlier) if stamp.endings - earlier.endings <= going_on => {
                self.store.ended_between(hall.id(), earlier, stamp).await?
            }
            _ => {
                let games = fixtures.iter().map(|fixture| fixture.game);
                let games = games.filter(|&game| hall.results.get(game).is_none());
                self.store.ended_among(games.collect()).await?
            }
        })
    }

    /// A game that is damaged gets no result, and so holds up only its own table.
    async fn add_results(
        &self,
        hall: &mut Hall,
        ended: &[(Uuid, Option<Timestamp>)],
    ) -> Result<()> {
        let games: Vec<_> = ended.iter().map(|&(game, _)| game).collect();
        for (&(id, at), game) in ended.iter().zip(self.live.snapshots(&games).await?) {
            let Ok(game) = game else { continue };
            if let Some(ended) = Ended::of(&game.snapshot, &hall.state) {
                hall.results.insert(id, ended);
                hall.ended_at.insert_mut(id, at.unwrap_or(hall.serving_since));
            }
        }
        Ok(())
    }
}

fn changes_people(entry: &LogEntry) -> bool {
    matches!(entry.act, Act::Enter { .. } | Act::NewCard { .. } | Act::AddOrganiser { .. })
}

fn is_same(one: &Hall, other: &Hall) -> bool {
    one.state.seq == other.state.seq
        && one.results.count() == other.results.count()
        && Arc::ptr_eq(&one.people, &other.people)
}
