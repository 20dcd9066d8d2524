//! Random games with real logs, for simulations and tests. A number always gives the same game.

use fupan_engine::hash::digest;
use fupan_engine::{Chance, Draw, Ruleset};
use serde_json::Value;
use uuid::Uuid;

use super::{Action, Fold, Header, MOVE_LIMIT, SeatPlan, Seed, Timestamp, Visibility};

pub struct RandomGame {
    pub fold: Fold,
    choices: Draw,
}

impl RandomGame {
    /// A practice game that has just begun. `options` must be resolved.
    pub fn new(
        ruleset: &'static dyn Ruleset,
        options: &Value,
        seats: usize,
        number: u64,
    ) -> Result<Self, String> {
        let seats = vec![SeatPlan::Player { player: Uuid::nil() }; seats];
        let seed = Seed::new(digest("sample", &[&number.to_be_bytes()]));
        let fold = practice_game(ruleset, options, seats, number, seed)?;
        Ok(Self { fold, choices: Chance::numbered(number).draw("choices") })
    }

    /// Makes a random move for a random awaited seat, and audits the result. False once it is over.
    pub fn play_one(&mut self) -> Result<bool, String> {
        let Some(game) = self.fold.game().filter(|_| !self.fold.is_over()) else {
            return Ok(false);
        };
        let awaited = self.fold.awaited().to_vec();
        if awaited.is_empty() {
            return Err(format!(
                "after entry {}, the game goes on but nobody is asked",
                self.fold.seq()
            ));
        }
        let seat = awaited[self.choices.below(awaited.len())];
        let (prompt, chosen) =
            (self.fold.prompt_of(seat).unwrap_or(0), game.random_move(seat, &mut self.choices));
        let action = Action::plain_move(seat, prompt, chosen);
        self.fold = self
            .fold
            .with(Timestamp(0), &action)
            .map_err(|why| format!("{action:?} was offered, yet {why}"))?;
        let audit = self.fold.game().map_or(Ok(()), |game| game.audit());
        audit.map(|()| true).map_err(|fault| format!("after entry {}, {fault}", self.fold.seq()))
    }
}

/// A game with no server, at entry 0. `number` gives its id.
pub(crate) fn practice_game(
    ruleset: &'static dyn Ruleset,
    options: &Value,
    seats: Vec<SeatPlan>,
    number: u64,
    seed: Seed,
) -> Result<Fold, String> {
    let header = practice_header(ruleset, options, seats, number, &seed);
    Fold::create(&ruleset.into(), header, seed).map_err(|damage| damage.to_string())
}

pub(crate) fn practice_header(
    ruleset: &'static dyn Ruleset,
    options: &Value,
    seats: Vec<SeatPlan>,
    number: u64,
    seed: &Seed,
) -> Header {
    let id = Uuid::from_u64_pair(0, number);
    Header {
        id,
        ruleset: ruleset.id().into(),
        rules_version: ruleset.version(),
        options: options.clone(),
        seats,
        visibility: Visibility::Private,
        practice: true,
        ready_check: false,
        max_moves: MOVE_LIMIT,
        creator: Uuid::nil(),
        created_at: Timestamp(0),
        commitment: seed.commitment(id),
        clock: None,
        referees: Vec::new(),
        fork: None,
        campaign_level: None,
        rated: false,
        signed: false,
    }
}
