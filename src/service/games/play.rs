//! During play: moves and resignations, and what a repeat of either is answered with.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Json, Seat, Seats};
use crate::record::{Action, AnyHappening, Closure, Position, Refusal, Status};
use crate::service::live::write::{Decision, Written};
use crate::service::{Code, Error, Game, Live, Result, Seen, Service};
use crate::store::Roster;

/// The position just after an action, and what the action brought about.
#[derive(Serialize, ToSchema)]
pub struct Moved {
    #[serde(flatten)]
    pub position: Position,
    #[schema(value_type = Vec<AnyHappening>)]
    pub happenings: Vec<Json>,
}

impl Seen {
    fn moved(&self) -> Moved {
        Moved {
            position: self.position_read_at(self.then.last_entry().at),
            happenings: self.then.last_step().happenings(self.viewer),
        }
    }
}

impl Live {
    /// What it takes for exactly these seats to have `auto_pass` on.
    pub(in crate::service) fn with_auto_pass(&self, auto_pass: Seats) -> Decision {
        if auto_pass == self.roster.auto_pass {
            return Decision::Leave;
        }
        Decision::Amend(Roster { auto_pass, ..Roster::clone(&self.roster) }.into(), None)
    }
}

impl Service {
    pub async fn play(
        self: &Arc<Self>,
        id: Uuid,
        player: Uuid,
        prompt: u32,
        chosen: Value,
    ) -> Result<Moved> {
        let chosen = Arc::new(chosen);
        let candidate = chosen.clone();
        let decide = move |live: &Live| {
            let held = live.require_seats(player)?;
            match live.fold.seat_asked_by(prompt) {
                Some(seat) if held.contains(seat) => Ok(Decision::Log(Action::Move {
                    seat,
                    prompt,
                    chosen: Value::clone(&candidate),
                })),
                Some(seat) => {
                    Err(Code::NotYourTurn.because(format!("prompt {prompt} is for seat {seat}")))
                }
                None => Ok(Decision::Leave),
            }
        };
        let Written { live, logged } = self.write(id, Some(player), decide).await?;
        if logged {
            return Ok(Seen::now(live, player)?.moved());
        }
        let game = live.clone();
        let seq = self
            .over_log(live.fold.steps().len(), move || {
                first_answer(&game, player, prompt, Arc::unwrap_or_clone(chosen))
            })
            .await??;
        Ok(self.seen_at(live, Some(player), None, seq).await?.moved())
    }

    /// Sets whether the server passes for one of the player's seats, or for all, when it can do
    /// nothing else.
    pub async fn set_auto_pass(
        self: &Arc<Self>,
        id: Uuid,
        player: Uuid,
        named: Option<Seat>,
        enabled: bool,
    ) -> Result<Game> {
        let decide = move |live: &Live| {
            let seats = match named {
                Some(_) => Seats::of(acting_seat(live, player, named)?),
                None => live.require_seats(player)?,
            };
            let before = live.roster.auto_pass;
            Ok(live.with_auto_pass(if enabled { before | seats } else { before - seats }))
        };
        self.game_for(self.write(id, Some(player), decide).await?.live, player)
    }

    pub async fn resign(
        self: &Arc<Self>,
        id: Uuid,
        player: Uuid,
        named: Option<Seat>,
    ) -> Result<Moved> {
        let decide = move |live: &Live| {
            let seat = acting_seat(live, player, named)?;
            Ok(match live.fold.resignation_of(seat) {
                Some(_) => Decision::Leave,
                // A frozen class or tournament stays as it is.
                None if live.roster.host.is_some() && live.fold.is_paused() => {
                    return Err(Refusal::Paused.into());
                }
                None => Decision::Log(Action::Resign { seat }),
            })
        };
        let live = self.write(id, Some(player), decide).await?.live;
        let seq =
            live.fold.resignation_of(acting_seat(&live, player, named)?).unwrap_or(live.fold.seq());
        Ok(self.seen_at(live, Some(player), None, seq).await?.moved())
    }
}

/// For a prompt that is not open: the entry that logged this very move, or why there is none.
fn first_answer(live: &Live, player: Uuid, prompt: u32, chosen: Value) -> Result<u32> {
    let (fold, held) = (&live.fold, live.seats_of(Some(player)));
    let Some((closed, entry)) = fold.closing_of(prompt) else {
        return Err(match fold.status() {
            Status::Finished | Status::Aborted => Refusal::GameOver.into(),
            Status::Waiting => Code::NotYourTurn.because("the game has not started"),
            Status::Playing => {
                match (held & fold.awaited()).first().and_then(|seat| fold.prompt_of(seat)) {
                    Some(open) => Code::StalePrompt
                        .because(format!("there has been no prompt {prompt}; yours is {open}")),
                    None => Code::NotYourTurn.because("you are not being asked anything"),
                }
            }
        });
    };
    // Only its own seat's holder may learn whether a move is the one that was logged.
    let repeat = Action::Move { seat: closed.seat, prompt, chosen };
    let how = match closed.why {
        Closure::Answered if held.contains(closed.seat) && fold.is_repeat_of(entry, &repeat) => {
            return Ok(entry.seq);
        }
        Closure::GameOver => return Err(Refusal::GameOver.into()),
        Closure::TakenBack => "was taken back",
        Closure::TimedOut => "timed out",
        Closure::Answered => "was answered",
        Closure::Overtaken => "was overtaken by another seat",
        Closure::Resigned => "closed when its seat resigned",
    };
    if fold.is_taken_back(entry.seq) {
        let stale = Code::StalePrompt.because(format!("prompt {prompt} was taken back"));
        return Err(Error { reason: Some(Closure::TakenBack), ..stale });
    }
    let stale = Code::StalePrompt.because(format!("prompt {prompt} {how} in entry {}", entry.seq));
    Err(Error { reason: Some(closed.why), ..stale })
}

fn acting_seat(live: &Live, player: Uuid, named: Option<Seat>) -> Result<Seat> {
    let held = live.require_seats(player)?;
    match (named, held.first()) {
        (Some(seat), _) if held.contains(seat) => Ok(seat),
        (Some(seat), _) => Err(Code::Forbidden.because(format!("you do not hold seat {seat}"))),
        (None, Some(only)) if held.len() == 1 => Ok(only),
        (None, _) => {
            Err(Code::MalformedRequest.because("you hold several seats, so `seat` must say which"))
        }
    }
}
