//! Rate limits, and the cap on large uploads held in memory at once.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::{Semaphore, SemaphorePermit};
use uuid::Uuid;

use crate::engine::hash::digest;
use crate::service::{Code, Result};

/// Requests a minute, and how many may come at once.
const PER_PLAYER: (u32, u32) = (12_000, 5000);
/// A whole school may sign up, or in, from one address.
const PER_ADDRESS: (u32, u32) = (120, 600);
const GUESSES_PER_ACCOUNT: (u32, u32) = (6, 15);
/// For all replay uploads together.
const UPLOAD_BYTES: usize = 256 << 20;
const CHECKS_BETWEEN_SWEEPS: u32 = 1 << 16;

pub struct Limits {
    players: Option<Limiter<Uuid>>,
    sign_ups: Option<Limiter<IpAddr>>,
    sign_ins: Option<Limiter<IpAddr>>,
    /// By a hash, since the key is the caller's to choose.
    guesses: Option<Limiter<[u8; 32]>>,
    upload_bytes: Semaphore,
}

impl Limits {
    pub fn new(rate_limit: bool) -> Self {
        Self {
            players: rate_limit
                .then(|| Limiter::new(PER_PLAYER, "requests a minute from one player")),
            sign_ups: rate_limit
                .then(|| Limiter::new(PER_ADDRESS, "sign-ups a minute from one address")),
            sign_ins: rate_limit
                .then(|| Limiter::new(PER_ADDRESS, "sign-ins a minute from one address")),
            guesses: rate_limit
                .then(|| Limiter::new(GUESSES_PER_ACCOUNT, "passwords a minute for one account")),
            upload_bytes: Semaphore::new(UPLOAD_BYTES),
        }
    }

    pub fn admit_player(&self, player: Uuid) -> Result<()> {
        self.players.as_ref().map_or(Ok(()), |limiter| limiter.admit(&player))
    }

    pub fn admit_sign_up(&self, address: Option<IpAddr>) -> Result<()> {
        self.sign_ups
            .as_ref()
            .zip(address)
            .map_or(Ok(()), |(limiter, address)| limiter.admit(&address))
    }

    pub fn admit_sign_in(&self, address: Option<IpAddr>) -> Result<()> {
        self.sign_ins
            .as_ref()
            .zip(address)
            .map_or(Ok(()), |(limiter, address)| limiter.admit(&address))
    }

    pub fn admit_guess(&self, account: String) -> Result<()> {
        self.guesses
            .as_ref()
            .map_or(Ok(()), |limiter| limiter.admit(&digest("guess", &[account.as_bytes()])))
    }

    /// Room for `bytes` more of an upload, until the permit is dropped.
    pub fn admit_upload(&self, bytes: usize) -> Result<SemaphorePermit<'_>> {
        let permit = self.upload_bytes.try_acquire_many(bytes as u32);
        permit.map_err(|_| {
            Code::Overloaded.because("too many uploads are in progress; send this one again")
        })
    }
}

struct Limiter<K: Hash + Eq + Clone> {
    buckets: DefaultKeyedRateLimiter<K>,
    checks: AtomicU32,
    refusal: String,
}

impl<K: Hash + Eq + Clone> Limiter<K> {
    fn new((rate, burst): (u32, u32), what: &str) -> Self {
        let nonzero = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::per_minute(nonzero(rate)).allow_burst(nonzero(burst));
        let refusal = format!("the limit is {rate} {what}, after a burst of {burst}");
        Self { buckets: DefaultKeyedRateLimiter::keyed(quota), checks: AtomicU32::new(1), refusal }
    }

    fn admit(&self, key: &K) -> Result<()> {
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(CHECKS_BETWEEN_SWEEPS) {
            self.buckets.retain_recent();
        }
        self.buckets.check_key(key).map_err(|_| Code::RateLimited.because(&self.refusal))
    }
}
