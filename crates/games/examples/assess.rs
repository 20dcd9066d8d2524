//! Analyses games between bots, and counts what the analyses say. With `--read` it prints it all.
//! The ruleset's options, as JSON, may follow the levels.
//!
//! ```console
//! cargo run --release -p fupan-games --example assess -- sanguosha 200 easy random
//! ```

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use fupan_engine::{Chance, Level, Ruleset, Words};
use fupan_record::bots::{Analysis, Cause, Decision, analyse};
use fupan_record::sample::RandomGame;
use fupan_record::{Action, Fold, Labels, Timestamp};
use serde_json::{Value, json};

const NAMES: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];

#[derive(Default)]
struct Tally {
    time: Duration,
    key_moments: u32,
    /// Key moments that are too small, or quote figures which the analysis does not hold.
    contradictions: u32,
    key_mistakes: u32,
    explained: u32,
    decisions: u32,
    themes: BTreeMap<String, u32>,
    /// By the bot's place on the command line.
    accuracies: BTreeMap<usize, Vec<f64>>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments: Vec<_> = std::env::args().skip(1).collect();
    let is_reading = arguments.pop_if(|last| last == "--read").is_some();
    let options = arguments.pop_if(|last| last.starts_with('{'));
    let options: Value = options.as_deref().unwrap_or("{}").parse()?;
    let [ruleset, games, levels @ ..] = &arguments[..] else {
        return Err("give a ruleset, a number of games, and a level for each seat".into());
    };
    let ruleset = fupan_games::built_in().named(ruleset)?;
    let levels: Vec<Level> = levels.iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
    let names = NAMES.iter().take(levels.len()).map(|name| Some(format!("Bot {name}")));
    let labels = Labels { names: names.collect(), reasons: Vec::new() };
    let games: u32 = games.parse()?;

    let mut tally = Tally::default();
    for number in 0..games {
        let game = play(ruleset, &options, &levels, number.into())?;
        let began = Instant::now();
        let analysis =
            analyse(&game, &labels, 1.0, |_| ControlFlow::Continue(())).ok_or("no play")?;
        tally.time += began.elapsed();
        tally.add(&analysis)?;
        if is_reading {
            println!("\ngame {number}");
            read_out(&analysis);
        }
    }
    tally.report(games, &levels);
    Ok(())
}

fn play(
    ruleset: &'static dyn Ruleset,
    options: &Value,
    levels: &[Level],
    number: u64,
) -> Result<Fold, Box<dyn Error>> {
    let options = ruleset.resolve(options, levels.len())?;
    let mut fold = RandomGame::new(ruleset, &options, levels.len(), number)?.fold;
    let mut whims = Chance::numbered(number);
    while let Some(seat) = fold.awaited().first() {
        let prompt = fold.prompt_of(seat).ok_or("no prompt")?;
        let knowledge = fold.game().ok_or("no game")?.knowledge(seat);
        let chosen = knowledge.choose(levels[seat.index()], &mut whims.branch());
        fold = fold.with(Timestamp(0), &Action::plain_move(seat, prompt, chosen))?;
    }
    Ok(fold)
}

fn read_out(analysis: &Analysis) {
    for account in &analysis.seats {
        println!("Bot {}, accuracy {}", NAMES[account.seat.index()], json!(account.accuracy));
        for moment in &account.key_moments {
            println!("  key moment {}: {}", moment.seq, moment.text.en);
        }
        for decision in analysis.decisions.iter().filter(|it| it.seat == account.seat) {
            let Decision { seq, move_text, best_text, theme: Some(theme), why: Some(why), .. } =
                decision
            else {
                continue;
            };
            let line: Vec<_> = decision.line.iter().map(|step| step.text.en.as_str()).collect();
            println!("  {theme} {seq}: “{}”, not “{}”. {}", move_text.en, best_text.en, why.en);
            println!("    line: {}", line.join(" / "));
        }
    }
}

impl Tally {
    fn add(&mut self, analysis: &Analysis) -> Result<(), Box<dyn Error>> {
        if json!(analysis).to_string().contains(Words::MISSING) {
            read_out(analysis);
            return Err("a sentence has a gap".into());
        }
        self.decisions += analysis.decisions.len() as u32;
        for mistake in analysis.mistakes() {
            *self.themes.entry(mistake.theme).or_default() += 1;
        }
        for account in &analysis.seats {
            let seat = account.seat.index();
            self.accuracies.entry(seat).or_default().extend(account.accuracy.map(f64::from));
            for moment in &account.key_moments {
                let shown = if moment.kind == Cause::Mistake {
                    let decision = analysis.decisions.iter().find(|it| it.seq == moment.seq);
                    let decision = decision.ok_or("no decision")?;
                    self.key_mistakes += 1;
                    self.explained += u32::from(decision.theme.as_deref() != Some("other"));
                    [decision.before, decision.after]
                } else {
                    let points = analysis.chances.windows(2).find(|it| it[1].seq == moment.seq);
                    let points = points.ok_or("no point")?;
                    [points[0].chances[seat], points[1].chances[seat]]
                };
                let is_sound =
                    shown == [moment.before, moment.after] && moment.change.abs() >= 0.03;
                self.key_moments += 1;
                self.contradictions += u32::from(!is_sound);
            }
        }
        Ok(())
    }

    fn report(&self, games: u32, levels: &[Level]) {
        println!("{:.2?} a game", self.time / games);
        println!(
            "{} of {} key moments contradict their figures",
            self.contradictions, self.key_moments
        );
        println!("{} of {} key mistakes have a reason", self.explained, self.key_mistakes);
        println!("mistakes in {} decisions: {:?}", self.decisions, self.themes);
        for (&seat, all) in &self.accuracies {
            println!(
                "mean accuracy of {}: {:.0}",
                levels[seat],
                all.iter().sum::<f64>() / all.len() as f64
            );
        }
    }
}
