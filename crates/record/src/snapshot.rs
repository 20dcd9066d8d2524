//! How a game stands, in brief: all that a class's or a tournament's lists need of it. It is stored
//! with each entry, so that they fold nothing.

use fupan_engine::{Level, Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::clocks::SeatClock;
use super::{ClockReading, EmbargoedState, Fold, Status, Timestamp};

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub status: Status,
    pub seq: u32,
    pub paused: bool,
    /// False for a game that ended before play, too.
    pub has_begun: bool,
    pub outcome: Option<Outcome>,
    pub seats: Vec<SeatSnapshot>,
    /// What its players are told instead, for as long as an embargo holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub under_embargo: Option<EmbargoedState>,
    /// While a signed game waits for first links: when its last seat joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revealing_since: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
pub struct SeatSnapshot {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// Whether it is no obstacle to starting.
    pub ready: bool,
    /// Set while it is awaited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<SeatClock>,
    /// This and `progress` score a table. They may be secrets, so they are set only at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) role: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) progress: Option<u32>,
}

impl Snapshot {
    pub fn of(fold: &Fold) -> Self {
        let final_position = fold.game().filter(|_| fold.is_over());
        let seats = (0..).map(Seat).zip(fold.occupants()).map(|(seat, occupant)| SeatSnapshot {
            player: occupant.player,
            bot: occupant.bot,
            ready: fold.is_ready(occupant) && !fold.yet_to_reveal().contains(seat),
            asked_at: fold.asked_at(seat),
            clock: fold.clock_of(seat),
            role: final_position.and_then(|game| game.role(seat)).map(String::from),
            progress: final_position.and_then(|game| game.progress(seat)),
        });
        Self {
            status: fold.status(),
            seq: fold.seq(),
            paused: fold.is_paused(),
            has_begun: fold.game().is_some(),
            outcome: fold.outcome().cloned(),
            seats: seats.collect(),
            under_embargo: fold.state_under_embargo(),
            revealing_since: fold.revealing_since(),
        }
    }

    /// The seats that must move, or before play, those that have yet to join or to reveal a first link.
    pub fn waiting_for(&self) -> Seats {
        Seats::first_n(self.seats.len()).filter(|seat| {
            let seat = &self.seats[seat.index()];
            seat.asked_at.is_some() || (self.status == Status::Waiting && !seat.ready)
        })
    }

    /// By seat, once a game with roles is over.
    pub fn roles(&self) -> Option<Vec<String>> {
        self.seats.iter().map(|seat| seat.role.clone()).collect()
    }

    pub fn read_clocks(&self, now: Timestamp) -> Option<ClockReading> {
        let seats = self.seats.iter().map(|seat| seat.clock);
        Some(ClockReading { now, seats: seats.collect::<Option<_>>()? })
    }
}
