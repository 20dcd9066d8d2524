//! What every format checks before it pairs, and which format does the pairing.

use super::history::History;
use super::{Contest, Entrant, Format, knockout, round_robin, swiss, tables};

impl Contest {
    /// As given, or derived from the field: those in round 1, or before it the available.
    pub fn total_rounds(&self) -> u32 {
        self.total_rounds_after(&History::of(self))
    }

    /// The next round's tables in seat order, top table first and byes last. A knockout keeps
    /// its byes in bracket order instead. The error says why there is no next round.
    pub fn pair(&self) -> Result<Vec<Vec<Entrant>>, String> {
        let history = History::of(self);
        if history.rounds.iter().flatten().any(|meeting| meeting.points.is_none()) {
            return Err("an earlier meeting has no result yet".into());
        }
        let present = self.present();
        let played = history.rounds.len();
        let rounds_left = (self.total_rounds_after(&history) as usize).saturating_sub(played);
        if played > 0 && rounds_left == 0 {
            return Err("every round has been played".into());
        }
        // A bracket under way is finished by byes, even if only one is left in it.
        if present.len() < 2 && !(self.format == Format::Knockout && played > 0) {
            return Err("fewer than two entrants are available".into());
        }
        if self.sides.is_some() && present.len() < self.table_size {
            return Err(format!(
                "a table of teams needs {} entrants, and fewer are available",
                self.table_size
            ));
        }
        if rounds_left == 0 {
            return Err("the number of rounds is not set".into());
        }
        Ok(match self.format {
            Format::RoundRobin => round_robin::pair(&history, &present, 1),
            Format::DoubleRoundRobin => round_robin::pair(&history, &present, 2),
            Format::Swiss => swiss::pair(&history, &present, rounds_left),
            Format::Knockout if played == 0 => knockout::first_round(&present),
            Format::Knockout => knockout::next_round(self, &history)?,
            Format::Tables if self.sides.is_some() => {
                tables::pair_in_teams(&history, &present, self.table_size)
            }
            Format::Tables => tables::pair(&history, &present, self.table_size),
        })
    }

    pub(super) fn total_rounds_after(&self, history: &History) -> u32 {
        let field = match history.rounds.first() {
            Some(round) => round.iter().map(|meeting| meeting.entrants.len()).sum(),
            None => self.present().len(),
        };
        match self.format {
            Format::Swiss | Format::Tables => self.rounds.unwrap_or(0),
            Format::RoundRobin => round_robin::cycle_length(field) as u32,
            Format::DoubleRoundRobin => 2 * round_robin::cycle_length(field) as u32,
            Format::Knockout => knockout::total_rounds(self, history, field),
        }
    }

    fn present(&self) -> Vec<Entrant> {
        (0..self.available.len()).filter(|&entrant| self.available[entrant]).collect()
    }
}
