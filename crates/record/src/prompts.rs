//! Numbering prompts. The rules say who is awaited; the numbers are the record's.

use fupan_engine::{Seat, Seats};
use serde::Serialize;
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::Timestamp;

/// Why a prompt can no longer be answered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PromptClosure)]
pub enum Closure {
    Answered,
    /// Another seat's move or resignation made it moot.
    Overtaken,
    /// Its seat left the game.
    Resigned,
    TimedOut,
    TakenBack,
    GameOver,
}

#[derive(Clone, Copy, Debug)]
pub struct ClosedPrompt {
    pub id: u32,
    pub seat: Seat,
    pub why: Closure,
}

pub(super) type Closed = SmallVec<[ClosedPrompt; 2]>;

#[derive(Clone, Copy)]
pub(super) struct Open {
    pub seat: Seat,
    pub id: u32,
    pub since: Timestamp,
    /// The `seq` of the entry that opened it.
    pub opened_in: u32,
}

#[derive(Clone, Default)]
pub(super) struct Prompts {
    open: SmallVec<[Open; 2]>,
    issued: u32,
    round: u32,
}

impl Prompts {
    pub fn of(&self, seat: Seat) -> Option<Open> {
        self.open.iter().copied().find(|open| open.seat == seat)
    }

    pub fn seat_asked_by(&self, id: u32) -> Option<Seat> {
        self.open.iter().find(|open| open.id == id).map(|open| open.seat)
    }

    pub fn awaited(&self) -> Seats {
        self.open.iter().map(|open| open.seat).collect()
    }

    /// The open prompts count as just put, as they do when a paused game resumes.
    pub fn put_again(&mut self, now: Timestamp) {
        self.open.iter_mut().for_each(|open| open.since = now);
    }

    /// Closes the open prompts of `seats`.
    pub fn close(&mut self, seats: Seats, why: Closure, closed: &mut Closed) {
        self.open.retain(|&mut Open { seat, id, .. }| {
            if seats.contains(seat) {
                closed.push(ClosedPrompt { id, seat, why });
            }
            !seats.contains(seat)
        });
    }

    /// Gives each of `awaited` a prompt, the same one as before if the round is the same.
    pub fn follow(
        &mut self,
        awaited: Seats,
        round: u32,
        seq: u32,
        now: Timestamp,
        closed: &mut Closed,
    ) {
        let kept = if round == self.round { awaited } else { Seats::EMPTY };
        self.close(self.awaited() - kept, Closure::Overtaken, closed);
        self.round = round;
        for seat in awaited - self.awaited() {
            self.issued += 1;
            self.open.push(Open { seat, id: self.issued, since: now, opened_in: seq });
        }
    }
}
