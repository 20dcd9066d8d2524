//! During play: moves and resignations. A repeat of either is answered from the log, and logs nothing.

use std::sync::Arc;

use fupan_engine::{Seat, Seats};
use fupan_record::{Action, Closure, Fold, Refusal, Status};
use serde_json::Value;
use uuid::Uuid;

use super::access::Access;
use super::hosts::HostPolicy;
use super::signing::{SentProof, decide_standing_order, require_proof_if_signed};
use super::view::GameView;
use super::{Game, Games, Moved};
use crate::service::live::{Decision, LiveGame, Written};
use crate::service::{Code, Error, Result};
use crate::store::GameMeta;

impl Games {
    /// Gives the game as it stood just after the move.
    pub async fn play(
        &self,
        id: Uuid,
        player: Uuid,
        prompt: u32,
        chosen: Value,
        proof: SentProof,
    ) -> Result<GameView> {
        let proof = proof.read()?;
        let chosen = Arc::new(chosen);
        let candidate = chosen.clone();
        let decide = move |game: &LiveGame| {
            let held = game.require_seats(player)?;
            require_proof_if_signed(&game.fold, &proof)?;
            // How far the bots have got without the player may be under embargo.
            let asked = game.fold.seat_asked_by(prompt).filter(|_| !is_left_to_bots(game));
            let Some(seat) = asked else { return Ok(Decision::Unchanged) };
            if !held.contains(seat) {
                return Err(
                    Code::NotYourTurn.because(format!("prompt {prompt} is for seat {seat}"))
                );
            }
            let chosen = Value::clone(&candidate);
            Ok(Decision::Log(Action::Move { seat, prompt, chosen, proof: proof.clone() }))
        };
        let Written { game, logged } = self.live.write_move(id, player, decide).await?;
        if logged {
            return GameView::latest(Access::assuming_embargo(game, player));
        }

        // The prompt is not open, so this is a repeat or too late.
        let shown = self.access(game.clone(), Some(player)).await?.game;
        let plies = shown.size();
        let find = move || entry_of_repeat(&shown, player, prompt, &chosen);
        let seq = self.blocking.run_sized(Some(player), plies, find).await??;
        self.view_at(Access::assuming_embargo(game, player), None, seq).await
    }

    pub async fn resign(
        &self,
        id: Uuid,
        player: Uuid,
        named: Option<Seat>,
        proof: SentProof,
    ) -> Result<Moved> {
        let proof = proof.read()?;
        let decide = move |game: &LiveGame| {
            let seat = acting_seat(game, player, named)?;
            require_proof_if_signed(&game.fold, &proof)?;
            if game.fold.resignation_of(seat).is_some() {
                return Ok(Decision::Unchanged);
            }
            if game.fold.is_paused() && !HostPolicy::of(&game.meta).allows_resigning_in_a_pause {
                return Err(Refusal::Paused.into());
            }
            Ok(Decision::Log(Action::Resign { seat, proof: proof.clone() }))
        };
        let game = self.live.write(id, Some(player), decide).await?.game;
        let seat = acting_seat(&game, player, named)?;
        let seq = game.fold.resignation_of(seat).unwrap_or(game.fold.seq());
        Ok(self.view_at(Access::assuming_embargo(game, player), None, seq).await?.moved())
    }

    /// It changes nothing unless the seat is awaited, and its clock is waiting for it.
    pub async fn take_device(&self, id: Uuid, player: Uuid, seat: Seat) -> Result<Game> {
        let decide = move |game: &LiveGame| {
            acting_seat(game, player, Some(seat))?;
            let fold = &game.fold;
            let is_shared = fold.header().clock.is_some_and(|rule| rule.shared_device);
            let is_due = is_shared && fold.awaited().contains(seat) && !fold.has_the_device(seat);
            Ok(if is_due {
                Decision::Log(Action::TakeDevice { seat })
            } else {
                Decision::Unchanged
            })
        };
        let written = self.live.write(id, Some(player), decide).await?;
        self.reply(written, player).await
    }

    /// Sets whether the server passes for one of the player's seats, or for all, when it can do
    /// nothing else.
    pub async fn set_auto_pass(
        &self,
        id: Uuid,
        player: Uuid,
        named: Option<Seat>,
        enabled: bool,
        proof: SentProof,
    ) -> Result<Game> {
        let proof = proof.read()?;
        let decide = move |game: &LiveGame| {
            let seats = match named {
                Some(_) => Seats::of(acting_seat(game, player, named)?),
                None => game.require_seats(player)?,
            };
            if game.fold.header().signed || proof.is_some() {
                return decide_standing_order(game, player, enabled, &proof);
            }
            let before = game.meta.auto_pass;
            Ok(set_auto_pass(game, if enabled { before | seats } else { before - seats }))
        };
        let written = self.live.write(id, Some(player), decide).await?;
        self.reply(written, player).await
    }
}

fn is_left_to_bots(game: &LiveGame) -> bool {
    game.deal().is_some() && game.fold.left_to_bots_at().is_some()
}

/// What it takes for exactly these seats to pass automatically.
pub(super) fn set_auto_pass(game: &LiveGame, auto_pass: Seats) -> Decision {
    if auto_pass == game.meta.auto_pass {
        return Decision::Unchanged;
    }
    Decision::Amend(GameMeta { auto_pass, ..GameMeta::clone(&game.meta) }.into(), None)
}

/// For a prompt that is not open: the entry that logged this very move, or why there is none.
fn entry_of_repeat(game: &LiveGame, player: Uuid, prompt: u32, chosen: &Value) -> Result<u32> {
    let fold = &game.fold;
    let held = game.seats_of(Some(player));
    let Some((closed, entry)) = fold.closing_of(prompt) else {
        return Err(never_asked(fold, held, prompt));
    };
    // Only its own seat's holder may learn whether a move is the one that was logged.
    let is_repeat =
        || held.contains(closed.seat) && fold.is_repeat_of(entry, closed.seat, prompt, chosen);
    let how = match closed.why {
        Closure::Answered if is_repeat() => {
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

fn never_asked(fold: &Fold, held: Seats, prompt: u32) -> Error {
    match fold.status() {
        Status::Finished | Status::Aborted => Refusal::GameOver.into(),
        Status::Waiting => Code::NotYourTurn.because("the game has not started"),
        Status::Playing => {
            match (held & fold.awaited()).first().and_then(|seat| fold.prompt_of(seat)) {
                Some(open) => Code::StalePrompt
                    .because(format!("there has been no prompt {prompt}; yours is {open}")),
                None => Code::NotYourTurn.because("you are not being asked anything"),
            }
        }
    }
}

pub(super) fn acting_seat(game: &LiveGame, player: Uuid, named: Option<Seat>) -> Result<Seat> {
    let held = game.require_seats(player)?;
    match (named, held.first()) {
        (Some(seat), _) if held.contains(seat) => Ok(seat),
        (Some(seat), _) => Err(Code::Forbidden.because(format!("you do not hold seat {seat}"))),
        (None, Some(only)) if held.len() == 1 => Ok(only),
        (None, _) => {
            Err(Code::MalformedRequest.because("you hold several seats, so `seat` must say which"))
        }
    }
}
