//! Draws by agreement. An offer is about one position, so whatever changes the position ends it.

use fupan_engine::{Outcome, Seat, Seats};

use super::{Effects, Fold, Refusal, Status, Step};
use crate::position::Notice;

const AGREEMENT: &str = "agreement";

impl Fold {
    /// The seats that stand behind the open offer. It is empty if there is none.
    pub fn agreed_to_draw(&self) -> Seats {
        if self.is_over() { Seats::EMPTY } else { self.wanting_a_draw }
    }

    pub fn is_drawn_by_agreement(&self) -> bool {
        let has_agreed = |notice: &Notice| matches!(notice, Notice::DrawAccepted { .. });
        self.is_over() && self.last_step().effects.notices.iter().any(has_agreed)
    }

    /// How many offers `seat` has opened. Agreeing to another's is not counted.
    pub fn draws_offered_by(&self, seat: Seat) -> usize {
        let offered = Notice::DrawOffered { seat };
        self.steps().filter(|step| step.effects.notices.contains(&offered)).count()
    }

    /// The last yes draws the game, and any no ends the offer.
    pub(super) fn vote_on_draw(
        &mut self,
        seat: Seat,
        agree: bool,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        self.check_may_vote_on_draw(seat)?;
        let so_far = self.wanting_a_draw;
        effects.notices.push(match (agree, so_far.is_empty(), so_far.contains(seat)) {
            (true, true, _) => Notice::DrawOffered { seat },
            (true, false, false) => Notice::DrawAccepted { seat },
            (true, false, true) => return Err(Refusal::CannotDraw("that seat has already agreed")),
            (false, true, _) => return Err(Refusal::CannotDraw("nobody has offered a draw")),
            (false, false, false) => Notice::DrawDeclined { seat },
            (false, false, true) => Notice::DrawWithdrawn { seat },
        });
        self.wanting_a_draw = if agree { so_far | Seats::of(seat) } else { Seats::EMPTY };
        if self.wanting_a_draw == self.in_play() {
            self.end(Status::Finished, Outcome::drawn(AGREEMENT), effects);
        }
        Ok(())
    }

    fn check_may_vote_on_draw(&self, seat: Seat) -> Result<(), Refusal> {
        if self.play.is_none() {
            return Err(Refusal::NotStarted);
        }
        if self.paused {
            return Err(Refusal::Paused);
        }
        let in_play = self.in_play();
        if !in_play.contains(seat) {
            return Err(Refusal::NotInPlay(seat));
        }
        if !(in_play & self.bots()).is_empty() {
            return Err(Refusal::CannotDraw("a bot is in play, and bots never agree to a draw"));
        }
        if in_play.len() < 2 {
            return Err(Refusal::CannotDraw("there is nobody to agree to a draw with"));
        }
        self.check_room()
    }
}

impl Step {
    /// Whether a move, a resignation or a takeback changed the position.
    pub fn changes_the_position(&self) -> bool {
        self.effects.facts.is_some() || self.took_back().is_some()
    }
}
