//! `fupan simulate`

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};

use super::{FAULT_FOUND, Failure, complain, say};
use crate::engine::{Chance, Ruleset, Viewer};
use crate::record::sample::RandomGame;
use crate::record::{Fold, MOVE_LIMIT, json::canonical};
use crate::rulesets;

/// Fields of a happening that say which rule was at work, as paths.
const COUNTED: [&str; 5] = ["/type", "/tile", "/result", "/reason", "/skill"];

#[derive(Args)]
pub struct Arguments {
    /// A ruleset's id, such as knight-race
    ruleset: String,
    /// By default, each number of seats in turn
    #[arg(long, env = "FUPAN_SEATS")]
    seats: Option<u8>,
    /// The ruleset's options, as JSON
    #[arg(long, env = "FUPAN_OPTIONS", default_value = "{}", value_parser = |text: &str| text.parse::<Value>())]
    options: Value,
    #[arg(long, env = "FUPAN_GAMES", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The number of the first game. A number always gives the same game
    #[arg(long, env = "FUPAN_FIRST", default_value_t = 0)]
    first: u32,
}

#[derive(Default)]
struct Totals {
    entries: u64,
    folding: Duration,
    bare_moves: u64,
    bare_play: Duration,
    longest: u32,
    largest_view: usize,
    counts: BTreeMap<String, u64>,
}

pub fn run(arguments: &Arguments) -> Result<u8, Failure> {
    let ruleset = rulesets::newest(&arguments.ruleset).ok_or("there is no such ruleset")?;
    let seat_counts: Vec<u8> =
        arguments.seats.map_or(ruleset.seats(), |seats| seats..=seats).collect();
    let mut totals = Totals::default();
    for number in (arguments.first.into()..).take(arguments.games as usize) {
        let seats = seat_counts[number as usize % seat_counts.len()].into();
        let options = ruleset.resolve(&arguments.options, seats)?;
        if let Err(fault) = totals.play_logged(ruleset, &options, seats, number) {
            complain(format!("game {number}, with {seats} seats: {fault}"));
            return Ok(FAULT_FOUND);
        }
        totals.play_bare(ruleset, &options, seats, number);
    }
    for (what, count) in &totals.counts {
        say(format!("{count:>12}  {what}"));
    }
    let rate = |count: u64, time: Duration| (count as f64 / time.as_secs_f64()).round();
    say(format!("games: {}, all audited after every move", arguments.games));
    say(format!("entries: {} in all, {} in the longest game", totals.entries, totals.longest));
    say(format!("largest view: {} bytes", totals.largest_view));
    say(format!(
        "random play, offers included: {} moves a second",
        rate(totals.bare_moves, totals.bare_play)
    ));
    say(format!(
        "folding a log, chain included: {} entries a second",
        rate(totals.entries, totals.folding)
    ));
    Ok(0)
}

impl Totals {
    fn play_logged(
        &mut self,
        ruleset: &dyn Ruleset,
        options: &Value,
        seats: usize,
        number: u64,
    ) -> Result<(), String> {
        let mut game = RandomGame::new(ruleset, options, seats, number)?;
        while game.play_one()? {
            // Views cost more than moves, so only the view of the seat that must move is sized.
            let viewer = game.fold.awaited().first().map_or(Viewer::Public, Viewer::Seat);
            let size = game.fold.game().map_or(0, |it| it.view(viewer, false).get().len());
            self.largest_view = self.largest_view.max(size);
        }
        let fold = game.fold;
        for happening in fold.steps().flat_map(|step| step.happenings(Viewer::All)) {
            let happening = json!(happening);
            let parts: Vec<_> =
                COUNTED.iter().filter_map(|path| happening.pointer(path)?.as_str()).collect();
            *self.counts.entry(parts.join(" ")).or_default() += 1;
        }

        let (header, entries) =
            (canonical(fold.header()), fold.steps().map(|step| step.entry.clone()).collect());
        let began = Instant::now();
        Fold::load(&header, fold.seed().clone(), entries).map_err(|damage| damage.to_string())?;
        self.folding += began.elapsed();
        self.entries += u64::from(fold.seq() + 1);
        self.longest = self.longest.max(fold.seq() + 1);
        Ok(())
    }

    fn play_bare(&mut self, ruleset: &dyn Ruleset, options: &Value, seats: usize, number: u64) {
        let mut chance = Chance::numbered(number);
        let mut choices = chance.draw("choices");
        let began = Instant::now();
        let (mut game, _) = ruleset.start(options, seats, &mut chance);
        self.bare_moves += u64::from(game.play_out(MOVE_LIMIT, &mut choices, &mut chance));
        self.bare_play += began.elapsed();
    }
}
