//! Before play: giving open seats to bots.

use fupan_engine::{Level, Seat};
use fupan_record::{Action, Name, Refusal, SeatPlan, Status};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Game, Games};
use crate::service::live::{Decision, LiveGame, bot_name};
use crate::service::{Code, Error, Result};
use crate::store::GameMeta;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBots {
    /// `normal` by default.
    level: Option<Level>,
    /// By default, every open seat.
    seat: Option<Seat>,
}

impl Games {
    pub async fn seat_bots(&self, id: Uuid, player: Uuid, request: NewBots) -> Result<Game> {
        // Each bot is seated by an entry of its own.
        loop {
            let decide = move |game: &LiveGame| decide_next_bot(game, player, request);
            let written = self.live.write(id, Some(player), decide).await?;
            if !written.logged {
                return self.reply(written, player).await;
            }
        }
    }
}

fn decide_next_bot(game: &LiveGame, player: Uuid, request: NewBots) -> Result<Decision> {
    if !game.is_owner(Some(player)) || game.meta.imported.is_some() {
        return Err(game.forbid(player, "only a game's creator may give its seats to bots"));
    }
    let fold = &game.fold;
    let level = request.level.unwrap_or(Level::Normal);
    let planned = &fold.header().seats;
    let filled = fold.bots().filter(|it| !matches!(planned[it.index()], SeatPlan::Bot { .. }));
    let seat = match (request.seat, game.open_seats().first()) {
        (Some(seat), _) if seat.index() >= planned.len() => {
            let last = planned.len() - 1;
            let why = format!("`seat` is {seat}, but the seats are 0 to {last}");
            return Err(Code::InvalidOptions.because(why));
        }
        (Some(seat), _) if filled.contains(seat) => return Ok(Decision::Unchanged),
        (Some(seat), _) | (None, Some(seat)) => seat,
        (None, None) if !filled.is_empty() => return Ok(Decision::Unchanged),
        (None, None) => return Err(no_open_seat(fold.status())),
    };
    let mut meta = GameMeta::clone(&game.meta);
    let name = Name::new(&bot_name(seat, level, planned.len() == 2 && fold.bots().is_empty()))?;
    meta.labels.names[seat.index()] = Some(name.told_apart_from(&game.meta.labels.names).into());
    Ok(Decision::Amend(meta.into(), Some(Action::SeatBot { seat, level })))
}

fn no_open_seat(status: Status) -> Error {
    match status {
        Status::Waiting => Code::SeatTaken.because("every seat is taken"),
        Status::Playing => Refusal::GameRunning.into(),
        Status::Finished | Status::Aborted => Refusal::GameOver.into(),
    }
}
