//! What each kind of entry does. The server and the verifier both come through here, so neither
//! can accept what the other would refuse.

use std::sync::Arc;

use fupan_engine::{IllegalMove, LegalMove, Level, Outcome, Seat, Seats};
use uuid::Uuid;

use super::{Effects, Fold, Occupant, Play, Status};
use crate::position::Notice;
use crate::signing::BadProof;
use crate::{AbortReason, Action, Closure, Entropy, Timestamp};

/// Why an action cannot be the next entry.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the game has already started")]
    GameRunning,
    #[error("the game has not started")]
    NotStarted,
    #[error("seat {0} is taken")]
    SeatTaken(Seat),
    #[error("seat {0} is not in play")]
    NotInPlay(Seat),
    #[error("prompt {prompt} is not open to seat {seat}")]
    NotAsked { seat: Seat, prompt: u32 },
    #[error("the referee has paused the game")]
    Paused,
    #[error("seat {0} has run out of time")]
    OutOfTime(Seat),
    #[error("it cannot be taken back: {0}")]
    CannotTakeBack(&'static str),
    #[error("{0}")]
    CannotDraw(&'static str),
    #[error("in a rated game, each seat needs a different person")]
    UnfitForRating,
    #[error("{0}")]
    InvalidRuling(&'static str),
    #[error("{0}")]
    LimitReached(&'static str),
    #[error("in a signed game, a player has one seat")]
    SecondSignedSeat,
    /// It does not fit the stage that a signed game's opening has reached.
    #[error("{0}")]
    OutOfOrder(&'static str),
    #[error(transparent)]
    BadProof(#[from] BadProof),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),

    #[error("{0}")]
    Malformed(&'static str),
}

impl Fold {
    /// `legal` is the action's move, if it has been checked against this position already.
    pub(super) fn apply(
        &mut self,
        at: Timestamp,
        action: &Action,
        legal: Option<Box<dyn LegalMove>>,
    ) -> Result<Effects, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if self.steps.is_empty() != matches!(action, Action::Create {}) {
            return Err(Refusal::Malformed("the first entry, and no other, creates the game"));
        }
        let mut effects = Effects::default();
        match *action {
            Action::Outage { since } => {
                effects.notices.push(self.check_outage(since, at)?);
                self.spend_time(since);
            }
            _ => self.spend_time(at),
        }
        if self.paused {
            self.prompts.put_again(at);
        }
        let drawn_before = self.signed.is_some().then(|| self.luck_drawn());
        self.accept_proof(action)?;
        self.act(action, legal, &mut effects)?;
        self.format_version = self.format_version.max(action.format_version());
        if !self.is_over() {
            self.start_if_ready(&mut effects)?;
            self.follow_the_rules(at, &mut effects);
        }
        if let Some(drawn_before) = drawn_before {
            self.settle_links(drawn_before);
        }
        if !self.is_over() {
            self.note_departure(at);
        }
        // The clocks stop as they stand when the game ends.
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.ending.is_none()) {
            for closed in &effects.closed {
                clocks.prompt_closed(
                    closed.seat,
                    matches!(closed.why, Closure::Answered | Closure::TimedOut),
                );
            }
        }
        // A cached game keeps every entry's effects, so spare capacity would add up.
        effects.notices.shrink_to_fit();
        Ok(effects)
    }

    fn act(
        &mut self,
        action: &Action,
        legal: Option<Box<dyn LegalMove>>,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Create {} => {
                effects.notices.push(Notice::Created);
                let fork = self.header().fork.as_ref();
                effects
                    .notices
                    .extend(fork.map(|fork| Notice::Forked { game: fork.game, seq: fork.seq }));
            }
            Action::Join { seat, player, ref entropy, unready, .. } => {
                self.check_may_take_another_seat(seat, player)?;
                if unready {
                    self.take_seat_unready(seat, player, entropy.as_ref())?;
                } else {
                    self.join(seat, player, entropy.clone())?;
                }
                effects.notices.push(Notice::Joined { seat, entropy: entropy.is_some() });
            }
            Action::Leave { seat, player } => self.vacate(seat, player, effects)?,
            Action::SeatBot { seat, level } => effects.notices.push(self.seat_bot(seat, level)?),
            Action::DrawOffer { seat, agree, .. } => self.vote_on_draw(seat, agree, effects)?,
            Action::Move { seat, prompt, ref chosen, .. } => {
                self.check_asked(seat, prompt)?;
                if self.is_out_of_time(seat) {
                    return Err(Refusal::OutOfTime(seat));
                }
                let legal = legal.map_or_else(|| self.legal_move(seat, chosen), Ok)?;
                self.play_move(legal, effects)?;
                self.prompts.close(Seats::of(seat), Closure::Answered, &mut effects.closed);
            }
            Action::Resign { seat, .. } => {
                self.withdraw(seat, Notice::Resigned { seat }, effects)?
            }
            Action::Remove { seat } => self.withdraw(seat, Notice::Removed { seat }, effects)?,
            Action::Reveal { seat, .. } => effects.notices.push(Notice::LinkRevealed { seat }),
            Action::AutoPass { .. } => {}
            Action::NewKey { seat, lost: false, .. } => {
                effects.notices.push(Notice::KeyChanged { seat })
            }
            Action::NewKey { seat, lost: true, .. } => {
                effects.notices.push(Notice::KeyReplaced { seat })
            }
            Action::Timeout { seat, .. } => self.time_out(seat, action, effects)?,
            Action::Outage { .. } => {}
            Action::TakeDevice { seat } => effects.notices.push(self.take_device(seat)?),
            Action::Takeback { seat, seq, agree, refund } => {
                self.vote(seat, seq, agree, refund, effects)?
            }
            Action::Ruling { by, ref ruling, reason: _, refund } => {
                self.rule(by, ruling, refund, effects)?
            }
            Action::Look { by } => effects.notices.push(self.look(by)?),
            Action::Abort { reason, by } => {
                let reason = match reason {
                    AbortReason::CalledOff if self.play.is_some() => {
                        return Err(Refusal::GameRunning);
                    }
                    AbortReason::CalledOff => "called_off",
                    AbortReason::Idle => "idle",
                    AbortReason::Closed if by.is_some_and(|by| self.is_referee(by)) => "closed",
                    AbortReason::Closed => {
                        return Err(Refusal::Malformed("only a referee may close a game"));
                    }
                };
                self.end(Status::Aborted, Outcome::won(Seats::EMPTY, reason), effects);
            }
        }
        Ok(())
    }

    pub(super) fn play_move(
        &mut self,
        chosen: Box<dyn LegalMove>,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        let Play { game, chance } = self.play.as_mut().ok_or(Refusal::NotStarted)?;
        effects.facts = Some(game.play_legal(chosen, chance));
        // Whoever had agreed to a takeback or a draw did so about another position.
        (self.moves, self.takeback) = (self.moves + 1, None);
        self.wanting_a_draw = Seats::EMPTY;
        Ok(())
    }

    fn withdraw(
        &mut self,
        seat: Seat,
        notice: Notice,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        self.leave(seat, effects)?;
        effects.notices.push(notice);
        if self.game().is_some_and(|game| game.outcome().is_none()) {
            self.prompts.close(Seats::of(seat), Closure::Resigned, &mut effects.closed);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat, effects: &mut Effects) -> Result<(), Refusal> {
        let Play { game, chance } = self.play.as_mut().ok_or(Refusal::NotStarted)?;
        if !game.in_play().contains(seat) {
            return Err(Refusal::NotInPlay(seat));
        }
        (effects.facts, self.takeback) = (Some(game.resign(seat, chance)), None);
        self.wanting_a_draw = Seats::EMPTY;
        Ok(())
    }

    fn join(&mut self, seat: Seat, player: Uuid, entropy: Option<Entropy>) -> Result<(), Refusal> {
        let occupant = self.occupants.get(seat.index()).ok_or(Refusal::NotInPlay(seat))?;
        if occupant.confirmed
            || occupant.player.or(occupant.invited).is_some_and(|holder| holder != player)
        {
            return Err(Refusal::SeatTaken(seat));
        }
        if self.play.is_some() {
            return Err(Refusal::GameRunning);
        }
        if self.header().practice && entropy.is_some() {
            return Err(Refusal::Malformed("a practice game takes no entropy"));
        }
        let occupants = Arc::make_mut(&mut self.occupants);
        occupants[seat.index()].player = Some(player);
        occupants[seat.index()].entropy = entropy;
        for occupant in occupants.iter_mut().filter(|occupant| occupant.player == Some(player)) {
            occupant.confirmed = true;
        }
        Ok(())
    }

    fn take_seat_unready(
        &mut self,
        seat: Seat,
        player: Uuid,
        entropy: Option<&Entropy>,
    ) -> Result<(), Refusal> {
        let occupant = self.occupants.get(seat.index()).ok_or(Refusal::NotInPlay(seat))?;
        if occupant.is_taken() || occupant.invited.is_some_and(|invited| invited != player) {
            return Err(Refusal::SeatTaken(seat));
        }
        if !self.header().ready_check || entropy.is_some() {
            return Err(Refusal::Malformed(
                "an unready seat needs a ready check, and takes no entropy yet",
            ));
        }
        Arc::make_mut(&mut self.occupants)[seat.index()].player = Some(player);
        Ok(())
    }

    fn check_may_take_another_seat(&self, seat: Seat, player: Uuid) -> Result<(), Refusal> {
        let own = self.seats_where(|it| it.player.or(it.invited) == Some(player));
        let has_another = own.iter().any(|it| it != seat);
        match self.header() {
            header if has_another && header.rated => Err(Refusal::UnfitForRating),
            header if has_another && header.signed => Err(Refusal::SecondSignedSeat),
            _ => Ok(()),
        }
    }

    fn seat_bot(&mut self, seat: Seat, level: Level) -> Result<Notice, Refusal> {
        if self.play.is_some() {
            return Err(Refusal::GameRunning);
        }
        let occupant = self.occupants.get(seat.index()).ok_or(Refusal::NotInPlay(seat))?;
        if occupant.is_taken() || occupant.invited.is_some() {
            return Err(Refusal::SeatTaken(seat));
        }
        if self.header().rated {
            return Err(Refusal::UnfitForRating);
        }
        Arc::make_mut(&mut self.occupants)[seat.index()] = Occupant::bot(level);
        Ok(Notice::BotSeated { seat, level })
    }

    fn vacate(&mut self, seat: Seat, player: Uuid, effects: &mut Effects) -> Result<(), Refusal> {
        if self.play.is_some() {
            return Err(Refusal::GameRunning);
        }
        let seats = self.seats_where(|it| it.player.or(it.invited) == Some(player));
        if !seats.contains(seat) {
            return Err(Refusal::NotInPlay(seat));
        }
        self.check_room()?;
        let occupants = Arc::make_mut(&mut self.occupants);
        for seat in seats {
            occupants[seat.index()] = Occupant::default();
            effects.notices.push(Notice::Vacated { seat });
        }
        self.leavers.push_back_mut(player);
        Ok(())
    }

    fn start_if_ready(&mut self, effects: &mut Effects) -> Result<(), Refusal> {
        let is_due = self.play.is_none() && self.occupants.iter().all(|it| self.is_ready(it));
        if is_due && !self.awaits_first_links() {
            let (play, facts) = self.opening()?;
            (self.play, effects.facts) = (Some(play), facts);
            effects.notices.push(Notice::Started);
        }
        Ok(())
    }

    /// Ends the game, or asks whoever the rules now await.
    fn follow_the_rules(&mut self, at: Timestamp, effects: &mut Effects) {
        let Some(Play { game, .. }) = &self.play else { return };
        let out_of_moves = self.moves >= self.header().max_moves;
        match game.outcome().or_else(|| out_of_moves.then(|| Outcome::drawn("move_limit"))) {
            Some(mut outcome) => {
                // To the rules, a forfeit or a removal is a resignation.
                match effects.notices[..] {
                    _ if outcome.reason != Outcome::RESIGNATION => {}
                    [Notice::TimedOut { forfeit: true, .. }] => outcome.reason = "timeout".into(),
                    [Notice::Removed { .. }] => outcome.reason = "removal".into(),
                    _ => {}
                }
                self.end(Status::Finished, outcome, effects);
            }
            None => {
                let seq = self.steps.len() as u32;
                self.prompts.follow(game.awaited(), game.round(), seq, at, &mut effects.closed);
            }
        }
    }

    pub(super) fn end(&mut self, status: Status, outcome: Outcome, effects: &mut Effects) {
        self.prompts.close(self.awaited(), Closure::GameOver, &mut effects.closed);
        effects.notices.push(Notice::Ended(outcome.clone()));
        self.ending = Some((status, outcome));
    }
}
