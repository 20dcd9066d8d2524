//! What a ruleset knows about playing well, for bots and analysis. None of it is part of the rules:
//! it can change without a new rules version.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Chance, Draw, MoveContext, Offer, Outcome, Rules, Seat, simulation};

pub const MOST_SEATS: usize = 10;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BotLevel)]
pub enum Level {
    Random,
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Hard];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["random", "easy", "normal", "hard"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|level| level.to_string() == name);
        named.ok_or("the levels are random, easy, normal and hard")
    }
}

/// Each seat's chance of winning. A draw counts as half, and allies win together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances(pub [f64; MOST_SEATS]);

impl Chances {
    pub fn of(outcome: &Outcome) -> Self {
        let mut chances = Self([if outcome.draw { 0.5 } else { 0.0 }; _]);
        outcome.winners.iter().for_each(|&seat| chances[seat] = 1.0);
        chances
    }

    /// For two seats, of which `seat` has this chance.
    pub fn head_to_head(seat: Seat, chance: f64) -> Self {
        let mut chances = Self::default();
        (chances[seat], chances[seat.next(2)]) = (chance, 1.0 - chance);
        chances
    }

    pub fn plus(self, other: Self, times: f64) -> Self {
        Self(std::array::from_fn(|seat| self.0[seat] + other.0[seat] * times))
    }
}

impl Index<Seat> for Chances {
    type Output = f64;

    fn index(&self, seat: Seat) -> &f64 {
        &self.0[seat.index()]
    }
}

impl IndexMut<Seat> for Chances {
    fn index_mut(&mut self, seat: Seat) -> &mut f64 {
        &mut self.0[seat.index()]
    }
}

/// Turns a lead into a chance.
pub fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// A position with all that one awaited seat may not know wiped from it. It is all that a bot is
/// given, and all that a move is judged on.
pub struct Known<R: Rules> {
    state: R,
    seat: Seat,
    offers: Vec<Offer<R::Move>>,
}

impl<R: Strategy> Known<R> {
    pub fn new(truth: &R, seat: Seat) -> Self {
        let (state, mut offers) = (truth.redacted(seat), Vec::new());
        state.offers(seat, &mut offers);
        Self { state, seat, offers }
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn offers(&self) -> &[Offer<R::Move>] {
        &self.offers
    }

    pub fn is_forced(&self) -> bool {
        matches!(&self.offers[..], [only] if only.is_one_move())
            || self.offers.iter().all(Offer::is_pass)
    }

    pub fn choose(&self, level: Level, luck: &mut Chance) -> R::Move {
        let Self { state, seat, offers } = self;
        let draw = &mut luck.draw("bot");
        match level {
            _ if self.is_forced() => offers[0].least(),
            Level::Random => offers[draw.below(offers.len())].random(draw),
            Level::Easy => state.easy(*seat, offers, draw),
            Level::Normal => state.normal(*seat, offers, draw),
            Level::Hard => R::hard(self, luck),
        }
    }
}

/// A move that was made, beside the best that could be found.
pub struct Appraisal<M> {
    pub best: M,
    pub after_best: Chances,
    pub after_played: Chances,
    /// A difference no larger than this may be the method's own doing.
    pub noise: f64,
}

impl<M> Appraisal<M> {
    pub fn is_a_mistake_of(&self, seat: Seat) -> bool {
        /// A smaller estimate is not worth a pupil's time, unless it was most of their chance.
        const LEAST_COST: f64 = 0.02;
        const ROUNDING: f64 = 1e-7;
        let (before, after) = (self.after_best[seat], self.after_played[seat]);
        before - after > self.noise + ROUNDING
            && (self.noise == 0.0 || before - after >= LEAST_COST.min(before / 2.0))
    }
}

/// `work` is counted in positions visited, never in time, so every result can be repeated.
pub trait Strategy: Rules {
    /// False if nothing is rolled, shuffled or hidden.
    const HAS_LUCK: bool = true;
    /// The work that a whole game's analysis may take: about six seconds' worth.
    const ANALYSIS_WORK: u64;

    /// This position with filler for all that `seat` may not know, so that any two positions which
    /// it cannot tell apart give the same result.
    fn redacted(&self, seat: Seat) -> Self;

    /// Deals whole positions that agree with this redacted one, the likelier ones more often.
    fn worlds(&self, _seat: Seat) -> impl Fn(&mut Draw) -> Self {
        |_| self.clone()
    }

    /// The obvious play, by a beginner who remembers nothing.
    fn easy(&self, seat: Seat, offers: &[Offer<Self::Move>], draw: &mut Draw) -> Self::Move;

    /// The moves worth a thought, with the merit of each as judged without search. Simulations
    /// call it on whole positions too, so it must read only what `seat` knows.
    fn rate(
        &self,
        seat: Seat,
        offers: &[Offer<Self::Move>],
        draw: &mut Draw,
        rated: &mut impl FnMut(Self::Move, f32),
    );

    fn normal(&self, seat: Seat, offers: &[Offer<Self::Move>], draw: &mut Draw) -> Self::Move {
        let mut best = None;
        self.rate(seat, offers, draw, &mut |candidate, merit| {
            if best.as_ref().is_none_or(|&(_, most)| merit > most) {
                best = Some((candidate, merit));
            }
        });
        best.map_or_else(|| offers[0].least(), |(chosen, _)| chosen)
    }

    /// [`simulation::search`] serves any game.
    fn hard(known: &Known<Self>, luck: &mut Chance) -> Self::Move;

    /// Whose turn it is, for a simulation that looks only so many turns ahead.
    fn turn(&self) -> Option<Seat> {
        self.awaited().first()
    }

    /// The chances at a glance, for where a simulation stops short of the end.
    fn guess(&self) -> Chances;

    /// Whether [`Strategy::chances`] and [`Strategy::appraise`] are exact in this game.
    fn is_solved(&self) -> bool {
        false
    }

    /// Draws afresh any luck that lies in wait in a whole position.
    fn shake(&mut self, luck: &mut Chance) {
        self.reshuffle(&mut MoveContext::new(luck));
    }

    /// The chances as somebody would put them who saw every secret, but no future luck.
    fn chances(&self, work: u64, luck: &mut Chance) -> Chances {
        simulation::chances(self, work, luck)
    }

    fn appraise(
        known: &Known<Self>,
        played: &Self::Move,
        work: u64,
        luck: &mut Chance,
    ) -> Appraisal<Self::Move> {
        simulation::appraise(known, played, work, luck)
    }

    /// The catalogue's key for what a pupil should learn from this mistake, if it has a plain cause.
    fn lesson(
        _known: &Known<Self>,
        _played: &Self::Move,
        _best: &Self::Move,
    ) -> Option<&'static str> {
        None
    }

    /// A move as JSON, with any more fields that its sentence needs.
    fn illustrated(chosen: &Self::Move) -> Value {
        serde_json::json!(chosen)
    }
}
