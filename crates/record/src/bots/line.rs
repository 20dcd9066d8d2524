//! How play might have gone on after a better move.

use fupan_engine::{Chance, DynRules, Seat, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::sentence::{Sentence, Speaker, tell};
use crate::AnyMove;

const LONGEST_LINE: usize = 4;
/// A step in which more happens ends the line, so that the next does not follow from nowhere.
const MOST_HAPPENINGS: usize = 5;
const MOST_PLIES: usize = 64;

/// One choice, and what came of it before anybody had another.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct LineStep {
    pub seat: Seat,
    #[serde(rename = "move")]
    #[schema(value_type = AnyMove)]
    pub chosen: Value,
    pub text: Sentence,
}

/// Plays `best` in the true position, and lets bots go on. It is told as `mover` would have seen it.
pub(super) fn line_after(
    position: &dyn DynRules,
    mover: Seat,
    best: &Value,
    speaker: Speaker,
    luck: &mut Chance,
) -> Vec<LineStep> {
    let mut game = position.duplicate();
    let mut play = |game: &mut Box<dyn DynRules>, seat, chosen: &Value| {
        let mut told = Vec::new();
        game.play(seat, chosen, luck).ok()?.tell(Viewer::Seat(mover), &mut told);
        Some(Vec::from_iter(told.iter().map(|happening| json!(happening))))
    };
    let Some(mut happenings) = play(&mut game, mover, best) else { return Vec::new() };
    let mut whims = Chance::numbered(0);
    let mut line = Vec::new();
    let mut choice = (mover, best.clone());
    let step = |(seat, chosen): (Seat, Value), mut happenings: Vec<Value>| {
        happenings.truncate(MOST_HAPPENINGS);
        LineStep { seat, chosen, text: speaker.say(|words| tell(words, &happenings)) }
    };
    for _ in 0..MOST_PLIES {
        let Some(seat) = game.awaited().first() else { break };
        let knowledge = game.knowledge(seat);
        let chosen = knowledge.follow_up(&mut whims);
        let is_pass = knowledge.is_pass(&chosen);
        let begins_a_step = !is_pass && !knowledge.is_forced();
        let is_full = begins_a_step && line.len() + 1 == LONGEST_LINE;
        if is_full || happenings.len() > MOST_HAPPENINGS {
            break;
        }
        let Some(told) = play(&mut game, seat, &chosen) else { break };
        if !begins_a_step {
            // That somebody passed is not worth telling, only what came of it.
            happenings.extend(told.into_iter().skip(usize::from(is_pass)));
        } else {
            let finished = std::mem::replace(&mut choice, (seat, chosen));
            line.push(step(finished, std::mem::replace(&mut happenings, told)));
        }
    }
    line.push(step(choice, happenings));
    line
}
