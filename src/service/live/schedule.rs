//! When each game next needs the server to act by itself. The times are also in the database, so
//! that a restart forgets none.

use std::collections::{BTreeSet, HashMap};

use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use crate::record::Timestamp;

#[derive(Default)]
pub struct Agenda {
    times: Mutex<Times>,
    /// Signalled when a game goes to the head of the agenda.
    pub moved_up: Notify,
}

#[derive(Default)]
struct Times {
    in_order: BTreeSet<(Timestamp, Uuid)>,
    by_game: HashMap<Uuid, Timestamp>,
}

impl Agenda {
    pub fn set(&self, game: Uuid, due: Option<Timestamp>) {
        self.change(game, |_| due);
    }

    /// Attending to a game too early does no harm, so this needs no lock on the game.
    pub fn bring_forward(&self, game: Uuid, due: Timestamp) {
        self.change(game, |before| Some(before.map_or(due, |before| before.min(due))));
    }

    fn change(&self, game: Uuid, change: impl FnOnce(Option<Timestamp>) -> Option<Timestamp>) {
        let mut times = self.times.lock();
        let before = times.by_game.remove(&game);
        before.map(|before| times.in_order.remove(&(before, game)));
        if let Some(due) = change(before) {
            times.by_game.insert(game, due);
            times.in_order.insert((due, game));
            if times.in_order.first() == Some(&(due, game)) {
                self.moved_up.notify_one();
            }
        }
    }

    pub fn next(&self) -> Option<Timestamp> {
        self.times.lock().in_order.first().map(|&(due, _)| due)
    }

    /// Up to `most` games whose time has come. Each is put off until `retry`, in case acting fails.
    pub fn take_due(&self, now: Timestamp, retry: Timestamp, most: usize) -> Vec<Uuid> {
        let mut times = self.times.lock();
        let due: Vec<_> =
            times.in_order.iter().take_while(|it| it.0 <= now).take(most).copied().collect();
        for &(time, game) in &due {
            times.in_order.remove(&(time, game));
            times.in_order.insert((retry, game));
            times.by_game.insert(game, retry);
        }
        due.into_iter().map(|(_, game)| game).collect()
    }
}
