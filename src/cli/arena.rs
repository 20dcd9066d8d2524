//! `fupan arena`

use std::time::{Duration, Instant};

use clap::Args;
use fupan_engine::Rulesets;
use fupan_engine::{Level, Ruleset, Seat};
use fupan_games::campaign;
use fupan_record::bots::{Bout, Calibration, Score};
use serde_json::Value;

use super::{FAULT_FOUND, Failure, complain, progress_bar, say};

#[derive(Args)]
#[command(after_help = "For instance: fupan arena jungle hard normal --games 200")]
pub struct Arguments {
    /// A ruleset's id, such as knight-race
    ruleset: String,
    /// One a seat: random, easy, normal or hard. They move round one seat each game
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<Level>,
    /// The ruleset's options, as JSON
    #[arg(long, env = "FUPAN_OPTIONS", default_value = "{}", value_parser = |text: &str| text.parse::<Value>())]
    options: Value,
    /// How many games to play
    #[arg(long, env = "FUPAN_GAMES", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The number of the first game. A number always gives the same game
    #[arg(long, env = "FUPAN_FIRST", default_value_t = 0)]
    first: u32,
    /// Play this level of the Sanguosha campaign, with the one bot named in the player's seat
    #[arg(long, env = "FUPAN_CAMPAIGN", value_name = "LEVEL", conflicts_with = "options")]
    campaign: Option<u8>,
    /// Also compare the analysis's winning chances with what happened
    #[arg(long, env = "FUPAN_CALIBRATE")]
    calibrate: bool,
}

struct Entrant {
    level: Level,
    score: Score,
    slowest: Duration,
}

struct Arena {
    ruleset: &'static dyn Ruleset,
    options: Value,
    entrants: Vec<Entrant>,
    calibration: Option<Calibration>,
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let mut arena = Arena::new(arguments, rulesets)?;
    let bar = progress_bar(arguments.games.into(), "games");
    for number in (u64::from(arguments.first)..).take(arguments.games as usize) {
        let shift = if arguments.campaign.is_some() { 0 } else { number as usize };
        if let Err(fault) = arena.play(number, shift) {
            complain(format!("game {number}: {fault}"));
            return Ok(FAULT_FOUND);
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    arena.report();
    Ok(0)
}

impl Arena {
    fn new(arguments: &Arguments, rulesets: &Rulesets) -> Result<Self, Failure> {
        let ruleset = rulesets.named(&arguments.ruleset)?;
        let (mut levels, mut options) = (arguments.levels.clone(), arguments.options.clone());
        if let Some(number) = arguments.campaign {
            let rung = campaign::Rung::new(number)
                .ok_or(format!("the campaign's levels are 1 to {}", campaign::LAST))?;
            if ruleset.id() != campaign::RULESET || levels.len() != 1 {
                return Err(format!("--campaign takes {} and one bot", campaign::RULESET).into());
            }
            levels.push(rung.opponent());
            options = rung.options();
        }
        let entrant = |&level| Entrant { level, score: Score::default(), slowest: Duration::ZERO };
        Ok(Self {
            ruleset,
            options: ruleset.resolve(&options, levels.len())?,
            entrants: levels.iter().map(entrant).collect(),
            calibration: arguments.calibrate.then(Calibration::default),
        })
    }

    fn play(&mut self, number: u64, shift: usize) -> Result<(), String> {
        let seats = self.entrants.len();
        let entrant_at = |seat: usize| (seat + shift) % seats;
        let levels = (0..seats).map(|seat| self.entrants[entrant_at(seat)].level).collect();
        let (mut bout, mut positions) =
            (Bout::new(self.ruleset, &self.options, levels, number), Vec::new());
        let outcome = loop {
            if let Some(outcome) = bout.outcome() {
                break outcome;
            }
            positions.extend(self.calibration.is_some().then(|| bout.position()));
            let began = Instant::now();
            let mover = &mut self.entrants[entrant_at(bout.step()?.index())];
            mover.slowest = mover.slowest.max(began.elapsed());
        };
        for seat in 0..seats {
            self.entrants[entrant_at(seat)].score.add(&outcome, Seat(seat as u8));
        }
        if let Some(calibration) = &mut self.calibration {
            calibration.add(&mut bout, &positions);
        }
        Ok(())
    }

    fn report(&self) {
        say("bot       wins  draws  losses   score  95% interval    slowest move");
        for Entrant { level, score, slowest } in &self.entrants {
            let (Score { wins, draws, losses }, (low, high)) = (score, score.interval());
            let [share, low, high] = [score.share(), low, high].map(|share| 100.0 * share);
            let slowest = 1000.0 * slowest.as_secs_f64();
            say(format!(
                "{level:<7} {wins:>6} {draws:>6} {losses:>7} {share:>6.1}% {low:>5.1}% to {high:>5.1}% {slowest:>9.1} ms"
            ));
        }
        let Some(Calibration(fifths)) = &self.calibration else { return };
        say("\nchance    forecasts  promised  achieved");
        for (low, fifth) in (0..).step_by(20).zip(fifths).filter(|(_, it)| it.forecasts > 0) {
            let (count, range) = (fifth.forecasts, format!("{low}-{}%", low + 20));
            let [promised, achieved] =
                [fifth.promised, fifth.achieved].map(|sum| 100.0 * sum / f64::from(count));
            say(format!("{range:<8} {count:>10} {promised:>8.1}% {achieved:>8.1}%"));
        }
    }
}
