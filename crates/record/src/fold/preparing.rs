//! Getting an action ready to apply, so that a move is parsed and checked only once.

use fupan_engine::{LegalMove, Seat};
use serde_json::Value;

use super::signing::check_respells;
use super::{Fold, Refusal};
use crate::Action;
use crate::plain_move::PlainMove;

pub(super) struct Prepared {
    pub action: Action,
    /// The action's move, if it has been checked already. It is played in place of the action's own.
    pub legal: Option<Box<dyn LegalMove>>,
}

impl Fold {
    /// A new action, as the log spells it.
    pub(super) fn prepare(&self, action: &Action) -> Result<Prepared, Refusal> {
        let Action::Move { seat, prompt, ref chosen, ref proof } = *action else {
            return Ok(Prepared { action: self.as_sent(action), legal: None });
        };
        let legal = self.legal_answer(seat, prompt, chosen)?;
        let spelled = legal.spelled();
        if proof.is_some() {
            check_respells(chosen, &spelled)?;
            return Ok(Prepared { action: self.as_sent(action), legal: Some(legal) });
        }
        // Any other spelling is checked afresh, so that nothing is logged which would not fold again.
        let legal = (spelled == *chosen).then_some(legal);
        Ok(Prepared { action: Action::plain_move(seat, prompt, spelled), legal })
    }

    /// The action of a stored entry.
    pub(super) fn prepare_logged(&self, action: &str) -> serde_json::Result<Prepared> {
        match self.prepare_plain_move(action) {
            Some(prepared) => Ok(prepared),
            None => Ok(Prepared { action: serde_json::from_str(action)?, legal: None }),
        }
    }

    /// Goes from the text to the rules' own move, with no `Value` between. Only a signed game would
    /// need one, to see that a move with no proof is an automatic pass.
    fn prepare_plain_move(&self, action: &str) -> Option<Prepared> {
        if self.signed.is_some() {
            return None;
        }
        let PlainMove { chosen, prompt, seat } = PlainMove::read(action)?;
        self.check_asked(seat, prompt).ok()?;
        let legal = self.game()?.read_legal_move(seat, chosen)?;
        Some(Prepared { action: Action::plain_move(seat, prompt, Value::Null), legal: Some(legal) })
    }

    /// The move, if it is a legal answer to a prompt that is open.
    pub(super) fn legal_answer(
        &self,
        seat: Seat,
        prompt: u32,
        chosen: &Value,
    ) -> Result<Box<dyn LegalMove>, Refusal> {
        self.check_asked(seat, prompt)?;
        self.legal_move(seat, chosen)
    }

    /// The same, for a seat that is known to be awaited.
    pub(super) fn legal_move(
        &self,
        seat: Seat,
        chosen: &Value,
    ) -> Result<Box<dyn LegalMove>, Refusal> {
        Ok(self.game().ok_or(Refusal::NotStarted)?.legal_move(seat, chosen)?)
    }

    pub(super) fn check_asked(&self, seat: Seat, prompt: u32) -> Result<(), Refusal> {
        match self.prompt_of(seat) {
            open if open != Some(prompt) => Err(Refusal::NotAsked { seat, prompt }),
            _ if self.paused => Err(Refusal::Paused),
            _ => Ok(()),
        }
    }
}
