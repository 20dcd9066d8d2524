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
    let (percent, points) =
        (|it: f64| format!("{:.1}%", 100.0 * it), |it: f64| format!("{:+.1}", 100.0 * it));
    say(words.text(if analysis.exact { "analysis.exact" } else { "analysis.estimate" }));
    for (account, summary) in analysis.seats.iter().zip(analysis.summaries()) {
        let figures = json!({
            "seat": account.seat, "opening": percent(account.opening), "luck": points(account.luck),
            "own": points(account.own_choices), "others": points(account.others_choices),
            "result": percent(account.result), "decisions": summary.decisions,
            "mistakes": summary.mistakes,
        });
        say(format!("\n{}", words.say("analysis.account", &figures)));
        for moment in &account.key_moments {
            let text =
                if language == Language::Chinese { &moment.text.zh } else { &moment.text.en };
            say(format!("{:>6}  {text}", moment.seq));
        }
    }
}
