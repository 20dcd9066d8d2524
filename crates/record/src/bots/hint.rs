//! A suggested move for a player who asks for one.

use fupan_engine::{Chance, Level, Seat};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::sentence::{Sentence, Speaker};
use crate::{AnyMove, Fold, Labels};

/// What a `hard` bot would play, knowing only what the seat knows.
#[derive(Serialize, ToSchema)]
pub struct Hint {
    pub seat: Seat,
    /// The prompt that it answers.
    pub prompt: u32,
    #[serde(rename = "move")]
    #[schema(value_type = AnyMove)]
    pub chosen: Value,
    pub text: Sentence,
}

/// `None` unless `seat` is awaited. Asking again gives the same hint.
pub fn hint(fold: &Fold, labels: &Labels, seat: Seat) -> Option<Hint> {
    let prompt = fold.prompt_of(seat)?;
    let knowledge = fold.game()?.knowledge(seat);
    let chosen = knowledge.choose(Level::Hard, &mut Chance::numbered(prompt.into()));
    let text = Speaker::new(fold.ruleset(), labels).name_move(&knowledge.illustrated(&chosen));
    Some(Hint { seat, prompt, chosen, text })
}
