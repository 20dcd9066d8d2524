//! An arena's game in which some seats are played from outside. It keeps a log as a server does, so
//! those seats are shown just what the API would show them.

use fupan_engine::hash::digest;
use fupan_engine::{Level, Ruleset, Seat, Viewer};
use serde_json::Value;
use uuid::Uuid;

use super::Turn;
use crate::sample::practice_game;
use crate::{Action, Fold, Position, Refusal, SeatPlan, Seed, Timestamp};

/// A number always gives the same seed. A server's practice game with that seed goes the same way.
pub struct LoggedBout {
    fold: Fold,
}

impl LoggedBout {
    /// A seat with no level is played from outside. `options` must be resolved for that many seats.
    pub fn new(
        ruleset: &'static dyn Ruleset,
        options: &Value,
        levels: &[Option<Level>],
        number: u64,
    ) -> Result<Self, String> {
        let plan = |(seat, level): (u128, &Option<Level>)| match *level {
            Some(level) => SeatPlan::Bot { level },
            None => SeatPlan::Player { player: Uuid::from_u128(seat) },
        };
        let seats = (0..).zip(levels).map(plan).collect();
        let seed = Seed::new(digest("arena", &[&number.to_be_bytes()]));
        Ok(Self { fold: practice_game(ruleset, options, seats, number, seed)? })
    }

    pub fn fold(&self) -> &Fold {
        &self.fold
    }

    /// Who moves next. Of several who are asked at once, bots answer first.
    pub fn mover(&self) -> Option<Seat> {
        self.fold.awaited_bots().first().or(self.fold.awaited().first())
    }

    pub fn position(&self, seat: Seat) -> Position {
        self.fold.position(Viewer::Seat(seat))
    }

    /// For when the mover is a bot.
    pub fn play_bot(&mut self) -> Result<(), String> {
        let action = Turn::next(&self.fold).ok_or("no bot is asked")?.think();
        self.log(&action).map_err(|why| format!("a bot chose {action:?}, but {why}"))
    }

    pub fn play(&mut self, seat: Seat, chosen: Value) -> Result<(), Refusal> {
        let prompt = self.fold.prompt_of(seat).ok_or(Refusal::NotInPlay(seat))?;
        self.log(&Action::plain_move(seat, prompt, chosen))
    }

    fn log(&mut self, action: &Action) -> Result<(), Refusal> {
        self.fold = self.fold.with(Timestamp(0), action)?;
        Ok(())
    }
}
