//! What a ruleset knows about playing well, for bots and analysis.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    Appraisal, Chance, Draw, Offer, Outcome, Reason, Rules, Seat, Viewer, solver, tree_search,
};

/// The most seats that any game may have.
pub const MOST_SEATS: usize = 10;

/// How to play a game well. An empty `impl` gives bots at every level, and analysis, by a search
/// that needs only the rules.
///
/// None of this is part of the rules, so it can change without a new [`Rules::VERSION`].
pub trait Strategy: Rules {
    /// A bot's move. It is not asked for [`Level::Random`], nor when there is nothing to decide.
    /// Take all randomness from `luck`, so that a seed always gives the same game.
    ///
    /// By default it is [`Known::search`].
    fn choose(known: &Known<Self>, level: Level, luck: &mut Chance) -> Self::Move {
        known.search(level, luck)
    }

    /// Each seat's chance of winning, at a glance. The search plays at random to the end of the
    /// game unless this gives an answer, so a good guess makes the bots of a long game much stronger.
    /// The position is a redealt one, and all of it may be read.
    fn guess(&self) -> Option<Chances> {
        None
    }

    /// Why `played` was worse than `best`, which an analysis has found it to be. Without an answer,
    /// the analysis can tell only a missed win, and a move that lets the game be lost at once.
    fn reason(_known: &Known<Self>, _played: &Self::Move, _best: &Self::Move) -> Option<Reason> {
        None
    }

    /// The work that a whole game's analysis may take: about a second's worth. Work is counted in
    /// positions visited, never in time, so that every result can be repeated.
    #[doc(hidden)]
    const ANALYSIS_WORK: u64 = 6_000_000;

    /// This position with filler for all that `seat` may not know, so that any two positions which
    /// it cannot tell apart give the same result.
    #[doc(hidden)]
    fn redacted(&self, seat: Seat) -> Self {
        self.redeal(Viewer::Seat(seat), &mut Chance::numbered(0).draw("filler"))
    }

    /// Deals whole positions that agree with this redacted one, the likelier ones more often.
    #[doc(hidden)]
    fn worlds(&self, seat: Seat) -> impl Fn(&mut Draw) -> Self {
        move |draw| self.redeal(Viewer::Seat(seat), draw)
    }

    /// Whether [`Strategy::chances`] and [`Strategy::appraise`] are exact in this game.
    #[doc(hidden)]
    fn is_solved(&self) -> bool {
        false
    }

    /// The chances as somebody would put them who saw every secret, but no future luck.
    #[doc(hidden)]
    fn chances(&self, work: u64, luck: &mut Chance) -> Chances {
        solver::chances(self, work).unwrap_or_else(|| tree_search::chances(self, work, luck))
    }

    /// Compares a move that was made with the best that can be found.
    #[doc(hidden)]
    fn appraise(
        known: &Known<Self>,
        played: &Self::Move,
        work: u64,
        luck: &mut Chance,
    ) -> Appraisal<Self::Move> {
        solver::appraise(known, played, work)
            .unwrap_or_else(|| tree_search::appraise(known, played, work, luck))
    }

    /// A sound move that is quick to find, for the line of play that an analysis shows.
    #[doc(hidden)]
    fn follow_up(known: &Known<Self>, luck: &mut Chance) -> Self::Move {
        known.choose(Level::Normal, luck)
    }

    /// A move as JSON, with any more fields that its sentence needs. If its result hangs on a
    /// secret or a blind pick, the field `luck` names the text `luck.NAME` that says which.
    /// If it is false, nothing that follows the move is put down to luck.
    #[doc(hidden)]
    fn illustrated(_known: &Known<Self>, chosen: &Self::Move) -> Value {
        serde_json::json!(chosen)
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BotLevel)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Level {
    Random,
    Easy,
    Normal,
    Hard,
}

impl Level {
    #[doc(hidden)]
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

/// Each seat's chance of winning, from 0 to 1. A draw counts as half, and allies win together.
///
/// The default is all zeros. Index it by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances(#[doc(hidden)] pub [f64; MOST_SEATS]);

#[doc(hidden)]
impl Chances {
    pub fn of(outcome: &Outcome) -> Self {
        let mut chances = Self([if outcome.draw { 0.5 } else { 0.0 }; _]);
        for &seat in &outcome.winners {
            chances[seat] = 1.0;
        }
        chances
    }

    /// For two seats, of which `seat` has this chance.
    pub fn head_to_head(seat: Seat, chance: f64) -> Self {
        let mut chances = Self::default();
        chances[seat] = chance;
        chances[seat.next(2)] = 1.0 - chance;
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

/// What one awaited seat knows: its information set. It is all that a bot is given, and all that a
/// move is judged on.
pub struct Known<R: Rules> {
    state: R,
    seat: Seat,
    offers: Vec<Offer<R::Move>>,
}

impl<R: Strategy> Known<R> {
    /// Wipes from a position all that `seat`, which must be awaited, may not know.
    pub fn new(truth: &R, seat: Seat) -> Self {
        let state = truth.redacted(seat);
        let mut offers = Vec::new();
        state.offers(seat, &mut offers);
        Self { state, seat, offers }
    }

    /// The position, with meaningless filler in place of its secrets.
    pub fn state(&self) -> &R {
        &self.state
    }

    /// The seat that is to move.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Its legal moves.
    pub fn offers(&self) -> &[Offer<R::Move>] {
        &self.offers
    }

    /// Whether there is nothing to decide.
    #[doc(hidden)]
    pub fn is_forced(&self) -> bool {
        matches!(&self.offers[..], [only] if only.is_one_move())
            || self.offers.iter().all(Offer::is_pass)
    }

    /// The move that the game's bot of this level makes.
    pub fn choose(&self, level: Level, luck: &mut Chance) -> R::Move {
        if self.is_forced() {
            self.offers[0].least()
        } else if level == Level::Random {
            let draw = &mut luck.draw("bot");
            self.offers[draw.below(self.offers.len())].random(draw)
        } else {
            R::choose(self, level, luck)
        }
    }

    /// The best move found by a Monte Carlo tree search over redealt positions. A higher level
    /// searches for longer.
    pub fn search(&self, level: Level, luck: &mut Chance) -> R::Move {
        tree_search::choose(self, level, luck)
    }
}
