//! `fupan analyse`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use fupan_engine::Rulesets;
use fupan_engine::{Language, Words};
use fupan_record::SoundReplay;
use fupan_record::bots::{Analysis, analyse};
use serde_json::json;

use super::verify::sound_replay;
use super::{Failure, Tongue, progress_bar, say};

#[derive(Args)]
pub struct Arguments {
    /// A replay file, or - for standard input
    file: PathBuf,
    /// Print the whole analysis as JSON, as the API gives it
    #[arg(long, env = "FUPAN_JSON")]
    json: bool,
    /// As a percentage of a server's. Four times the effort halves an estimate's noise
    #[arg(long, env = "FUPAN_EFFORT", default_value_t = 100, value_name = "PERCENT", value_parser = clap::value_parser!(u32).range(1..=1000))]
    effort: u32,
    #[command(flatten)]
    tongue: Tongue,
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let SoundReplay { fold, labels, .. } = match sound_replay(&arguments.file, rulesets)? {
        Ok(replay) => replay,
        Err(exit_code) => return Ok(exit_code),
    };
    let bar = progress_bar(100, "%");
    let analysis = analyse(&fold, &labels, f64::from(arguments.effort) / 100.0, |done| {
        bar.set_position((100.0 * done) as u64);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    let analysis = analysis.ok_or("play never began, so there is nothing to analyse")?;
    if arguments.json {
        say(serde_json::to_string(&analysis)?);
    } else {
        let language = arguments.tongue.language();
        report(&analysis, language, &fold.ruleset().catalogue().words(language, &labels.names));
    }
    Ok(0)
}

fn report(analysis: &Analysis, language: Language, words: &Words) {
    let percent = |chance: f64| format!("{:.0}%", 100.0 * chance);
    say(words.text(if analysis.exact { "analysis.exact" } else { "analysis.estimate" }));
    for (account, summary) in analysis.seats.iter().zip(analysis.summaries()) {
        let figures = json!({
            "seat": account.seat, "opening": percent(account.opening),
            "result": percent(account.result), "decisions": summary.decisions,
            "mistakes": summary.mistakes, "accuracy": summary.accuracy,
        });
        say(format!("\n{}", words.say("analysis.account", &figures)));

        let moments = account.key_moments.iter();
        let moments = moments.map(|it| (it.seq, it.text.in_language(language).to_owned()));
        list(&words.text("analysis.key_moments"), moments.collect());

        let is_untold = |seq| account.key_moments.iter().all(|moment| moment.seq != seq);
        let untold =
            analysis.decisions.iter().filter(|it| it.seat == account.seat && is_untold(it.seq));
        let mistakes = untold.filter_map(|it| {
            let subject = json!({
                "theme": it.theme, "why": it.why.as_ref()?.in_language(language),
                "played": it.move_text.in_language(language), "best": it.best_text.in_language(language),
            });
            Some((it.seq, words.say("analysis.mistake", &subject)))
        });
        list(&words.text("analysis.other_mistakes"), mistakes.collect());
    }
}

/// Each sentence beside the number of its entry.
fn list(heading: &str, sentences: Vec<(u32, String)>) {
    if !sentences.is_empty() {
        say(format!("  {heading}"));
    }
    for (seq, sentence) in sentences {
        say(format!("{seq:>6}  {sentence}"));
    }
}
