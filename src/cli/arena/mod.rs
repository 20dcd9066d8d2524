//! `fupan arena`

mod contender;
mod interruption;
mod line_up;
mod process;
mod program;

use std::time::{Duration, Instant};

use clap::Args;
use fupan_engine::{Level, Outcome, Ruleset, Rulesets, Seat};
use fupan_games::campaign;
use fupan_record::bots::{Bout, Calibration, LoggedBout, Score};
use fupan_record::printable;
use serde_json::Value;

use self::contender::Contender;
use self::interruption::Interruption;
use self::line_up::LineUp;
use self::process::Process;
use self::program::Program;
use super::{FAULT_FOUND, Failure, complain, progress_bar, say};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(Args)]
#[command(
    after_help = "For instance: fupan arena jungle hard normal --games 200\n          or: fupan arena jungle exec:./bot.py normal"
)]
pub struct Arguments {
    /// A ruleset's id, such as knight-race
    ruleset: String,
    /// One a seat: random, easy, normal or hard, or exec:COMMAND for a program of your own, which reads a
    /// position a line and writes a move a line. They move round one seat each game. In a game of two
    /// teams, name two to have each play a whole team
    #[arg(required = true, value_name = "PLAYER")]
    contenders: Vec<Contender>,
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
    /// How long a program may take over a move. Its first may take 5 seconds more
    #[arg(long, env = "FUPAN_MOVE_SECONDS", default_value = "5", value_name = "SECONDS", value_parser = move_time)]
    move_seconds: Duration,
    /// Print what programs write to standard error as they play
    #[arg(long, env = "FUPAN_SHOW_STDERR")]
    show_stderr: bool,
}

fn move_time(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.001..=3600.0).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("it must be a number from 0.001 to 3600"),
    }
}

struct Entrant {
    name: String,
    /// `None` for a program.
    level: Option<Level>,
    program: Option<Program>,
    score: Score,
    slowest: Duration,
}

struct Arena {
    ruleset: &'static dyn Ruleset,
    options: Value,
    entrants: Vec<Entrant>,
    line_up: LineUp,
    calibration: Option<Calibration>,
}

