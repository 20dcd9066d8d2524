//! [`Known`] behind a trait object, with JSON for its moves.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Appraisal, Chance, Known, Level, Strategy};

/// What one awaited seat knows.
pub trait Knowledge: Send {
    /// Whether there is nothing to decide.
    fn is_forced(&self) -> bool;
    fn choose(&self, level: Level, luck: &mut Chance) -> Value;
    /// `played` must be a legal move, as the log spells it.
    fn judge(&self, played: &Value, work: u64, luck: &mut Chance) -> Judged;
}

pub struct Judged {
    pub appraisal: Appraisal<Value>,
    /// The move made and the best, each as its sentence needs it.
    pub illustrated: [Value; 2],
    /// See [`Strategy::lesson`].
    pub lesson: Option<&'static str>,
}

impl<R: Strategy> Knowledge for Known<R> {
    fn is_forced(&self) -> bool {
        Known::is_forced(self)
    }

    fn choose(&self, level: Level, luck: &mut Chance) -> Value {
        json!(Known::choose(self, level, luck))
    }

    fn judge(&self, played: &Value, work: u64, luck: &mut Chance) -> Judged {
        let played = R::Move::deserialize(played).expect("a logged move reads back");
        let Appraisal { best, after_best, after_played, noise } =
            R::appraise(self, &played, work, luck);
        Judged {
            illustrated: [&played, &best].map(R::illustrated),
            lesson: R::lesson(self, &played, &best),
            appraisal: Appraisal { best: json!(best), after_best, after_played, noise },
        }
    }
}
