//! Before play: giving up a seat, and calling a game off.

use fupan_record::{AbortReason, Action, Hex, SeatPlan, Status};
use uuid::Uuid;

use super::hosts::HostPolicy;
use super::{Game, Games};
use crate::service::live::{Decision, LiveGame};
use crate::service::runtime::random_bytes;
use crate::service::{Code, Result};
use crate::store::GameMeta;

impl Games {
    /// Opens every seat that the player holds or is invited to.
    pub async fn leave(&self, id: Uuid, player: Uuid) -> Result<()> {
        self.live.write(id, Some(player), move |game| decide_leave(game, player)).await?;
        Ok(())
    }

    pub async fn abort(&self, id: Uuid, player: Uuid) -> Result<Game> {
        let decide = move |game: &LiveGame| decide_abort(game, player);
        let written = self.live.write(id, Some(player), decide).await?;
        self.reply(written, player).await
    }
}

fn decide_leave(game: &LiveGame, player: Uuid) -> Result<Decision> {
    let seats = game.seats_of(Some(player)) | game.meta.seats_kept_for(&game.fold, player);
    let Some(seat) = seats.first() else {
        if game.meta.imported.is_none() && game.fold.leavers().any(|it| it == player) {
            return Ok(Decision::Unchanged);
        }
        return Err(game.forbid(player, "you hold no seat in this game"));
    };
    if game.meta.host.is_some() {
        return Err(
            Code::Forbidden.because("a seat that a class or a tournament gave cannot be left")
        );
    }
    let mut meta = GameMeta::clone(&game.meta);
    meta.auto_pass = meta.auto_pass - seats;
    for seat in seats {
        meta.labels.names[seat.index()] = None;
        meta.invites[seat.index()].get_or_insert_with(|| Hex(random_bytes()));
    }
    Ok(Decision::Amend(meta.into(), Some(Action::Leave { seat, player })))
}

fn decide_abort(game: &LiveGame, player: Uuid) -> Result<Decision> {
    game.require_member(player, "call it off")?;
    if let Some(why) = HostPolicy::of(&game.meta).abort_refusal {
        return Err(Code::Forbidden.because(why));
    }
    if game.fold.status() == Status::Aborted {
        return Ok(Decision::Unchanged);
    }
    let is_guest = !game.is_owner(Some(player)) && !game.is_referee(Some(player));
    if is_guest && game.fold.status() == Status::Waiting && is_public_table(game) {
        return Err(Code::Forbidden.because(
            "only its creator or a referee may call off a public table; leave it instead",
        ));
    }
    if is_guest && game.fold.status() == Status::Waiting && game.meta.host.is_some() {
        return Err(Code::Forbidden.because("only a teacher may call off a class's game"));
    }
    Ok(Decision::Log(Action::Abort { reason: AbortReason::CalledOff, by: Some(player) }))
}

/// Whether anybody at all could have taken a seat.
fn is_public_table(game: &LiveGame) -> bool {
    let began_open = game.fold.header().seats.contains(&SeatPlan::Open {});
    let was_left = game.fold.leavers().next().is_some();
    game.meta.public && (began_open || was_left)
}
