//! The analyses that this server is making or has queued, by game.

use std::collections::HashMap;

use parking_lot::Mutex;
use uuid::Uuid;

use crate::service::{Code, Error, Result};
use crate::store::GameNumber;

const MOST_JOBS: usize = 1000;
const MOST_JOBS_A_PLAYER: usize = 100;
/// A failure that is forgotten costs only a second try.
const MOST_FAILURES: usize = 100;

#[derive(Default)]
pub struct Jobs(Mutex<HashMap<Uuid, Job>>);

struct Job {
    game: GameNumber,
    asker: Uuid,
    progress: f64,
    /// Kept until somebody has been told, or too many are kept.
    failure: Option<Error>,
}

pub enum Added {
    Now,
    Already { progress: f64 },
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.0.lock().len()
    }

    /// If the game's last job failed, this returns its error once, and adds nothing.
    pub fn add(&self, id: Uuid, game: GameNumber, asker: Uuid) -> Result<Added> {
        let mut jobs = self.0.lock();
        if let Some(job) = jobs.get_mut(&id) {
            let Some(failure) = job.failure.take() else {
                return Ok(Added::Already { progress: job.progress });
            };
            jobs.remove(&id);
            return Err(failure);
        }
        require_room(&jobs, asker)?;
        jobs.insert(id, Job { game, asker, progress: 0.0, failure: None });
        Ok(Added::Now)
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

fn require_room(jobs: &HashMap<Uuid, Job>, asker: Uuid) -> Result<()> {
    let waiting = || jobs.values().filter(|job| job.failure.is_none());
    if waiting().filter(|job| job.asker == asker).count() >= MOST_JOBS_A_PLAYER {
        let why = format!("you already have {MOST_JOBS_A_PLAYER} analyses waiting");
        return Err(Code::RateLimited.because(why));
    }
    if waiting().count() >= MOST_JOBS {
        return Err(Code::Overloaded.because("too many analyses are waiting; ask again later"));
    }
    Ok(())
}
