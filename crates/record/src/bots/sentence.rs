//! What an analysis says, in both languages.

use fupan_engine::{Fault, Language, Ruleset, Words};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::Labels;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Sentence {
    pub en: String,
    pub zh: String,
}

impl Sentence {
    /// A text of the catalogue that has no blanks.
    pub fn of(ruleset: &dyn Ruleset, key: &str) -> Self {
        Speaker { ruleset, names: &[] }.say(|words| words.text(key))
    }

    pub fn in_language(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }
}

/// Words the sentences of one game.
#[derive(Clone, Copy)]
pub(super) struct Speaker<'a> {
    ruleset: &'a dyn Ruleset,
    names: &'a [Option<String>],
}

impl<'a> Speaker<'a> {
    pub fn new(ruleset: &'a dyn Ruleset, labels: &'a Labels) -> Self {
        Self { ruleset, names: &labels.names }
    }

    pub fn say(self, say: impl Fn(&Words) -> String) -> Sentence {
        let [en, zh] = [Language::English, Language::Chinese]
            .map(|language| say(&self.ruleset.catalogue().words(language, self.names)));
        Sentence { en, zh }
    }

    pub fn name_move(self, illustrated: &Value) -> Sentence {
        self.say(|words| name_move(words, illustrated))
    }

    /// The reason for a mistake, and what it was judged by if that was not the chance of winning.
    pub fn why(self, fault: &Fault, moves: &[Value; 2]) -> Sentence {
        self.say(|words| {
            let subject = json!({
                "evidence": fault.evidence, "why": reason(words, fault, moves),
                "material": words.text("material"),
            });
            words.sentence("evidence", "evidence", &subject)
        })
    }
}

pub(crate) fn name_move(words: &Words, illustrated: &Value) -> String {
    words.sentence("move", "type", illustrated)
}

pub(super) fn tell(words: &Words, happenings: &[Value]) -> String {
    let told: Vec<_> =
        happenings.iter().map(|it| words.sentence("happening", "type", it)).collect();
    told.join(&words.text("sentence.separator"))
}

pub(crate) fn reason(words: &Words, fault: &Fault, [played, best]: &[Value; 2]) -> String {
    let mut facts = fault.reason.facts.as_object().cloned().unwrap_or_default();
    facts.insert("played".into(), name_move(words, played).into());
    facts.insert("best".into(), name_move(words, best).into());
    words.say(&format!("why.{}", fault.reason.wording), &facts)
}
