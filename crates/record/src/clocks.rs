//! Clocks. They fold from the times of the entries, like everything else.

use fupan_engine::{InvalidOptions, Seat, Seats};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::Timestamp;

/// Thirty days.
pub(super) const MOST_SECONDS: u32 = 30 * 24 * 60 * 60;

/// A refund leaves a seat at least this long, so that a takeback is never itself a timeout.
const LEAST_AFTER_REFUND_MS: i64 = 1000;

/// Either a limit for each prompt, or a bank of time with an increment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClockRule {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 2592000)]
    per_prompt_seconds: Option<u32>,
    /// Each seat's time for the whole game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 2592000)]
    bank_seconds: Option<u32>,
    /// Added to the bank after each of the seat's moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 2592000)]
    increment_seconds: Option<u32>,
    #[serde(default)]
    pub on_timeout: OnTimeout,
    /// Of the seats that one player holds, only the last to take the device is charged. So none is while
    /// it is passed from one person to the next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shared_device: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OnTimeout {
    /// The seat leaves the game, as if it had resigned.
    #[default]
    Forfeit,
    /// The prompt's `default` move is played.
    Default,
}

impl ClockRule {
    /// In English, for a report.
    pub fn allowance(&self) -> String {
        let parts = [
            self.bank_seconds.map(|it| format!("{it} seconds a game")),
            self.increment_seconds.map(|it| format!("{it} seconds added a move")),
            self.per_prompt_seconds.map(|it| format!("at most {it} seconds a move")),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    /// How long a seat has for its first move.
    pub fn first_seconds(&self) -> u32 {
        self.per_prompt_seconds.or(self.bank_seconds).unwrap_or(0)
    }

    /// For players who each have a device, spelled so that clocks which run alike are equal.
    pub fn normalised(self) -> Self {
        let increment_seconds = self.increment_seconds.filter(|&seconds| seconds > 0);
        Self { increment_seconds, shared_device: false, ..self }
    }

    pub fn has_increment(&self) -> bool {
        self.increment_seconds.is_some_and(|seconds| seconds > 0)
    }

    pub fn check(&self) -> Result<(), InvalidOptions> {
        let within = |name, seconds, least| {
            InvalidOptions::unless_within(name, seconds, least..=MOST_SECONDS)
        };
        match (self.per_prompt_seconds, self.bank_seconds, self.increment_seconds) {
            (Some(limit), None, None) => within("clock.per_prompt_seconds", limit, 1),
            (None, Some(bank), increment) => within("clock.bank_seconds", bank, 1).and(within("clock.increment_seconds", increment.unwrap_or(0), 0)),
            _ => Err(InvalidOptions("`clock` takes either `per_prompt_seconds`, or `bank_seconds` and perhaps `increment_seconds`".into())),
        }
    }
}

fn milliseconds(seconds: Option<u32>) -> i64 {
    i64::from(seconds.unwrap_or(0)) * 1000
}

#[derive(Clone)]
pub(super) struct Clocks {
    rule: ClockRule,
    /// In milliseconds, as of the last entry.
    remaining: SmallVec<[i64; 4]>,
}

impl Clocks {
    pub fn new(rule: ClockRule, seats: usize) -> Self {
        Self {
            rule,
            remaining: SmallVec::from_elem(
                milliseconds(rule.per_prompt_seconds.or(rule.bank_seconds)),
                seats,
            ),
        }
    }

    pub fn remaining(&self, seat: Seat) -> i64 {
        self.remaining[seat.index()]
    }

    pub fn charge(&mut self, seats: Seats, from: Timestamp, to: Timestamp) {
        for seat in seats {
            self.remaining[seat.index()] = (self.remaining(seat) - (to.0 - from.0)).max(0);
        }
    }

    pub fn add(&mut self, seat: Seat, seconds: u32) {
        self.remaining[seat.index()] += milliseconds(Some(seconds));
    }

    /// Takes back the increment of one move.
    pub fn refund(&mut self, seat: Seat) {
        let remaining = self.remaining(seat);
        let floor = remaining.min(LEAST_AFTER_REFUND_MS);
        let increment = milliseconds(self.rule.increment_seconds);
        self.remaining[seat.index()] = (remaining - increment).max(floor);
    }

    /// Readies a seat's clock for its next prompt.
    pub fn prompt_closed(&mut self, seat: Seat, moved: bool) {
        match self.rule.per_prompt_seconds {
            limit @ Some(_) => self.remaining[seat.index()] = milliseconds(limit),
            None if moved => self.add(seat, self.rule.increment_seconds.unwrap_or(0)),
            None => {}
        }
    }
}

/// The clocks of a position.
#[derive(Clone, Serialize, ToSchema)]
pub struct ClockReading {
    /// The server's time, to count down against. In the answer to a move, the time of that move.
    pub now: Timestamp,
    pub seats: Vec<SeatClock>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct SeatClock {
    /// As of the position's entry.
    pub remaining_ms: i64,
    /// Null unless this seat's clock is running.
    #[schema(required)]
    pub deadline: Option<Timestamp>,
}
