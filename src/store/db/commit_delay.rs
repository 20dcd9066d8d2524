//! A commit costs several times what a move does, so a busy writer lets a small batch fill a little.

use std::time::{Duration, Instant};

/// From the start of one batch to the start of the next. A disk that syncs more slowly never waits.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(1);
/// A batch with fewer writes shows that few are on their way, and waiting would only slow those.
const BUSY_BATCH: usize = 4;
const FULL_BATCH: usize = 32;

#[derive(Default)]
pub(super) struct CommitDelay {
    until: Option<Instant>,
}

impl CommitDelay {
    pub fn begin_batch(&mut self, writes: usize) {
        self.until = (writes >= BUSY_BATCH).then(|| Instant::now() + SHORTEST_INTERVAL);
    }

    pub async fn wait(&self, queued: usize) {
        if let Some(pause) = self.pause(queued, Instant::now()) {
            // Tokio's own timer rounds up to whole milliseconds.
            _ = tokio::task::spawn_blocking(move || std::thread::sleep(pause)).await;
        }
    }

    fn pause(&self, queued: usize, now: Instant) -> Option<Duration> {
        self.until.filter(|_| queued < FULL_BATCH)?.checked_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_small_batch_soon_after_a_busy_one_waits() {
        let before = Instant::now();
        let mut delay = CommitDelay::default();
        assert_eq!(delay.pause(1, before), None);
        delay.begin_batch(BUSY_BATCH - 1);
        assert_eq!(delay.pause(1, before), None);

        delay.begin_batch(BUSY_BATCH);
        let now = Instant::now();
        assert!(delay.pause(1, before).is_some());
        assert!(delay.pause(1, now).is_none_or(|pause| pause <= SHORTEST_INTERVAL));
        assert_eq!(delay.pause(FULL_BATCH, before), None);
        assert_eq!(delay.pause(1, now + 2 * SHORTEST_INTERVAL), None);
    }
}
