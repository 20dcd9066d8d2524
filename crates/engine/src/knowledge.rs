//! [`Known`] behind a trait object, with JSON for its moves.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Appraisal, Chance, Fault, Known, Level, Move, Strategy, endgame};

/// What one awaited seat knows. A move that is passed in must be legal, and spelled as the log would.
pub trait Knowledge: Send {
    /// Whether there is nothing to decide.
    fn is_forced(&self) -> bool;
    fn is_pass(&self, chosen: &Value) -> bool;
    fn choose(&self, level: Level, luck: &mut Chance) -> Value;
    /// See [`Strategy::follow_up`].
    fn follow_up(&self, luck: &mut Chance) -> Value;
    /// See [`Strategy::illustrated`].
    fn illustrated(&self, chosen: &Value) -> Value;
    fn judge(&self, played: &Value, work: u64, luck: &mut Chance) -> Judged;
}

pub struct Judged {
    pub appraisal: Appraisal<Value>,
    /// The move made and the best, each as its sentence needs it.
    pub illustrated: [Value; 2],
    /// `None` unless the move was a mistake.
    pub fault: Option<Fault>,
}

impl<R: Strategy> Knowledge for Known<R> {
    fn is_forced(&self) -> bool {
        Known::is_forced(self)
    }

    fn is_pass(&self, chosen: &Value) -> bool {
        read::<R>(chosen).is_pass()
    }

    fn choose(&self, level: Level, luck: &mut Chance) -> Value {
        json!(Known::choose(self, level, luck))
    }

    fn follow_up(&self, luck: &mut Chance) -> Value {
        json!(R::follow_up(self, luck))
    }

    fn illustrated(&self, chosen: &Value) -> Value {
        R::illustrated(self, &read::<R>(chosen))
    }

    fn judge(&self, played: &Value, work: u64, luck: &mut Chance) -> Judged {
        let played = read::<R>(played);
        let appraisal = R::appraise(self, &played, work, luck);
        let fault = appraisal.fault(self.seat(), || {
            let best = &appraisal.best;
            R::reason(self, &played, best).or_else(|| endgame::reason(self, &played, best))
        });
        let Appraisal { best, after_best, after_played, noise, material } = appraisal;
        Judged {
            illustrated: [&played, &best].map(|chosen| R::illustrated(self, chosen)),
            appraisal: Appraisal { best: json!(best), after_best, after_played, noise, material },
            fault,
        }
    }
}

fn read<R: Strategy>(chosen: &Value) -> R::Move {
    R::Move::deserialize(chosen).expect("a legal move reads back")
}
