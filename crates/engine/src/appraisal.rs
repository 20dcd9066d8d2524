//! A move that was made, beside the best that could be found: whether it was a mistake, and why.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Chances, Seat};

/// A smaller estimate is not worth a pupil's time.
const LEAST_COST: f64 = 0.02;
const ROUNDING: f64 = 1e-7;
/// A game is as good as decided when the chance is this near to 0 or 1.
const DECIDED: f64 = 0.1;
/// The least material that makes a mistake: in a decided game, and of a move that is wrong on its face.
const LEAST_MATERIAL: f64 = 0.8;
const LEAST_MATERIAL_OF_A_HABIT: f64 = 0.2;

#[doc(hidden)]
pub struct Appraisal<M> {
    pub best: M,
    pub after_best: Chances,
    pub after_played: Chances,
    /// A difference no larger than this may be the method's own doing.
    pub noise: f64,
    pub material: MaterialLoss,
}

/// What a move gave away that can be counted, in the units of `Heuristics::material`.
#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct MaterialLoss {
    pub amount: f64,
    pub noise: f64,
}

impl MaterialLoss {
    /// What a unit counts for beside a chance, in choosing between moves.
    pub const TIE_BREAK: f64 = 0.004;

    fn is_at_least(self, least: f64) -> bool {
        self.amount >= least && self.amount > self.noise
    }
}

/// What shows that a move was a mistake.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    /// It lowered the chance of winning.
    Chance,
    /// It gave away material in a game that was as good as lost, or won.
    Lost,
    Won,
    /// It was wrong on its face and gave away material, though too little to move the chance.
    Habit,
}

#[doc(hidden)]
pub struct Fault {
    pub evidence: Evidence,
    pub reason: Reason,
}

#[doc(hidden)]
impl<M> Appraisal<M> {
    pub fn cost(&self, seat: Seat) -> f64 {
        self.after_best[seat] - self.after_played[seat]
    }

    /// The cost, with material to tell apart moves whose chances are level.
    pub fn shortfall(&self, seat: Seat) -> f64 {
        self.cost(seat) + MaterialLoss::TIE_BREAK * self.material.amount
    }

    pub fn has_proved_a_cost(&self, seat: Seat) -> bool {
        let cost = self.cost(seat);
        cost > self.noise + ROUNDING && (self.noise == 0.0 || cost >= LEAST_COST)
    }

    /// `None` unless the move was a mistake. Material alone never makes one that has no reason.
    pub fn fault(&self, seat: Seat, find_reason: impl FnOnce() -> Option<Reason>) -> Option<Fault> {
        if self.has_proved_a_cost(seat) {
            let reason = find_reason().unwrap_or_else(|| Reason::new(Reason::OTHER, json!({})));
            return Some(Fault { evidence: Evidence::Chance, reason });
        }
        if !self.material.is_at_least(LEAST_MATERIAL_OF_A_HABIT) {
            return None;
        }
        let reason = find_reason().filter(|it| it.force != Force::Weak)?;
        let is_plain = reason.force == Force::Plain;
        let is_enough = is_plain || self.material.is_at_least(LEAST_MATERIAL);
        let evidence = if is_enough && self.after_best[seat] < DECIDED {
            Evidence::Lost
        } else if is_enough && self.after_played[seat] > 1.0 - DECIDED {
            Evidence::Won
        } else if is_plain {
            Evidence::Habit
        } else {
            return None;
        };
        Some(Fault { evidence, reason })
    }
}

/// Why a move was a mistake: its theme, and the facts that its sentence needs.
///
/// A *theme* is a kind of mistake that a teacher could write on the board. A theme `T` needs three
/// texts: `theme.T`, its name; `why.T`, the reason; and `hint.T`, a nudge for somebody who tries
/// the position again.
pub struct Reason {
    #[doc(hidden)]
    pub theme: &'static str,
    /// The sentence is at `why.` and this.
    #[doc(hidden)]
    pub wording: &'static str,
    #[doc(hidden)]
    pub facts: Value,
    force: Force,
}

/// How much a reason proves by itself.
#[derive(Clone, Copy, PartialEq)]
enum Force {
    /// It explains a fall in the chances, but no more.
    Weak,
    Fair,
    /// The move is wrong on its face.
    Plain,
}

impl Reason {
    #[doc(hidden)]
    pub const OTHER: &str = "other";

    /// `facts` is a JSON object, whose fields fill the blanks of `why.T`. So do `played` and
    /// `best`, which are the two moves in words.
    pub fn new(theme: &'static str, facts: Value) -> Self {
        Self { theme, wording: theme, facts, force: Force::Fair }
    }

    /// For a theme with several sentences.
    #[doc(hidden)]
    pub fn worded(self, wording: &'static str) -> Self {
        Self { wording, ..self }
    }

    /// Marks a move that is wrong on its face, so that even a small loss makes it a mistake.
    #[doc(hidden)]
    pub fn plain(self) -> Self {
        Self { force: Force::Plain, ..self }
    }

    /// Marks a reason that is too vague to make a mistake of a loss of material.
    #[doc(hidden)]
    pub fn weak(self) -> Self {
        Self { force: Force::Weak, ..self }
    }
}
