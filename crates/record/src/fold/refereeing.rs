//! Entries by referees, and takebacks.

use fupan_engine::{Outcome, Seat, Seats};
use uuid::Uuid;

use super::{Effects, Fold, Refusal, Status};
use crate::clocks::MOST_SECONDS;
use crate::position::Notice;
use crate::{Closure, MOVE_LIMIT, Ruling};

/// Past this many entries only play itself is logged, so every replay stays a readable size.
const MOST_ENTRIES: u32 = MOVE_LIMIT + MOVE_LIMIT / 4;
/// Each takeback, and each request for one, goes through the game so far. This bounds the sum.
const MOST_RETRACED: usize = 200_000;

impl Fold {
    /// A referee who takes a seat is a player like any other.
    pub fn is_referee(&self, player: Uuid) -> bool {
        self.header().referees.contains(&player) && self.seats_of(player).is_empty()
    }

    pub fn has_looked(&self, referee: Uuid) -> bool {
        self.looked.contains(&referee)
    }

    pub(super) fn look(&mut self, by: Uuid) -> Result<Notice, Refusal> {
        if !self.is_referee(by) || self.has_looked(by) {
            return Err(Refusal::Malformed(
                "only a referee's first look at live secrets is logged",
            ));
        }
        self.looked.push(by);
        Ok(Notice::RefereeLooked { by })
    }

    pub(super) fn check_room(&self) -> Result<(), Refusal> {
        if self.seq() < MOST_ENTRIES {
            Ok(())
        } else {
            Err(Refusal::LimitReached("the log is too long for anything but moves"))
        }
    }

    pub(super) fn rule(
        &mut self,
        by: Uuid,
        ruling: &Ruling,
        refund: bool,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        if !self.is_referee(by) {
            return Err(Refusal::Malformed("only a declared referee with no seat may rule"));
        }
        let seats = Seats::first_n(self.occupants.len());
        match *ruling {
            Ruling::Result { ref winners } => {
                let named: Seats = winners.iter().copied().collect();
                if (named & seats).len() != winners.len() {
                    return Err(Refusal::InvalidRuling(
                        "`winners` must be different seats of this game",
                    ));
                }
                effects.notices.push(Notice::Ruled { by });
                let outcome = if named.is_empty() {
                    Outcome::drawn("ruling")
                } else {
                    Outcome::won(named, "ruling")
                };
                self.end(Status::Finished, outcome, effects);
            }
            _ if self.play.is_none() => return Err(Refusal::NotStarted),
            // A game can always be resumed, however long its log.
            Ruling::Resume {} if self.paused => {
                self.paused = false;
                effects.notices.push(Notice::GameResumed { by });
            }
            Ruling::Resume {} => return Err(Refusal::Malformed("the game is not paused")),
            Ruling::Pause {} if self.paused => return Err(Refusal::Paused),
            Ruling::Pause {} => {
                self.check_room()?;
                self.paused = true;
                effects.notices.push(Notice::GamePaused { by });
            }
            Ruling::AddTime { seat, seconds } => {
                self.check_room()?;
                let clocks =
                    self.clocks.as_mut().ok_or(Refusal::InvalidRuling("this game has no clock"))?;
                if !seats.contains(seat) || !(1..=MOST_SECONDS).contains(&seconds) {
                    return Err(Refusal::InvalidRuling(
                        "time is added to a seat of this game, from 1 second to 30 days",
                    ));
                }
                clocks.add(seat, seconds);
                effects.notices.push(Notice::TimeAdded { by, seat, seconds });
            }
            Ruling::TakeBack { seq } => self.take_back(seq, Some(by), refund, effects)?,
        }
        Ok(())
    }

    /// One player's word on a takeback. It counts for all their seats, and the last yes does it.
    /// Bots never object.
    pub(super) fn vote(
        &mut self,
        seat: Seat,
        seq: u32,
        agree: bool,
        refund: bool,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        let in_play = self.game().ok_or(Refusal::NotStarted)?.in_play();
        if !in_play.contains(seat) {
            return Err(Refusal::NotInPlay(seat));
        }
        let so_far =
            self.takeback.take().filter(|&(asked, _)| asked == seq).map(|(_, agreed)| agreed);
        if !agree {
            so_far.ok_or(Refusal::CannotTakeBack("nobody has asked for that"))?;
            effects.notices.push(Notice::TakebackDeclined { seat, seq });
            return Ok(());
        }
        effects.notices.push(Notice::TakebackAsked { seat, seq });
        let holder = self.occupants[seat.index()].player;
        let agreed =
            so_far.unwrap_or_default() | self.seats_where(|occupant| occupant.player == holder);
        if (in_play - agreed - self.bots()).is_empty() {
            return self.take_back(seq, None, refund, effects);
        }
        self.allow_takeback()?;
        self.line_before(seq)?;
        self.takeback = Some((seq, agreed));
        Ok(())
    }

    fn allow_takeback(&mut self) -> Result<(), Refusal> {
        if !self.header().practice {
            return Err(Refusal::CannotTakeBack("this is not a practice game"));
        }
        self.check_room()?;
        self.replayed +=
            self.steps.len() + self.header().fork.as_ref().map_or(0, |fork| fork.length());
        if self.replayed <= MOST_RETRACED {
            Ok(())
        } else {
            Err(Refusal::LimitReached("this game has had as many takebacks as it may"))
        }
    }

    fn take_back(
        &mut self,
        seq: u32,
        by: Option<Uuid>,
        refund: bool,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        self.allow_takeback()?;
        self.play = Some(self.rewound(&self.line_before(seq)?)?);
        self.takeback = None;
        self.wanting_a_draw = Seats::EMPTY;
        let movers = if refund { self.movers_from(seq) } else { Vec::new() };
        if let Some(clocks) = &mut self.clocks {
            for seat in movers {
                clocks.refund(seat);
            }
        }
        self.prompts.close(self.awaited(), Closure::TakenBack, &mut effects.closed);
        effects.notices.push(Notice::TookBack { seq, by });
        Ok(())
    }
}
