//! Looking back through a fold's log.

use fupan_engine::Seat;
use serde_json::Value;

use super::{Fold, Step};
use crate::position::Notice;
use crate::prompts::ClosedPrompt;
use crate::{Action, Entry};

impl Fold {
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator {
        self.steps_from(0)
    }

    pub fn steps_from(
        &self,
        seq: u32,
    ) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator {
        (seq as usize..self.steps.len()).map(|seq| &self.steps[seq])
    }

    pub fn last_step(&self) -> &Step {
        self.steps.last().expect("every log begins with its creation")
    }

    pub fn last_entry(&self) -> &Entry {
        &self.last_step().entry
    }

    pub fn seq(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    /// How a prompt closed, and the entry that closed it.
    pub fn closing_of(&self, prompt: u32) -> Option<(ClosedPrompt, &Entry)> {
        self.steps().rev().find_map(|step| {
            let closed = step.effects.closed.iter().find(|closed| closed.id == prompt)?;
            Some((*closed, &step.entry))
        })
    }

    /// The `seq` of the entry in which `seat` resigned.
    pub fn resignation_of(&self, seat: Seat) -> Option<u32> {
        let resigns = |step: &&Step| step.effects.notices.contains(&Notice::Resigned { seat });
        self.steps().rev().find(resigns).map(|step| step.entry.seq)
    }

    /// Whether `entry` logged this move, however each is spelled, and with whatever proof.
    pub fn is_repeat_of(&self, entry: &Entry, seat: Seat, prompt: u32, chosen: &Value) -> bool {
        let Ok(Action::Move { chosen: logged, .. }) = serde_json::from_str(&entry.action) else {
            return false;
        };
        if logged == *chosen {
            return true;
        }
        let before = self.at(entry.seq.saturating_sub(1));
        let spelled = |chosen| Some(before.legal_answer(seat, prompt, chosen).ok()?.spelled());
        spelled(chosen).is_some_and(|sent| Some(sent) == spelled(&logged))
    }
}
