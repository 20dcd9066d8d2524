//! [`Rules`](super::Rules) behind trait objects, with JSON for its types, so that the layers above need not know
//! which game they hold.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::{
    Catalogue, Chance, Chances, Draw, IllegalMove, InvalidOptions, Json, Knowledge, Outcome,
    Prompt, Schemas, Scoring, Seat, Seats, Viewer, Words,
};

/// How often each rule was at work, by kind and name.
pub type Tally = BTreeMap<(&'static str, &'static str), u64>;

/// One version of one game, before any play.
pub trait Ruleset: Send + Sync {
    fn id(&self) -> &'static str;
    fn version(&self) -> u32;
    fn seats(&self) -> RangeInclusive<u8>;
    fn catalogue(&self) -> &Catalogue;
    /// Whether the server could run it. The error is for the game's author.
    fn check(&self) -> Result<(), String>;
    fn schemas(&self) -> Option<Schemas>;
    fn scoring(&self) -> Scoring;
    fn die_sides(&self) -> u8;
    fn has_one_view(&self) -> bool;
    fn analysis_work(&self) -> u64;
    /// Every rule that can be counted, at zero.
    fn blank_tally(&self) -> Tally;
    /// Checks the number of seats and the options, and fills in every default.
    fn resolve(&self, options: &Value, seats: usize) -> Result<Value, InvalidOptions>;
    /// None, too, if `options` cannot be read.
    fn teams(&self, options: &Value) -> Vec<Seats>;
    /// False if `options` cannot be read.
    fn needs_replay_format_2(&self, options: &Value) -> bool;
    /// `options` must have come from [`Ruleset::resolve`].
    fn start(
        &self,
        options: &Value,
        seats: usize,
        chance: &mut Chance,
    ) -> (Box<dyn DynRules>, Box<dyn Facts>);
}

/// A game in progress. The methods are those of [`Rules`](super::Rules) and
/// [`Strategy`](super::Strategy).
pub trait DynRules: Send + Sync {
    fn duplicate(&self) -> Box<dyn DynRules>;
    fn awaited(&self) -> Seats;
    fn round(&self) -> u32;
    fn in_play(&self) -> Seats;
    fn outcome(&self) -> Option<Outcome>;
    fn prompt(&self, seat: Seat, private: &mut Draw) -> Prompt;
    /// This awaited seat's pass, if it can do nothing else.
    fn forced_pass(&self, seat: Seat) -> Option<Value>;
    /// The move, if it is legal for this awaited seat.
    fn legal_move(&self, seat: Seat, candidate: &Value) -> Result<Box<dyn LegalMove>, IllegalMove>;
    /// The same from JSON text, which is quicker, but does not say what is wrong.
    fn read_legal_move(&self, seat: Seat, candidate: &str) -> Option<Box<dyn LegalMove>>;
    /// `chosen` must have come from this very position.
    fn play_legal(&mut self, chosen: Box<dyn LegalMove>, chance: &mut Chance) -> Box<dyn Facts>;
    fn random_move(&self, seat: Seat, choices: &mut Draw) -> Value;
    /// Plays at random with no JSON in the way, and returns the number of moves made. Given a tally,
    /// it also audits every position and counts the rules at work.
    fn play_out(
        &mut self,
        most_moves: u32,
        choices: &mut Draw,
        chance: &mut Chance,
        tally: Option<&mut Tally>,
    ) -> Result<u32, String>;
    fn resign(&mut self, seat: Seat, chance: &mut Chance) -> Box<dyn Facts>;
    fn reshuffle(&mut self, chance: &mut Chance);
    fn view(&self, viewer: Viewer, unveiled: bool) -> Json;
    fn render(
        &self,
        viewer: Viewer,
        unveiled: bool,
        public_options: &Value,
        words: &Words,
    ) -> String;
    fn fingerprint(&self, values: &mut Vec<u8>);
    fn audit(&self) -> Result<(), String>;
    fn knowledge(&self, seat: Seat) -> Box<dyn Knowledge>;
    fn progress(&self, seat: Seat) -> Option<u32>;
    fn role(&self, seat: Seat) -> Option<&'static str>;
    fn is_solved(&self) -> bool;
    fn chances(&self, work: u64, luck: &mut Chance) -> Chances;

    /// The move as the log spells it, if it is legal for this awaited seat.
    fn check(&self, seat: Seat, candidate: &Value) -> Result<Value, IllegalMove> {
        Ok(self.legal_move(seat, candidate)?.spelled())
    }

    fn play(
        &mut self,
        seat: Seat,
        candidate: &Value,
        chance: &mut Chance,
    ) -> Result<Box<dyn Facts>, IllegalMove> {
        let chosen = self.legal_move(seat, candidate)?;
        Ok(self.play_legal(chosen, chance))
    }
}

impl Clone for Box<dyn DynRules> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// A seat's move that has been checked against its offers, and so need not be again.
pub trait LegalMove: Any {
    /// The move as the log spells it.
    fn spelled(&self) -> Value;
}

/// What one move brought about. The only way to read it is as some viewer.
pub trait Facts: Send + Sync {
    fn tell(&self, viewer: Viewer, happenings: &mut Vec<Json>);
    /// The number on each die that was rolled, from 1.
    fn rolls(&self) -> Vec<(Seat, u8)>;
}
