//! A game for tests of right answers.

use fupan_engine::{
    Chance, MoveContext, Offer, Registered, Rules, Ruleset, Seat, Strategy, Viewer,
};
use serde::Deserialize;
use serde_json::{Value, json};

/// A game with no server and no log, for testing that the rules give the right answers. Moves are
/// the JSON that a client would send, and the state is [audited](Rules::audit) after each.
pub struct TestGame<R: Rules> {
    /// The position, secrets included.
    pub state: R,
    #[doc(hidden)]
    pub chance: Chance,
    /// What the last move brought about.
    #[doc(hidden)]
    pub facts: Vec<R::Fact>,
    pub(super) seats: usize,
}

impl<R: Strategy> TestGame<R> {
    /// A game that has just begun. The same `seed` always gives the same luck.
    ///
    /// # Panics
    ///
    /// If the options are refused.
    pub fn new(seats: usize, options: Value, seed: u64) -> Self {
        let options = R::resolve(serde_json::from_value(options).unwrap(), seats).unwrap();
        let mut chance = Chance::numbered(seed);
        let mut context = MoveContext::new(&mut chance);
        let state = R::start(&options, seats, &mut context);
        let facts = context.facts;
        Self { state, chance, facts, seats }
    }

    /// Plays a move, or says why it is refused.
    pub fn try_play(&mut self, seat: u8, chosen: Value) -> Result<(), String> {
        let seat = Seat(seat);
        if !self.state.awaited().contains(seat) {
            return Err(format!("seat {seat} is not awaited"));
        }
        let chosen = R::Move::deserialize(&chosen).map_err(|error| error.to_string())?;
        self.apply(seat, Offer::check(&self.offers(seat), chosen).map_err(|illegal| illegal.0)?);
        Ok(())
    }

    /// Plays a move.
    ///
    /// # Panics
    ///
    /// If it is refused.
    #[track_caller]
    pub fn play(&mut self, seat: u8, chosen: Value) {
        self.try_play(seat, chosen).unwrap();
    }

    /// What `viewer` sees.
    pub fn view(&self, viewer: Viewer) -> Value {
        json!(self.state.view(viewer, false))
    }

    /// What `viewer` was told of the last move, or of the opening.
    pub fn happenings(&self, viewer: Viewer) -> Vec<Value> {
        self.facts.iter().filter_map(|fact| R::tell(fact, viewer)).map(|it| json!(it)).collect()
    }
}

/// For Fupan's own games.
#[doc(hidden)]
impl<R: Strategy> TestGame<R> {
    /// The words with which these options are refused.
    pub fn refusal(seats: usize, options: Value) -> String {
        Registered::<R>::new().resolve(&options, seats).unwrap_err().0
    }

    /// The same table and future luck, in another position.
    pub fn with_state(&self, state: R) -> Self {
        Self { state, chance: self.chance.clone(), facts: Vec::new(), seats: self.seats }
    }

    pub fn offers(&self, seat: Seat) -> Vec<Offer<R::Move>> {
        let mut offers = Vec::new();
        self.state.offers(seat, &mut offers);
        offers
    }

    pub fn apply(&mut self, seat: Seat, chosen: R::Move) {
        self.with_context(|state, context| state.apply(seat, chosen, context));
    }

    pub fn with_context(&mut self, act: impl FnOnce(&mut R, &mut MoveContext<R::Fact>)) {
        let mut context = MoveContext::new(&mut self.chance);
        act(&mut self.state, &mut context);
        self.facts = context.facts;
        self.state.audit().unwrap();
    }
}
