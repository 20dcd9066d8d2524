//! Each game's next timer, in order of time.

use std::collections::{BTreeSet, HashMap};

use fupan_record::Timestamp;
use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

#[derive(Default)]
pub struct Schedule {
    times: Mutex<Times>,
    next_changed: Notify,
}

#[derive(Default)]
struct Times {
    in_order: BTreeSet<(Timestamp, Uuid)>,
    by_game: HashMap<Uuid, Timestamp>,
}

impl Schedule {
    pub fn set(&self, game: Uuid, due: Option<Timestamp>) {
        self.change(game, |_| due);
    }

    /// A timer that fires too early does no harm, so this needs no lock on the game.
    pub fn bring_forward(&self, game: Uuid, due: Timestamp) {
        self.change(game, |before| Some(before.map_or(due, |before| before.min(due))));
    }

    fn change(&self, game: Uuid, change: impl FnOnce(Option<Timestamp>) -> Option<Timestamp>) {
        let mut times = self.times.lock();
        let before = times.by_game.remove(&game);
        if let Some(before) = before {
            times.in_order.remove(&(before, game));
        }
        if let Some(due) = change(before) {
            times.by_game.insert(game, due);
            times.in_order.insert((due, game));
            if times.in_order.first() == Some(&(due, game)) {
                self.next_changed.notify_one();
            }
        }
    }

    pub fn next(&self) -> Option<Timestamp> {
        self.times.lock().in_order.first().map(|&(due, _)| due)
    }

    /// Returns when a timer is set that comes before all the others.
    pub async fn next_changed(&self) {
        self.next_changed.notified().await;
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
