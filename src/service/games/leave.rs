//! Giving up a seat before play, calling a game off, and walking out of every game.

use fupan_record::{AbortReason, Action, Hex, Refusal, SeatPlan, Status};
use uuid::Uuid;

use super::hosts::HostPolicy;
use super::{Game, Games};
use crate::service::damage::unless_damaged;
use crate::service::live::{Decision, LiveGame};
use crate::service::runtime::random_bytes;
use crate::service::{Code, Result};
use crate::store::GameMeta;

impl Games {
    /// Opens every seat that the player holds or is invited to. A game from the queue is called off instead.
    pub async fn leave(&self, id: Uuid, player: Uuid) -> Result<()> {
        self.live.write(id, Some(player), move |game| decide_leave(game, player)).await?;
        Ok(())
    }

    pub async fn abort(&self, id: Uuid, player: Uuid) -> Result<Game> {
        let decide = move |game: &LiveGame| decide_abort(game, player);
        let written = self.live.write(id, Some(player), decide).await?;
        self.reply(written, player).await
    }

    /// For a player who is being erased or banned, so that nobody is left waiting for them.
    pub(in crate::service) async fn walk_out(&self, player: Uuid) -> Result<()> {
        for id in self.store.unfinished_games_of(player).await? {
            let decide = move |game: &LiveGame| decide_walk_out(game, player);
            // Each seat resigns in an entry of its own.
            loop {
                let written = match self.live.write(id, Some(player), decide).await {
                    // A log that is full must not make anybody impossible to erase.
                    Err(error) if error.code == Code::LimitReached => None,
                    written => unless_damaged(written)?,
                };
                if !written.is_some_and(|it| it.logged) {
                    break;
                }
            }
        }
        Ok(())
    }
}

fn decide_walk_out(game: &LiveGame, player: Uuid) -> Result<Decision> {
    let fold = &game.fold;
    let held = game.seats_of(Some(player));
    let has_seat = !(held | game.meta.seats_kept_for(fold, player)).is_empty();
    match fold.status() {
        Status::Playing => {
            let in_play = held - fold.out_of_play();
            let departure = |seat| {
                if fold.header().signed {
                    Action::Remove { seat }
                } else {
                    Action::plain_resignation(seat)
                }
            };
            let seat = in_play.iter().find(|&seat| fold.resignation_of(seat).is_none());
            Ok(seat.map_or(Decision::Unchanged, |seat| Decision::Log(departure(seat))))
        }
        Status::Waiting if game.is_owner(Some(player)) => decide_abort(game, player),
        Status::Waiting if has_seat && game.meta.host.is_none() && fold.is_revealing() => {
            decide_abort(game, player)
        }
        // A host deals with its own players who do not come.
        Status::Waiting if has_seat && game.meta.host.is_none() => decide_leave(game, player),
        Status::Waiting | Status::Finished | Status::Aborted => Ok(Decision::Unchanged),
    }
}

pub(super) fn decide_leave(game: &LiveGame, player: Uuid) -> Result<Decision> {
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
    // Its players asked for each other, so nobody else, and no bot, may take a seat.
    if is_from_the_queue(game) {
        return match game.fold.status() {
            Status::Waiting | Status::Aborted => decide_abort(game, player),
            Status::Playing => Err(Refusal::GameRunning.into()),
            Status::Finished => Err(Refusal::GameOver.into()),
        };
    }
    let mut meta = GameMeta::clone(&game.meta);
    meta.auto_pass = meta.auto_pass - seats;
    for seat in seats {
        meta.labels.names[seat.index()] = None;
        meta.invites[seat.index()].get_or_insert_with(|| Hex(random_bytes()));
    }
    Ok(Decision::Amend(meta.into(), Some(Action::Leave { seat, player })))
}

/// Apart from a host, only the queue seats anybody but a game's creator without inviting them.
fn is_from_the_queue(game: &LiveGame) -> bool {
    let is_anothers =
        |seat: &SeatPlan| matches!(*seat, SeatPlan::Player { player } if player != game.meta.owner);
    game.meta.host.is_none() && game.fold.header().seats.iter().any(is_anothers)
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
    // Nobody can leave a table that is revealing, so anybody at it may call it off.
    if is_guest
        && game.fold.status() == Status::Waiting
        && is_public_table(game)
        && !game.fold.is_revealing()
    {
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
