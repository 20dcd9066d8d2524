//! The tests that every ruleset should pass. All are seeded, so a failure always happens again.

#![warn(missing_docs)]

mod bots;
mod legality;
mod replaying;
mod secrecy;
mod signed;
mod test_game;
#[cfg(test)]
mod tests;
mod wording;

use std::marker::PhantomData;

use fupan_engine::{Ruleset, Rulesets, Strategy};
use serde_json::{Value, json};

pub use self::test_game::TestGame;
use crate::sample::RandomGame;
use crate::{Fold, Labels};

/// Each case's games are numbered from a multiple of this.
const NUMBERS_FOR_A_CASE: u64 = 1000;

/// The shared tests, for the game `R`: `Suite::<MyGame>::new().run()`.
///
/// They play random games, and require that:
/// - every game ends, and its replay verifies and shows the same positions;
/// - a move is accepted exactly when it is offered;
/// - any seat can resign at any time, and takebacks and forks return to the right position;
/// - a signed game, in which every move changes the luck, verifies and forks too;
/// - a viewer cannot tell a position from its *twin*, in which every secret has been redealt;
/// - no happening tells of luck that the position keeps secret;
/// - if the game says that it has one view, every viewer is given the same;
/// - bots play legally, and alike in twin positions;
/// - everything that a player can be shown has words.
pub struct Suite<R> {
    ruleset: &'static dyn Ruleset,
    cases: Vec<Case>,
    games: u64,
    rules: PhantomData<R>,
}

struct Case {
    seats: usize,
    options: Value,
}

impl<R: Strategy> Suite<R> {
    /// Tests every number of seats, with the default options.
    ///
    /// # Panics
    ///
    /// If the server would refuse to start with this game.
    pub fn new() -> Self {
        let rulesets = Rulesets::new().with::<R>();
        rulesets.check().unwrap_or_else(|why| panic!("{why}"));
        let ruleset = rulesets.all().next().expect("one was just added");
        let cases = R::SEATS.map(|seats| Case { seats: seats.into(), options: json!({}) });
        Self { ruleset, cases: cases.collect(), games: 12, rules: PhantomData }
    }

    /// Also tests this number of seats with these options. The cases should reach every rule.
    #[must_use]
    pub fn case(mut self, seats: usize, options: Value) -> Self {
        self.cases.push(Case { seats, options });
        self
    }

    /// Sets how many games are played for each case. By default it is 12.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games: games.max(1), ..self }
    }

    /// Runs every test.
    ///
    /// # Panics
    ///
    /// At the first failure, with a message that says what is wrong.
    pub fn run(&self) {
        self.random_play_ends_and_refolds_to_the_same_game();
        self.a_move_is_accepted_exactly_when_it_is_offered();
        self.any_seat_can_resign_at_any_time();
        self.a_takeback_or_a_fork_returns_to_the_position_as_it_was();
        self.a_signed_game_verifies_and_forks();
        self.secrets_do_not_interfere();
        self.secret_luck_is_not_told();
        self.one_view_serves_everybody();
        self.bots_play_legally_and_cannot_peek();
        self.everything_has_words_in_both_languages();
    }

    /// So many games of each case, with the number that seeds each.
    fn numbered(&self, games: u64) -> impl Iterator<Item = (&Case, u64)> {
        self.cases.iter().zip(0..).flat_map(move |(case, place)| {
            (0..games).map(move |game| (case, place * NUMBERS_FOR_A_CASE + game))
        })
    }

    /// Games with logs, about to begin.
    fn random_games(&self, games: u64) -> impl Iterator<Item = RandomGame> {
        self.numbered(games).map(|(case, number)| {
            let options = self.ruleset.resolve(&case.options, case.seats).unwrap();
            RandomGame::new(self.ruleset, &options, case.seats, number).unwrap()
        })
    }

    /// Games without logs, about to begin.
    #[doc(hidden)]
    pub fn test_games(&self, games: u64) -> impl Iterator<Item = TestGame<R>> {
        self.numbered(games)
            .map(|(case, number)| TestGame::new(case.seats, case.options.clone(), number))
    }
}

impl<R: Strategy> Default for Suite<R> {
    fn default() -> Self {
        Self::new()
    }
}

fn labels(fold: &Fold) -> Labels {
    let names = (0..fold.occupants().len()).map(|seat| Some(format!("Player {seat}")));
    Labels { names: names.collect(), reasons: Vec::new() }
}
