//! The rules that the other parts ask before they let people meet, or let a text be shown.
//! [`super::moderation`] has the acts that change the answers.

mod company;
mod house_rules;
mod roles;
mod words;

pub use self::company::{Company, cannot_meet, is_sheltered, only_aliases, outsiders_to};
pub use self::house_rules::HouseRules;
pub use self::roles::{Role, roles_of};
pub use self::words::RefusedWords;
#[cfg(any(test, fuzzing))]
pub use self::words::poses_as_the_server;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A variant's name, as it is stored.
pub fn word_for(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().into()
}

/// `None` for a word that only a later version knows.
pub fn from_word<T: DeserializeOwned>(word: &str) -> Option<T> {
    serde_json::from_value(word.into()).ok()
}
