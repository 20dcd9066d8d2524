//! What the harnesses that play have in common.

use fupan_engine::{Language, Ruleset, Viewer, Words};
use fupan_games::built_in;
use fupan_record::{Ending, Fold, Labels, drawing, json, steers_display};
use serde::Deserialize;
use serde_json::Value;

/// The input of `setup` and `moves`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Scene {
    ruleset: String,
    pub seats: usize,
    pub options: Value,
    pub luck: u64,
    /// For `setup`: how hard to analyse.
    pub work: u8,
    /// For `moves`: how many random moves come first, and what to try after them.
    pub skip: u8,
    pub moves: Vec<Value>,
}

impl Scene {
    /// With its options resolved, unless they are refused.
    pub fn read(input: &[u8]) -> Option<(Self, &'static dyn Ruleset)> {
        let scene: Self = json::typed(&json::read(input).ok()?).ok()?;
        let ruleset = built_in().newest(&scene.ruleset)?;
        let options = ruleset.resolve(&scene.options, scene.seats).ok()?;
        Some((Self { options, ..scene }, ruleset))
    }
}

pub fn assert_draws(fold: &Fold, labels: &Labels) {
    let viewers = fold.awaited().iter().map(Viewer::Seat).chain([Viewer::Public, Viewer::All]);
    let languages = [Language::English, Language::Chinese].into_iter().cycle();
    for (viewer, language) in viewers.zip(languages) {
        assert_readable(&drawing(fold, labels, viewer, Ending::Unveils, language), labels);
        fold.position_read_at(viewer, fold.last_entry().at, Ending::Unveils);
    }
}

/// The text is safe to print, and the catalogue had every word of it.
pub fn assert_readable(text: &str, labels: &Labels) {
    assert!(!text.contains(|c| c != '\n' && steers_display(c)), "{text:?}");
    let mut typed = labels.names.iter().flatten().chain(labels.reasons.iter().map(|it| &it.text));
    assert!(
        !text.contains(Words::MISSING) || typed.any(|it| it.contains(Words::MISSING)),
        "{text}"
    );
}