/// Why a game could not be finished, in lines.
type Fault = Vec<String>;

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let interruption = Interruption::default();
    let mut arena = Arena::new(arguments, rulesets, &interruption)?;
    let bar = progress_bar(arguments.games.into(), "games");
    for number in (u64::from(arguments.first)..).take(arguments.games as usize) {
        let played = arena.play(number);
        if interruption.has_come() {
            return Ok(INTERRUPTED);
        }
        if let Err(fault) = played {
            bar.finish_and_clear();
            fault.iter().for_each(complain);
            return Ok(FAULT_FOUND);
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    for program in arena.entrants.iter_mut().filter_map(|entrant| entrant.program.take()) {
        program.process.finish();
    }
    arena.report();
    Ok(0)
}

impl Entrant {
    fn new(
        contender: &Contender,
        arguments: &Arguments,
        interruption: &Interruption,
    ) -> Result<Self, Failure> {
        let name = printable(&contender.to_string());
        let (level, program) = match contender {
            Contender::Bot(level) => (Some(*level), None),
            Contender::Program(command) => {
                let process = Process::start(command, arguments.show_stderr.then(|| name.clone()))
                    .map_err(|why| format!("{name} could not start: {why}"))?;
                (None, Some(Program::new(process, arguments.move_seconds, interruption)))
            }
        };
        Ok(Self { name, level, program, score: Score::default(), slowest: Duration::ZERO })
    }

    fn play(&mut self, bout: &mut LoggedBout, seat: Seat) -> Result<(), String> {
        let began = Instant::now();
        let took = match &mut self.program {
            Some(program) => program.play(bout, seat)?,
            None => bout.play_bot().map(|()| began.elapsed())?,
        };
        self.slowest = self.slowest.max(took);
        Ok(())
    }

    /// All that its author needs to find out what went wrong. It ends the entrant's program.
    fn fault(&mut self, why: &str, bout: &LoggedBout, seat: Seat, number: u64) -> Fault {
        let mut lines = vec![format!("game {number}: {}, in seat {seat}, {why}", self.name)];
        let last_words = self.program.take().map_or_else(Vec::new, |it| it.process.last_words());
        if !last_words.is_empty() {
            lines.push("its standard error ended with:".into());
            lines.extend(last_words.iter().map(|line| format!("  | {line}")));
        }
        let fold = bout.fold();
        lines.push(format!(
            "that was at seq {} of the game with seed {}",
            fold.seq(),
            fold.seed().reveal()
        ));
        lines.push(format!(
            "to play it again, use the same command with --first {number} --games 1"
        ));
        lines
    }
}

impl Arena {
    fn new(
        arguments: &Arguments,
        rulesets: &Rulesets,
        interruption: &Interruption,
    ) -> Result<Self, Failure> {
        let ruleset = rulesets.named(&arguments.ruleset)?;
        let mut contenders = arguments.contenders.clone();
        let mut options = arguments.options.clone();
        let mut line_up = LineUp::in_turn(ruleset, &options, contenders.len());
        if let Some(number) = arguments.campaign {
            let rung = campaign::Rung::new(number)
                .ok_or(format!("the campaign's levels are 1 to {}", campaign::LAST))?;
            if ruleset.id() != campaign::RULESET || contenders.len() != 1 {
                return Err(format!("--campaign takes {} and one bot", campaign::RULESET).into());
            }
            let place_of = |bot: Option<Level>| {
                contenders.extend(bot.map(Contender::Bot));
                bot.map_or(0, |_| contenders.len() - 1)
            };
            line_up = LineUp::Fixed(rung.bots().into_iter().map(place_of).collect());
            options = rung.options();
        }
        let options = ruleset.resolve(&options, line_up.in_game(0).len())?;
        if contenders.iter().any(|it| matches!(it, Contender::Program(_))) {
            interruption.listen()?;
        }
        let entrants = contenders.iter().map(|it| Entrant::new(it, arguments, interruption));
        Ok(Self {
            ruleset,
            options,
            entrants: entrants.collect::<Result<_, _>>()?,
            line_up,
            calibration: arguments.calibrate.then(Calibration::default),
        })
    }

    fn play(&mut self, number: u64) -> Result<(), Fault> {
        let by_seat = self.line_up.in_game(number);
        let outcome = match by_seat.iter().map(|&it| self.entrants[it].level).collect() {
            Some(levels) => {
                self.play_bots(&by_seat, levels, number).map_err(|why| in_game(number, &why))?
            }
            None => self.play_with_programs(&by_seat, number)?,
        };
        for (place, entrant) in self.entrants.iter_mut().enumerate() {
            // A team wins as one, so any of its seats tells how it did.
            if let Some(seat) = by_seat.iter().position(|&it| it == place) {
                entrant.score.add(&outcome, Seat(seat as u8));
            }
        }
        Ok(())
    }

    fn play_bots(
        &mut self,
        by_seat: &[usize],
        levels: Vec<Level>,
        number: u64,
    ) -> Result<Outcome, String> {
        let mut bout = Bout::new(self.ruleset, &self.options, levels, number);
        let mut positions = Vec::new();
        let outcome = loop {
            if let Some(outcome) = bout.outcome() {
                break outcome;
            }
            positions.extend(self.calibration.is_some().then(|| bout.position()));
            let began = Instant::now();
            let mover = &mut self.entrants[by_seat[bout.step()?.index()]];
            mover.slowest = mover.slowest.max(began.elapsed());
        };
        if let Some(calibration) = &mut self.calibration {
            calibration.add(&mut bout, &positions);
        }
        Ok(outcome)
    }

    fn play_with_programs(&mut self, by_seat: &[usize], number: u64) -> Result<Outcome, Fault> {
        let levels: Vec<_> = by_seat.iter().map(|&it| self.entrants[it].level).collect();
        let mut bout = LoggedBout::new(self.ruleset, &self.options, &levels, number)
            .map_err(|why| in_game(number, &why))?;
        let mut positions = Vec::new();
        while let Some(seat) = bout.mover() {
            if self.calibration.is_some() {
                positions.extend(bout.fold().game().map(|game| game.duplicate()));
            }
            let mover = &mut self.entrants[by_seat[seat.index()]];
            if let Err(why) = mover.play(&mut bout, seat) {
                return Err(mover.fault(&why, &bout, seat, number));
            }
        }
        if let Some(calibration) = &mut self.calibration {
            calibration.add_logged(&bout, &positions);
        }
        bout.fold().outcome().cloned().ok_or_else(|| in_game(number, "nobody is asked"))
    }

    fn report(&self) {
        let names = self.entrants.iter().map(|entrant| entrant.name.chars().count());
        let width = names.fold("normal ".len(), usize::max);
        say(format!(
            "{:<width$}   wins  draws  losses   score  95% interval    slowest move",
            "bot"
        ));
        for Entrant { name, score, slowest, .. } in &self.entrants {
            let Score { wins, draws, losses } = score;
            let (low, high) = score.interval();
            let [share, low, high] = [score.share(), low, high].map(|share| 100.0 * share);
            let slowest = 1000.0 * slowest.as_secs_f64();
            say(format!(
                "{name:<width$} {wins:>6} {draws:>6} {losses:>7} {share:>6.1}% {low:>5.1}% to {high:>5.1}% {slowest:>9.1} ms"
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

fn in_game(number: u64, why: &str) -> Fault {
    vec![format!("game {number}: {why}")]
}
