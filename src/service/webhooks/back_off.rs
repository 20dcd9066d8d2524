//! How long a message waits after a failure.

use std::time::Duration;

use crate::service::runtime::random_bytes;

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// It doubles with each attempt, less up to a quarter at random, so that messages which failed together
/// do not come back together. The receiver may have `asked` for longer.
pub fn wait_after(attempts: u32, asked: Duration) -> Duration {
    let doubled = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(attempts.saturating_sub(1)));
    let wait = doubled.min(LONGEST_WAIT);
    let [jitter] = random_bytes();
    (wait - wait * u32::from(jitter) / 1024).max(asked.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_up_to_an_hour_and_is_never_less_than_the_receiver_asked() {
        for (attempts, seconds) in [(1, 1), (2, 2), (7, 64), (13, 3600), (u32::MAX, 3600)] {
            let longest = Duration::from_secs(seconds);
            assert!((longest * 3 / 4..=longest).contains(&wait_after(attempts, Duration::ZERO)));
        }
        assert_eq!(wait_after(1, Duration::from_secs(90)), Duration::from_secs(90));
        assert_eq!(wait_after(1, Duration::MAX), LONGEST_WAIT);
    }
}
