//! Names and sentences. Clients fetch the same catalogue and fill it in the same way.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

/// Sentences that every game needs. A ruleset may override any of them.
const COMMON_TEXTS: &str = include_str!("texts.json");

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[doc(hidden)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

#[doc(hidden)]
impl Language {
    /// Reads the primary part of a tag such as `zh-CN` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// Every text of one ruleset, in both languages.
#[doc(hidden)]
pub struct Catalogue(BTreeMap<String, [String; 2]>);

/// A text as a ruleset gives it.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected an English text, or a list of the English and the Chinese")]
enum Text {
    English(String),
    Both([String; 2]),
}

#[doc(hidden)]
impl Catalogue {
    /// Where a text has no Chinese, its English stands in.
    pub fn new(parts: &[&str]) -> Result<Self, String> {
        let mut texts = BTreeMap::new();
        let mut lacks_chinese = false;
        for part in [COMMON_TEXTS].iter().chain(parts) {
            let parser = &mut serde_json::Deserializer::from_str(part);
            let part: BTreeMap<String, Text> = serde_path_to_error::deserialize(parser)
                .map_err(|error| format!("in `texts`, {error}"))?;
            lacks_chinese |= part.values().any(|text| matches!(text, Text::English(_)));
            texts.extend(part.into_iter().map(|(key, text)| match text {
                Text::English(english) => (key, [english.clone(), english]),
                Text::Both(both) => (key, both),
            }));
        }
        // A comma can stand in a Chinese sentence, but "、" cannot in an English one.
        if lacks_chinese && let Some([english, chinese]) = texts.get_mut("list.separator") {
            chinese.clone_from(english);
        }
        // A game that words no question of its own asks the default one.
        if !texts.keys().any(|key| key.starts_with("prompt.")) {
            texts.insert("prompt.move".into(), ["Your move.".into(), "轮到你了。".into()]);
        }
        Ok(Self(texts))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// Whether any key begins with `prefix`.
    pub fn has_any(&self, prefix: &str) -> bool {
        self.0.keys().any(|key| key.starts_with(prefix))
    }

    pub fn texts(&self, language: Language) -> BTreeMap<&str, &str> {
        self.0.iter().map(|(key, text)| (key.as_str(), text[language as usize].as_str())).collect()
    }

    /// A speaker of `language` at a table with these seat names.
    pub fn words<'a>(&'a self, language: Language, names: &'a [Option<String>]) -> Words<'a> {
        Words { catalogue: self, language, names }
    }
}

/// A game's texts, in one language, with the names of the players.
///
/// A text's blanks are filled from the fields of its *subject*, such as a move or a happening:
///
/// | In the text | Becomes |
/// |---|---|
/// | `{value}` | the field `value`, as it is |
/// | `{with:seat}` | the name of the seat in the field `with` |
/// | `{animal:group}` | the text whose key is `group.` and the field's value |
/// | `[ … ]` | nothing, if any field inside is missing, null, false or an empty list |
///
/// A list becomes its items, each in the same way, with commas between.
pub struct Words<'a> {
    catalogue: &'a Catalogue,
    language: Language,
    names: &'a [Option<String>],
}

impl Words<'_> {
    /// Marks a key that the catalogue lacks. The shared suite looks for it.
    #[doc(hidden)]
    pub const MISSING: char = '⁇';

    /// The text at `key`, which has no blanks.
    pub fn text(&self, key: &str) -> String {
        self.say(key, &Value::Null)
    }

    /// The text at `key`, its blanks filled from the fields of `subject`.
    pub fn say(&self, key: &str, subject: &impl Serialize) -> String {
        self.fill(key, &serde_json::json!(subject))
    }

    /// The sentence for a happening, or for a question: `group.` and then the value of `tag`.
    #[doc(hidden)]
    pub fn sentence(&self, group: &str, tag: &str, subject: &Value) -> String {
        self.phrase(&subject[tag], Some(group), subject)
    }

    fn fill(&self, key: &str, subject: &Value) -> String {
        let Some(texts) = self.catalogue.0.get(key) else {
            return format!("{}{key}", Self::MISSING);
        };
        // Splitting on brackets puts the optional parts at the odd places.
        let parts = texts[self.language as usize].split(['[', ']']).enumerate();
        parts.filter_map(|(place, part)| self.fill_part(part, subject, place % 2 == 1)).collect()
    }

    fn fill_part(&self, part: &str, subject: &Value, optional: bool) -> Option<String> {
        let mut filled = String::new();
        for (place, piece) in part.split(['{', '}']).enumerate() {
            if place % 2 == 0 {
                filled.push_str(piece);
                continue;
            }
            let (field, group) = piece.split_once(':').map_or((piece, None), |(f, g)| (f, Some(g)));
            let value = &subject[field];
            let absent = matches!(value, Value::Null | Value::Bool(false))
                || value.as_array().is_some_and(Vec::is_empty);
            if optional && absent {
                return None;
            }
            filled.push_str(&self.phrase(value, group, subject));
        }
        Some(filled)
    }

    fn phrase(&self, value: &Value, group: Option<&str>, subject: &Value) -> String {
        let plain = || value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match (value, group) {
            (Value::Array(items), _) if items.is_empty() => self.text("list.empty"),
            (Value::Array(items), _) => {
                let items: Vec<_> =
                    items.iter().map(|item| self.phrase(item, group, subject)).collect();
                items.join(&self.text("list.separator"))
            }
            (Value::Number(seat), Some("seat")) => {
                match seat.as_u64().and_then(|seat| self.names.get(seat as usize)) {
                    Some(Some(name)) => name.clone(),
                    Some(None) => self.say("seat.unnamed", &serde_json::json!({ "seat": seat })),
                    None => self.text("seat.computer"),
                }
            }
            (Value::Object(_), Some(group)) => self.fill(group, value),
            (_, Some(group)) => self.fill(&format!("{group}.{}", plain()), subject),
            (Value::Null, None) => Self::MISSING.into(),
            (_, None) => plain(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const TEXTS: &str = r#"{
        "gives": ["{seat:seat} gives {cards:card}[ to {to:seat}].", "{seat:seat}[向{to:seat}]交出{cards:card}。"],
        "card": ["{suit:suit}{rank}", "{suit:suit}{rank}"],
        "suit.heart": ["♥", "红桃"]
    }"#;

    #[test]
    fn a_list_in_an_english_sentence_has_commas_for_a_chinese_reader_too() {
        let catalogue = Catalogue::new(&[r#"{"rolls": "Rolls {dice}."}"#]).unwrap();
        let words = catalogue.words(Language::Chinese, &[]);
        assert_eq!(words.say("rolls", &json!({"dice": [2, 4]})), "Rolls 2, 4.");
    }

    #[test]
    fn blanks_take_names_lists_and_other_texts() {
        let (catalogue, names) = (Catalogue::new(&[TEXTS]).unwrap(), [Some("Ada".into()), None]);
        let cards = json!([{"suit": "heart", "rank": 3}, {"suit": "heart", "rank": 9}]);
        let gift = json!({"seat": 0, "to": 1, "cards": cards});
        let say = |language, subject| catalogue.words(language, &names).say("gives", subject);
        assert_eq!(say(Language::English, &gift), "Ada gives ♥3, ♥9 to Seat 1.");
        assert_eq!(say(Language::Chinese, &gift), "Ada向1号位交出红桃3、红桃9。");
        assert_eq!(say(Language::English, &json!({"seat": 0, "cards": []})), "Ada gives none.");
    }

    #[test]
    fn english_stands_in_for_missing_chinese() {
        let catalogue = Catalogue::new(&[r#"{"name": "Nim"}"#]).unwrap();
        let words = catalogue.words(Language::Chinese, &[]);
        assert_eq!([words.text("name"), words.text("prompt.move")], ["Nim", "轮到你了。"]);
    }

    #[test]
    fn texts_of_another_shape_are_refused() {
        let why = Catalogue::new(&[r#"{"name": ["Nim"]}"#]).err().unwrap();
        assert!(why.starts_with("in `texts`, name: expected an English text"), "{why}");
    }

    #[test]
    fn a_name_that_looks_like_a_blank_stays_text() {
        let (catalogue, names) = (Catalogue::new(&[TEXTS]).unwrap(), [Some("[{to:seat}]".into())]);
        let words = catalogue.words(Language::English, &names);
        assert_eq!(words.say("gives", &json!({"seat": 0, "cards": []})), "[{to:seat}] gives none.");
    }
}
