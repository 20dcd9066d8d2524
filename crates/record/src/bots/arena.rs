//! Games between bots, and the statistics of many.

use fupan_engine::{Chance, Chances, DynRules, Level, Outcome, Ruleset, Seat};
use serde_json::Value;

use super::LoggedBout;
use super::swings::{CHANCES_SHARE, work_for};
use crate::MOVE_LIMIT;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;
/// It must not depend on the length of the game, which would tell of how the game went.
const ONE_POSITION_IN: usize = 9;

/// One game between bots, with no log. A number always gives the same game.
pub struct Bout<'a> {
    ruleset: &'a dyn Ruleset,
    levels: Vec<Level>,
    game: Box<dyn DynRules>,
    chance: Chance,
    whims: Chance,
    moves: u32,
}

impl<'a> Bout<'a> {
    /// `options` must be resolved for as many seats as there are `levels`.
    pub fn new(ruleset: &'a dyn Ruleset, options: &Value, levels: Vec<Level>, number: u64) -> Self {
        let mut chance = Chance::numbered(number);
        let (game, _) = ruleset.start(options, levels.len(), &mut chance);
        Self { ruleset, levels, game, chance, whims: Chance::numbered(!number), moves: 0 }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or((self.moves >= MOVE_LIMIT).then(|| Outcome::drawn("move_limit")))
    }

    pub fn position(&self) -> Box<dyn DynRules> {
        self.game.clone()
    }

    /// Makes the next move, through the ordinary checks, and says whose it was.
    pub fn step(&mut self) -> Result<Seat, String> {
        let seat = self.game.awaited().first().ok_or("nobody is asked")?;
        let level = self.levels[seat.index()];
        let chosen = self.game.knowledge(seat).choose(level, &mut self.whims.branch());
        self.moves += 1;
        let played = self.game.play(seat, &chosen, &mut self.chance);
        played.map(|_| seat).map_err(|why| format!("{level} chose {chosen}, but {why}"))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    pub fn add(&mut self, outcome: &Outcome, seat: Seat) {
        match outcome.winners.contains(&seat) {
            true => self.wins += 1,
            false if outcome.draw => self.draws += 1,
            false => self.losses += 1,
        }
    }

    fn games(self) -> f64 {
        (self.wins + self.draws + self.losses).into()
    }

    /// A draw counts as half a win.
    pub fn share(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's 95% interval, which stays sensible near 0 and 1. Draws only make it cautious.
    pub fn interval(self) -> (f64, f64) {
        let (share, games) = (self.share(), self.games());
        let centre = share + Z * Z / (2.0 * games);
        let reach = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scaled = |bound: f64| (bound / (1.0 + Z * Z / games)).clamp(0.0, 1.0);
        (scaled(centre - reach), scaled(centre + reach))
    }
}

/// The analysis's winning chances beside what happened, by fifths of the range.
#[derive(Default)]
pub struct Calibration(pub [Fifth; 5]);

#[derive(Clone, Copy, Default)]
pub struct Fifth {
    pub forecasts: u32,
    pub promised: f64,
    pub achieved: f64,
}

impl Calibration {
    /// Rates evenly spaced `positions` of a finished bout, with the work that its analysis
    /// would give each.
    pub fn add(&mut self, bout: &mut Bout, positions: &[Box<dyn DynRules>]) {
        let Some(outcome) = bout.outcome() else { return };
        self.rate(bout.ruleset, bout.levels.len(), &outcome, positions, &mut bout.whims);
    }

    pub fn add_logged(&mut self, bout: &LoggedBout, positions: &[Box<dyn DynRules>]) {
        let fold = bout.fold();
        let Some(outcome) = fold.outcome() else { return };
        let mut luck = fold.seed().side_stream("calibration", 0);
        self.rate(fold.ruleset(), fold.occupants().len(), outcome, positions, &mut luck);
    }

    fn rate(
        &mut self,
        ruleset: &dyn Ruleset,
        seats: usize,
        outcome: &Outcome,
        positions: &[Box<dyn DynRules>],
        luck: &mut Chance,
    ) {
        let result = Chances::of(outcome);
        let work = (work_for(ruleset, seats) * CHANCES_SHARE) as u64;
        let first = luck.draw("sample").below(ONE_POSITION_IN);
        for position in positions.iter().skip(first).step_by(ONE_POSITION_IN) {
            let chances = position.chances(work / positions.len() as u64, luck);
            for (promised, achieved) in chances.0.into_iter().zip(result.0).take(seats) {
                let fifth = &mut self.0[((promised * 5.0) as usize).min(4)];
                fifth.forecasts += 1;
                fifth.promised += promised;
                fifth.achieved += achieved;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |wins, losses| {
            let (low, high) = Score { wins, draws: 0, losses }.interval();
            format!("{low:.4} {high:.4}")
        };
        assert_eq!(rounded(50, 50), "0.4038 0.5962");
        assert_eq!(rounded(20, 0), "0.8389 1.0000");
    }
}
