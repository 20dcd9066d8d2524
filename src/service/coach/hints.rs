//! A hint for a player in a practice game.

use fupan_engine::Seat;
use fupan_record::bots::{Hint, hint};
use fupan_record::{Refusal, Status};
use uuid::Uuid;

use super::Coach;
use crate::service::games::Visitor;
use crate::service::live::LiveGame;
use crate::service::{Code, Error, Result};

impl Coach {
    pub async fn hint(&self, id: Uuid, player: Uuid, named: Option<Seat>) -> Result<Hint> {
        let visitor = Visitor { player: Some(player), ..Visitor::default() };
        let game = self.games.visit(id, &visitor, None).await?.game;
        if !game.fold.header().practice || game.meta.host.is_some() {
            return Err(Code::Forbidden.because(
                "only a practice game has hints, and none that a class or a tournament set",
            ));
        }
        let seat = seat_to_help(&game, player, named)?;
        if let Some(fork) = &game.fold.header().fork
            && self.store.is_deal_of_game_in_play(fork.game).await?
        {
            return Err(Code::Embargoed.because(
                "a hint waits until the assignment closes, since others are playing the same deal",
            ));
        }
        let think = move || hint(&game.fold, &game.meta.labels, seat);
        self.blocking.run_long(Some(player), think).await?.ok_or_else(|| not_asked(seat))
    }
}

/// By default, the first of the player's seats that is awaited.
fn seat_to_help(game: &LiveGame, player: Uuid, named: Option<Seat>) -> Result<Seat> {
    let held = game.require_seats(player)?;
    let awaited = game.fold.awaited();
    let seat = named.or((held & awaited).first()).or(held.first()).unwrap_or_default();
    if held.iter().all(|it| it != seat) {
        return Err(Code::Forbidden.because(format!("you do not hold seat {seat}")));
    }
    if game.fold.is_over() {
        return Err(Refusal::GameOver.into());
    }
    if game.fold.status() == Status::Waiting {
        return Err(Refusal::NotStarted.into());
    }
    // Or a player could think with the clock stopped.
    if game.fold.is_paused() {
        return Err(Refusal::Paused.into());
    }
    if awaited.contains(seat) { Ok(seat) } else { Err(not_asked(seat)) }
}

fn not_asked(seat: Seat) -> Error {
    Code::NotYourTurn.because(format!("seat {seat} is not being asked anything"))
}
