//! Entries about time: timeouts and outages.

use fupan_engine::{Seat, Seats};

use super::{Effects, Fold, Refusal, Status};
use crate::clocks::{ClockReading, SeatClock};
use crate::position::Notice;
use crate::{Action, Closure, OnTimeout, Timestamp};

impl Fold {
    pub fn is_paused(&self) -> bool {
        self.paused && !self.is_over()
    }

    /// The seats whose time is being spent.
    pub fn running_clocks(&self) -> Seats {
        match self.header().clock {
            _ if self.status() != Status::Playing || self.paused => Seats::EMPTY,
            Some(rule) if rule.shared_device => self.awaited().filter(|it| self.has_the_device(it)),
            Some(_) => self.awaited(),
            None => Seats::EMPTY,
        }
    }

    /// Whether the seat is alone at its device, or was the last to take it.
    pub fn has_the_device(&self, seat: Seat) -> bool {
        self.at_device.contains(seat) || self.sharing_with(seat).len() < 2
    }

    fn sharing_with(&self, seat: Seat) -> Seats {
        let holder = self.occupants.get(seat.index()).and_then(|occupant| occupant.player);
        holder.map_or(Seats::EMPTY, |player| self.seats_of(player))
    }

    pub(super) fn take_device(&mut self, seat: Seat) -> Result<Notice, Refusal> {
        let is_shared = self.header().clock.is_some_and(|rule| rule.shared_device);
        if !is_shared || !self.awaited().contains(seat) || self.has_the_device(seat) {
            return Err(Refusal::Malformed(
                "only an awaited seat takes a shared device from another",
            ));
        }
        self.check_room()?;
        self.at_device = (self.at_device - self.sharing_with(seat)) | Seats::of(seat);
        Ok(Notice::TookDevice { seat })
    }

    fn deadline(&self, seat: Seat) -> Option<Timestamp> {
        let clocks = self.clocks.as_ref().filter(|_| self.running_clocks().contains(seat))?;
        Some(self.last_entry().at.plus(clocks.remaining(seat)))
    }

    pub fn read_clocks(&self, now: Timestamp) -> Option<ClockReading> {
        let seats = Seats::first_n(self.occupants.len()).iter().map(|seat| self.clock_of(seat));
        Some(ClockReading { now, seats: seats.collect::<Option<_>>()? })
    }

    pub(crate) fn clock_of(&self, seat: Seat) -> Option<SeatClock> {
        Some(SeatClock { remaining_ms: self.time_left(seat)?, deadline: self.deadline(seat) })
    }

    /// The earliest deadline, and whose it is.
    pub fn next_deadline(&self) -> Option<(Timestamp, Seat)> {
        self.running_clocks().iter().filter_map(|seat| Some((self.deadline(seat)?, seat))).min()
    }

    /// The entry to log if an awaited seat runs out of time.
    pub fn timeout_of(&self, seat: Seat) -> Option<Action> {
        let (prompt, plays_default) =
            (self.prompt_of(seat)?, self.header().clock?.on_timeout == OnTimeout::Default);
        let chosen = plays_default.then(|| self.prompt(seat)).flatten().map(|asked| asked.default);
        Some(Action::Timeout { seat, prompt, chosen })
    }

    /// In milliseconds, as of the last entry.
    pub fn time_left(&self, seat: Seat) -> Option<i64> {
        self.clocks.as_ref().map(|clocks| clocks.remaining(seat))
    }

    pub(super) fn is_out_of_time(&self, seat: Seat) -> bool {
        self.time_left(seat) == Some(0)
    }

    /// Charges the running clocks for the time since the last entry.
    pub(super) fn spend_time(&mut self, until: Timestamp) {
        if self.clocks.is_none() {
            return;
        }
        let (running, since) = (self.running_clocks(), self.steps.last().map(|step| step.entry.at));
        if let Some((clocks, since)) = self.clocks.as_mut().zip(since) {
            clocks.charge(running, since, until);
        }
    }

    pub(super) fn time_out(
        &mut self,
        seat: Seat,
        action: &Action,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        let due = self.running_clocks().contains(seat) && self.is_out_of_time(seat);
        let Some(Action::Timeout { chosen, .. }) =
            self.timeout_of(seat).filter(|expected| due && expected == action)
        else {
            return Err(Refusal::Malformed("that is not a timeout that was due"));
        };
        effects.notices.push(Notice::TimedOut { seat, forfeit: chosen.is_none() });
        match chosen {
            Some(chosen) => self.play_move(self.legal_move(seat, &chosen)?, effects)?,
            None => self.leave(seat, effects)?,
        }
        self.prompts.close(Seats::of(seat), Closure::TimedOut, &mut effects.closed);
        Ok(())
    }

    pub(super) fn check_outage(
        &self,
        since: Timestamp,
        until: Timestamp,
    ) -> Result<Notice, Refusal> {
        if self.running_clocks().is_empty() || since < self.last_entry().at || since > until {
            return Err(Refusal::Malformed(
                "an outage lies between two entries, while a clock runs",
            ));
        }
        Ok(Notice::Outage { since, seconds: ((until.0 - since.0) as u64).div_ceil(1000) })
    }
}
