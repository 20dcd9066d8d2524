//! What the whole class chose at one decision of an exercise.

use fupan_engine::Language;
use fupan_record::AnyMove;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::assignments::AssignmentKind;
use super::{Teacher, name_of, no_such};
use crate::service::accounts::Player;
use crate::service::damage::unless_damaged;
use crate::service::{Code, Result};

#[derive(Serialize, ToSchema)]
#[schema(as = ClassChoices)]
pub struct Choices {
    /// The commonest first.
    choices: Vec<Choice>,
    /// Those who had played differently before, or have not got so far.
    elsewhere: Vec<Player>,
    /// Those who are at this very decision, and have not made it yet.
    undecided: Vec<Player>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ClassChoice)]
struct Choice {
    #[serde(rename = "move")]
    #[schema(value_type = AnyMove)]
    chosen: Value,
    text: String,
    /// By their real names.
    pupils: Vec<Player>,
}

impl Teacher {
    /// The decision is the one logged in entry `seq` of `game`.
    pub async fn choices(&self, game: Uuid, seq: u32, language: Language) -> Result<Choices> {
        let mut work = self.classes.store.work(self.class.id, None).await?;
        let pupils = self.pupils().await?;
        let own = work
            .iter()
            .find(|it| it.placement.game == game)
            .ok_or_else(|| no_such("game in this class"))?;
        let assignment = self.assignment(own.assignment).await?;
        let seat = own.placement.seat;
        if assignment.kind != AssignmentKind::Exercise {
            return Err(Code::InvalidOptions
                .because("only in an exercise does the class meet the same decision"));
        }
        let model = self.classes.live.get(game, None).await?;
        if !model.fold.is_over() {
            return Err(Code::GameRunning
                .because("moves may be secret, so this waits until that game is over"));
        }
        // Each game has another pupil in the seat, so only the bots are named.
        let mut names = model.meta.labels.names.clone();
        names[seat.index()] = None;
        let words = model.fold.ruleset().catalogue().words(language, &names);
        let mut found =
            Choices { choices: Vec::new(), elsewhere: Vec::new(), undecided: Vec::new() };
        work.retain(|it| it.assignment == assignment.id);
        for placement in work.into_iter().map(|it| it.placement) {
            let pupil = Player {
                id: placement.pupil,
                name: name_of(&pupils, placement.pupil).unwrap_or_default(),
            };
            let theirs = self.classes.live.get(placement.game, None).await;
            let Some(theirs) = unless_damaged(theirs)? else { continue };
            let model = model.clone();
            let entries = model.fold.steps().len() + theirs.fold.steps().len();
            let same_point = move || {
                let is_deciding = theirs.fold.awaits_move_in_place_of(&model.fold, seq, seat);
                (theirs.fold.move_in_place_of(&model.fold, seq, seat), is_deciding)
            };
            match self.classes.blocking.run_sized(Some(self.caller.id), entries, same_point).await?
            {
                (None, true) => found.undecided.push(pupil),
                (None, false) => found.elsewhere.push(pupil),
                (Some(chosen), _) => {
                    match found.choices.iter_mut().find(|it| it.chosen == chosen) {
                        Some(choice) => choice.pupils.push(pupil),
                        None => found.choices.push(Choice {
                            chosen,
                            text: String::new(),
                            pupils: vec![pupil],
                        }),
                    }
                }
            }
        }
        if found.choices.is_empty() {
            return Err(Code::NotFound.because(format!("entry {seq} is not a move of the pupil's")));
        }
        let fold = model.fold.clone();
        let knowledge = move || Some(fold.at(seq - 1).game()?.knowledge(seat));
        let plies = model.fold.plies_to(seq);
        if let Some(knowledge) =
            self.classes.blocking.run_sized(Some(self.caller.id), plies, knowledge).await?
        {
            for choice in &mut found.choices {
                choice.text =
                    words.sentence("move", "type", &knowledge.illustrated(&choice.chosen));
            }
        }
        found.choices.sort_by_key(|choice| std::cmp::Reverse(choice.pupils.len()));
        Ok(found)
    }
}
