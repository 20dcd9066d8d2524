//! The analyses that this server is making or has queued, by game, and which get a quick pass first.

use std::collections::HashMap;

use parking_lot::Mutex;
use uuid::Uuid;

use crate::service::{Code, Error, Result};
use crate::store::GameNumber;

const MOST_JOBS: usize = 1000;
const MOST_JOBS_A_PLAYER: usize = 100;
/// A failure that is forgotten costs only a second try.
const MOST_FAILURES: usize = 100;
/// So few of a class's games are all analysed in full before a quick pass would be of use.
const MOST_WITHOUT_A_QUICK_PASS: usize = 8;

/// Whose turn an analysis uses up.
#[derive(Clone, Copy, PartialEq)]
pub enum Asker {
    Player(Uuid),
    Class(Uuid),
}

impl Asker {
    pub fn id(self) -> Uuid {
        let (Self::Player(id) | Self::Class(id)) = self;
        id
    }
}

#[derive(Default)]
pub struct Jobs(Mutex<HashMap<Uuid, Job>>);

struct Job {
    game: GameNumber,
    asker: Asker,
    stage: Stage,
    progress: f64,
    /// Kept until somebody has been told, or too many are kept.
    failure: Option<Error>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Untouched,
    OwedAQuickPass,
    /// It has begun a pass of either kind, so only the full one can be left.
    Begun,
}

pub enum Added {
    Now,
    Already { progress: f64 },
}

#[derive(Debug, PartialEq)]
pub enum Pass {
    Quick,
    Full,
}

impl Job {
    fn is_waited_for_by(&self, asker: Asker) -> bool {
        self.asker == asker && self.failure.is_none()
    }
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.0.lock().len()
    }

    /// If the game's last job failed, this returns its error once, and adds nothing.
    pub fn add(&self, id: Uuid, game: GameNumber, asker: Asker) -> Result<Added> {
        let mut jobs = self.0.lock();
        if let Some(job) = jobs.get_mut(&id) {
            let Some(failure) = job.failure.take() else {
                return Ok(Added::Already { progress: job.progress });
            };
            jobs.remove(&id);
            return Err(failure);
        }
        require_room(&jobs, asker)?;
        jobs.insert(id, Job { game, asker, stage: Stage::Untouched, progress: 0.0, failure: None });
        if matches!(asker, Asker::Class(_)) && waiting(&jobs, asker) > MOST_WITHOUT_A_QUICK_PASS {
            let untouched = |job: &&mut Job| job.asker == asker && job.stage == Stage::Untouched;
            jobs.values_mut().filter(untouched).for_each(|job| job.stage = Stage::OwedAQuickPass);
        }
        Ok(Added::Now)
    }

    /// What a job is to do now that it has a thread. `None` if it must give way to others' quick passes.
    pub fn begin_pass(&self, id: Uuid, asker: Asker) -> Option<Pass> {
        let mut jobs = self.0.lock();
        let is_owed = |job: &Job| job.is_waited_for_by(asker) && job.stage == Stage::OwedAQuickPass;
        let pass = if jobs.get(&id).is_some_and(is_owed) {
            Pass::Quick
        } else if jobs.values().any(is_owed) {
            return None;
        } else {
            Pass::Full
        };
        jobs.entry(id).and_modify(|job| job.stage = Stage::Begun);
        Some(pass)
    }

    pub fn set_progress(&self, id: Uuid, progress: f64) {
        if let Some(job) = self.0.lock().get_mut(&id) {
            job.progress = progress;
        }
    }

    pub fn fail(&self, id: Uuid, failure: Error) {
        let mut jobs = self.0.lock();
        if jobs.values().filter(|job| job.failure.is_some()).count() >= MOST_FAILURES {
            jobs.retain(|_, job| job.failure.is_none());
        }
        if let Some(job) = jobs.get_mut(&id) {
            job.failure = Some(failure);
        }
    }

    pub fn remove(&self, id: Uuid) {
        self.0.lock().remove(&id);
    }

    /// How far each job that has not failed has got.
    pub fn percentages(&self) -> Vec<(GameNumber, u32)> {
        let jobs = self.0.lock();
        let running = jobs.values().filter(|job| job.failure.is_none());
        running.map(|job| (job.game, (job.progress * 100.0) as u32)).collect()
    }
}

fn waiting(jobs: &HashMap<Uuid, Job>, asker: Asker) -> usize {
    jobs.values().filter(|job| job.is_waited_for_by(asker)).count()
}

fn require_room(jobs: &HashMap<Uuid, Job>, asker: Asker) -> Result<()> {
    if waiting(jobs, asker) >= MOST_JOBS_A_PLAYER {
        let why = format!("you already have {MOST_JOBS_A_PLAYER} analyses waiting");
        return Err(Code::RateLimited.because(why));
    }
    if jobs.values().filter(|job| job.failure.is_none()).count() >= MOST_JOBS {
        return Err(Code::Overloaded.because("too many analyses are waiting; ask again later"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLASS: Asker = Asker::Class(Uuid::max());
    const PLAYER: Asker = Asker::Player(Uuid::nil());

    fn add(jobs: &Jobs, asker: Asker, games: std::ops::Range<u128>) -> Vec<Uuid> {
        let ids: Vec<_> = games.map(Uuid::from_u128).collect();
        for &id in &ids {
            jobs.add(id, GameNumber::ANY, asker).unwrap();
        }
        ids
    }

    #[test]
    fn nine_of_a_classs_games_each_get_a_quick_pass_before_any_gets_its_full_one() {
        let jobs = Jobs::default();
        let ids = add(&jobs, CLASS, 0..9);
        for &id in &ids[..8] {
            assert_eq!(jobs.begin_pass(id, CLASS), Some(Pass::Quick));
            assert_eq!(jobs.begin_pass(id, CLASS), None);
        }
        let others = add(&jobs, PLAYER, 9..10);
        assert_eq!(jobs.begin_pass(others[0], PLAYER), Some(Pass::Full));
        assert_eq!(jobs.begin_pass(ids[8], CLASS), Some(Pass::Quick));
        assert!(ids.iter().all(|&id| jobs.begin_pass(id, CLASS) == Some(Pass::Full)));
    }

    #[test]
    fn eight_get_none_and_nor_do_a_players() {
        for (asker, count) in [(CLASS, 8), (PLAYER, 20)] {
            let jobs = Jobs::default();
            let ids = add(&jobs, asker, 0..count);
            assert!(ids.iter().all(|&id| jobs.begin_pass(id, asker) == Some(Pass::Full)));
        }
    }

    #[test]
    fn a_job_that_failed_before_its_quick_pass_holds_up_no_other() {
        let jobs = Jobs::default();
        let ids = add(&jobs, CLASS, 0..9);
        ids[1..].iter().for_each(|&id| jobs.fail(id, Error::no_such_game()));
        assert_eq!(jobs.begin_pass(ids[0], CLASS), Some(Pass::Quick));
        assert_eq!(jobs.begin_pass(ids[0], CLASS), Some(Pass::Full));
    }
}
