//! Bots at a table, and the analysis of a finished game. How to play each game well is in that
//! game's own folder. No I/O, clock or async.

mod analysis;
mod arena;
mod hint;
mod line;
mod logged_bout;
mod moments;
mod puzzle;
mod sentence;
mod swings;

use fupan_engine::{Chance, Knowledge, Level, Seat};

pub use self::analysis::{Analysis, Decision, Mistake, Summary, analyse};
pub use self::arena::{Bout, Calibration, Score};
pub use self::hint::{Hint, hint};
pub use self::line::LineStep;
pub use self::logged_bout::LoggedBout;
pub use self::moments::Cause;
pub use self::puzzle::{Mark, Puzzle, Solution};
pub use self::sentence::Sentence;
pub(crate) use self::sentence::{name_move, reason};
use crate::{Action, Fold};

/// A bot's turn to move. It holds no fold, so thinking can reach nothing but `knowledge`.
pub struct Turn {
    pub seat: Seat,
    pub prompt: u32,
    level: Level,
    knowledge: Box<dyn Knowledge>,
    whims: Chance,
}

impl Turn {
    /// Of several bots that are asked at once, the lowest seat answers first, so that a seed
    /// always gives the same game.
    pub fn next(fold: &Fold) -> Option<Self> {
        let seat = fold.awaited_bots().first()?;
        let prompt = fold.prompt_of(seat)?;
        Some(Self {
            seat,
            prompt,
            level: fold.occupants()[seat.index()].bot?,
            knowledge: fold.game()?.knowledge(seat),
            whims: fold.seed().side_stream("bot", prompt),
        })
    }

    pub fn think(self) -> Action {
        let Self { seat, prompt, level, knowledge, mut whims } = self;
        Action::plain_move(seat, prompt, knowledge.choose(level, &mut whims))
    }
}
