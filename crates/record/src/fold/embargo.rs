//! What the people at a table may be told while others are still playing the same deal. Bots that play
//! on without them would show its roles, cards and rolls, and a list of winners would show its teams.

use fupan_engine::{Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};

use super::{Fold, Status};
use crate::Timestamp;
use crate::position::Notice;

/// How a game stood just after the entry that put its last person out of play.
#[derive(Clone, Copy)]
pub(super) struct Departure {
    seq: u32,
    at: Timestamp,
    awaited: Seats,
    out_of_play: Seats,
}

/// What lists show of [`Fold::under_embargo`].
#[derive(Serialize, Deserialize)]
pub struct EmbargoedState {
    pub status: Status,
    pub seq: u32,
    pub at: Timestamp,
    pub waiting_for: Vec<Seat>,
    pub out_of_play: Vec<Seat>,
    pub outcome: Option<Outcome>,
}

impl Fold {
    /// The entry after which only bots were left to play on, if there is one.
    pub fn left_to_bots_at(&self) -> Option<u32> {
        self.departure.as_ref().map(|departure| departure.seq)
    }

    /// Whether [`Fold::under_embargo`] may be other than this game, now or after its next entry.
    pub fn has_more_than_embargo_allows(&self) -> bool {
        self.departure.is_some() || self.outcome_under_embargo().as_ref() != self.outcome()
    }

    /// This game as far as its people played it, with no bot among a team of winners. It is only to be shown.
    pub fn under_embargo(&self) -> Self {
        if let Some(seq) = self.left_to_bots_at() {
            return self.at(seq);
        }
        let Some(told) = self.outcome_under_embargo() else { return self.clone() };
        let mut shown = self.at(self.seq() - 1);
        let mut last = shown.step_for(self.last_entry().clone()).expect("it folded once");
        for notice in &mut last.effects.notices {
            if let Notice::Ended(outcome) = notice {
                outcome.clone_from(&told);
            }
        }
        shown.steps.push_back_mut(last);
        shown.ending = Some((self.status(), told));
        shown
    }

    /// `None` if the embargo hides nothing that lists show.
    pub fn state_under_embargo(&self) -> Option<EmbargoedState> {
        if let Some(&Departure { seq, at, awaited, out_of_play }) = self.departure.as_deref() {
            return Some(EmbargoedState {
                status: Status::Playing,
                seq,
                at,
                waiting_for: awaited.to_vec(),
                out_of_play: out_of_play.to_vec(),
                outcome: None,
            });
        }
        self.has_more_than_embargo_allows().then(|| EmbargoedState {
            status: self.status(),
            seq: self.seq(),
            at: self.last_entry().at,
            waiting_for: Vec::new(),
            out_of_play: self.out_of_play().to_vec(),
            outcome: self.outcome_under_embargo(),
        })
    }

    fn outcome_under_embargo(&self) -> Option<Outcome> {
        let mut outcome = self.outcome()?.clone();
        let has_teams = self.game().is_some_and(|game| game.role(Seat(0)).is_some());
        if has_teams {
            outcome.winners.retain(|&seat| !self.bots().contains(seat));
        }
        Some(outcome)
    }

    /// After each entry that leaves the game going. A takeback can bring a person back.
    pub(super) fn note_departure(&mut self, at: Timestamp) {
        let Some(game) = self.game() else { return };
        let is_a_person = |seat: Seat| self.occupants[seat.index()].bot.is_none();
        if game.in_play().iter().any(is_a_person) {
            self.departure = None;
        } else if self.departure.is_none() {
            let departure = Departure {
                seq: self.steps.len() as u32,
                at,
                awaited: self.awaited(),
                out_of_play: self.out_of_play(),
            };
            self.departure = Some(departure.into());
        }
    }
}
