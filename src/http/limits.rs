//! How fast a caller may send, and how much they may hold.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use fupan_engine::hash::digest;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use uuid::Uuid;

use super::quotas::{Allowance, Quotas, Reservation};
use crate::service::{Code, Error, Result};

/// Requests a minute, and how many may come at once.
const PER_PLAYER: (u32, u32) = (12_000, 5000);
/// A whole school may sign up from one address.
const SIGN_UPS: (u32, u32) = (120, 600);
/// So may the largest tournament sign in, just after a school has.
const SIGN_INS: (u32, u32) = (120, 3000);
/// A wrong one counts as this many, so that the large burst is of no help in guessing.
const COST_OF_A_WRONG_SIGN_IN: u32 = 5;
const GUESSES_PER_ACCOUNT: (u32, u32) = (6, 15);
/// So that usernames cannot be found by trying them all.
const SEARCHES: (u32, u32) = (30, 60);
/// A whole hall opens its pages at once, so it may send this long a run of requests in one go.
const SECONDS_IN_A_STRANGERS_BURST: u32 = 30;
const UPLOADS: Allowance = Allowance {
    what: "bytes of uploads in progress",
    in_all: 256 << 20,
    a_player: 64 << 20,
    strangers: 64 << 20,
};
const DOWNLOADS: Allowance = Allowance { what: "bytes of downloads in progress", ..UPLOADS };
/// A teacher may watch every table of a class.
const STREAMS: Allowance = Allowance {
    what: "open streams and long polls",
    in_all: 20_000,
    a_player: 200,
    strangers: 5000,
};
const SOCKETS: Allowance = Allowance { what: "open sockets", a_player: 100, ..STREAMS };
const CHECKS_BETWEEN_SWEEPS: u32 = 1 << 16;

pub struct Limits {
    players: Option<Limiter<Uuid>>,
    strangers: Option<Limiter<IpAddr>>,
    sign_ups: Option<Limiter<IpAddr>>,
    sign_ins: Option<Limiter<IpAddr>>,
    /// By a hash, since the key is the caller's to choose.
    guesses: Option<Limiter<[u8; 32]>>,
    searches: Option<Limiter<Uuid>>,
    pub uploads: Quotas,
    pub downloads: Quotas,
    streams: Quotas,
    sockets: Quotas,
}

impl Limits {
    pub fn new(rate_limit: bool, tokenless_rate: u32) -> Self {
        let strangers = (tokenless_rate * 60, tokenless_rate * SECONDS_IN_A_STRANGERS_BURST);
        let quotas = |it: Allowance| {
            Quotas::new(if rate_limit {
                it
            } else {
                Allowance { a_player: usize::MAX, strangers: usize::MAX, ..it }
            })
        };
        Self {
            players: rate_limit
                .then(|| Limiter::new(PER_PLAYER, "requests a minute from one player")),
            strangers: rate_limit.then(|| {
                Limiter::new(strangers, "requests a minute with no token from one address")
            }),
            sign_ups: rate_limit
                .then(|| Limiter::new(SIGN_UPS, "sign-ups a minute from one address")),
            sign_ins: rate_limit
                .then(|| Limiter::new(SIGN_INS, "sign-ins a minute from one address")),
            guesses: rate_limit
                .then(|| Limiter::new(GUESSES_PER_ACCOUNT, "passwords a minute for one account")),
            searches: rate_limit
                .then(|| Limiter::new(SEARCHES, "searches a minute from one player")),
            uploads: quotas(UPLOADS),
            downloads: quotas(DOWNLOADS),
            streams: quotas(STREAMS),
            sockets: quotas(SOCKETS),
        }
    }

    pub fn admit_player(&self, player: Uuid) -> Result<()> {
        self.players.as_ref().map_or(Ok(()), |limiter| limiter.admit(&player))
    }

    pub fn limits_strangers(&self) -> bool {
        self.strangers.is_some()
    }

    pub fn admit_stranger(&self, address: Option<IpAddr>) -> Result<()> {
        self.strangers
            .as_ref()
            .zip(address)
            .map_or(Ok(()), |(limiter, address)| limiter.admit(&address))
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

    /// For a sign-in that was admitted, and so has been counted once.
    pub fn charge_for_a_wrong_sign_in(&self, address: Option<IpAddr>) {
        for _ in 1..COST_OF_A_WRONG_SIGN_IN {
            _ = self.admit_sign_in(address);
        }
    }

    pub fn admit_guess(&self, account: String) -> Result<()> {
        self.guesses
            .as_ref()
            .map_or(Ok(()), |limiter| limiter.admit(&digest("guess", &[account.as_bytes()])))
    }

    pub fn admit_search(&self, player: Uuid) -> Result<()> {
        self.searches.as_ref().map_or(Ok(()), |limiter| limiter.admit(&player))
    }

    pub fn admit_stream(&self, player: Option<Uuid>) -> Result<Reservation> {
        self.streams.take(player, 1)
    }

    pub fn open_streams(&self) -> usize {
        self.streams.in_use()
    }

    pub fn admit_socket(&self, player: Option<Uuid>) -> Result<Reservation> {
        self.sockets.take(player, 1)
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.in_use()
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
        self.buckets.check_key(key).map_err(|not_until| {
            let wait = not_until.wait_time_from(self.buckets.clock().now());
            let retry_after_seconds = (wait.as_secs_f64().ceil() as u32).max(1);
            Error { retry_after_seconds, ..Code::RateLimited.because(&self.refusal) }
        })
    }
}
