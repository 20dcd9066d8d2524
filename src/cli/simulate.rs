//! `fupan simulate`

use std::time::{Duration, Instant};

use clap::Args;
use fupan_engine::Rulesets;
use fupan_engine::{Chance, Ruleset, Tally, Viewer};
use fupan_record::sample::RandomGame;
use fupan_record::{Fold, MOVE_LIMIT, json::canonical, seat_counts_for};
use serde_json::Value;

use super::{FAULT_FOUND, Failure, complain, say};

/// How many of the games are also timed, logged and folded, which costs far more than playing them.
const MEASURED_GAMES: u64 = 1000;

#[derive(Args)]
pub struct Arguments {
    /// A ruleset's id, such as knight-race
    ruleset: String,
    /// By default, each number of seats that the options allow, in turn
    #[arg(long, env = "FUPAN_SEATS")]
    seats: Option<u8>,
    /// The ruleset's options, as JSON
    #[arg(long, env = "FUPAN_OPTIONS", default_value = "{}", value_parser = |text: &str| text.parse::<Value>())]
    options: Value,
    /// How many games to play
    #[arg(long, env = "FUPAN_GAMES", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The number of the first game. A number always gives the same game
    #[arg(long, env = "FUPAN_FIRST", default_value_t = 0)]
    first: u32,
}

#[derive(Default)]
struct Totals {
    tally: Tally,
    moves: u64,
    longest: u32,
    timed_moves: u64,
    playing: Duration,
    entries: u64,
    folding: Duration,
    largest_view: usize,
}

/// One game to simulate.
struct Trial {
    ruleset: &'static dyn Ruleset,
    options: Value,
    seats: usize,
    number: u64,
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let ruleset = rulesets.named(&arguments.ruleset)?;
    let mut seat_counts = match arguments.seats {
        Some(seats) => vec![seats],
        None => seat_counts_for(ruleset, &arguments.options),
    };
    if seat_counts.is_empty() {
        // The first game will say what is wrong with the options.
        seat_counts.push(*ruleset.seats().start());
    }
    let mut totals = Totals { tally: ruleset.blank_tally(), ..Totals::default() };
    for (played, number) in (0..arguments.games).zip(arguments.first.into()..) {
        let seats = seat_counts[number as usize % seat_counts.len()].into();
        let trial =
            Trial { ruleset, options: ruleset.resolve(&arguments.options, seats)?, seats, number };
        let measure = |totals: &mut Totals| {
            if played < MEASURED_GAMES { totals.measure(&trial) } else { Ok(()) }
        };
        if let Err(fault) = totals.audit(&trial).and_then(|()| measure(&mut totals)) {
            complain(format!("game {number}, with {seats} seats: {fault}"));
            return Ok(FAULT_FOUND);
        }
    }
    for ((kind, name), count) in &totals.tally {
        say(format!("{count:>12}  {kind} {name}"));
    }
    let never = totals.tally.values().filter(|&&count| count == 0).count();
    let rate = |count: u64, time: Duration| (count as f64 / time.as_secs_f64()).round();
    say(format!("rules counted: {}, of which {never} were never at work", totals.tally.len()));
    say(format!("games: {}, all ended, and audited after every move", arguments.games));
    say(format!("moves: {} in all, {} in the longest game", totals.moves, totals.longest));
    say(format!("largest view: {} bytes", totals.largest_view));
    say(format!(
        "random play, offers included: {} moves a second",
        rate(totals.timed_moves, totals.playing)
    ));
    say(format!(
        "folding a log, chain included: {} entries a second",
        rate(totals.entries, totals.folding)
    ));
    Ok(0)
}

impl Trial {
    fn play_out(&self, tally: Option<&mut Tally>) -> Result<u32, String> {
        let mut chance = Chance::numbered(self.number);
        let mut choices = chance.draw("choices");
        let (mut game, _) = self.ruleset.start(&self.options, self.seats, &mut chance);
        let moves = game.play_out(MOVE_LIMIT, &mut choices, &mut chance, tally)?;
        game.outcome().map(|_| moves).ok_or_else(|| format!("it had not ended after {moves} moves"))
    }
}

impl Totals {
    fn audit(&mut self, trial: &Trial) -> Result<(), String> {
        let moves = trial.play_out(Some(&mut self.tally))?;
        (self.moves, self.longest) = (self.moves + u64::from(moves), self.longest.max(moves));
        Ok(())
    }

    fn measure(&mut self, trial: &Trial) -> Result<(), String> {
        let began = Instant::now();
        self.timed_moves += u64::from(trial.play_out(None)?);
        self.playing += began.elapsed();

        let mut game = RandomGame::new(trial.ruleset, &trial.options, trial.seats, trial.number)?;
        while game.play_one()? {
            // `all` is shown the most.
            let size = game.fold.game().map_or(0, |it| it.view(Viewer::All, false).get().len());
            self.largest_view = self.largest_view.max(size);
        }
        let fold = game.fold;
        let (header, entries) =
            (canonical(fold.header()), fold.steps().map(|step| step.entry.clone()).collect());
        let began = Instant::now();
        Fold::load(&trial.ruleset.into(), &header, fold.seed().clone(), entries)
            .map_err(|damage| damage.to_string())?;
        self.folding += began.elapsed();
        self.entries += u64::from(fold.seq() + 1);
        Ok(())
    }
}
