//! Before play: taking a seat, and calling a game off.

use std::sync::Arc;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Seat, Seats};
use crate::record::{AbortReason, Action, Entropy, Name, Refusal, Status};
use crate::service::live::write::Decision;
use crate::service::{Code, Game, Live, Result, Service};
use crate::store::{HostKind, Player, Roster};

const LONGEST_ENTROPY: usize = 1024;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// From the creator. Not needed to confirm one's own seat, or to join a public game.
    pub(in crate::service) invite: Option<String>,
    /// Anything unguessable, to be mixed into the dice. Up to 128 lower-case hex digits are logged
    /// as they are; other text is logged as its SHA-256. A practice game ignores it.
    #[schema(max_length = 1024)]
    pub(in crate::service) entropy: Option<String>,
    /// Have the server pass for this seat whenever it can do nothing else.
    /// On by default if every other seat is a bot.
    pub(in crate::service) auto_pass: Option<bool>,
}

impl Service {
    pub async fn join(self: &Arc<Self>, id: Uuid, player: &Player, request: Join) -> Result<Game> {
        if request
            .entropy
            .as_ref()
            .is_some_and(|text| !(1..=LONGEST_ENTROPY).contains(&text.chars().count()))
        {
            return Err(Code::MalformedRequest.because(format!(
                "`entropy` has at least 1 and at most {LONGEST_ENTROPY} characters"
            )));
        }
        // A game that has not started cannot be paused, so it must not start.
        let live = self.live(id, Some(player.id)).await?;
        if let Some(tournament) = live
            .roster
            .hosted_by(HostKind::Tournament)
            .filter(|_| live.fold.status() == Status::Waiting)
            && self.desk(tournament, None).await?.is_paused()
        {
            return Err(Code::GamePaused.because("the tournament is paused"));
        }
        let (name, player) = (Name::new(&player.name)?, player.id);
        let written = self
            .write(id, Some(player), move |live| decide_join(live, player, name.clone(), &request))
            .await?;
        self.game_for(written.live, player)
    }

    pub async fn abort(self: &Arc<Self>, id: Uuid, player: Uuid) -> Result<Game> {
        let decide = move |live: &Live| {
            live.require_member(player, "call it off")?;
            if live.roster.hosted_by(HostKind::Tournament).is_some() {
                return Err(Code::Forbidden
                    .because("a tournament's game is called off only by its organiser"));
            }
            Ok(match live.fold.status() {
                Status::Aborted => Decision::Leave,
                _ => Decision::Log(Action::Abort {
                    reason: AbortReason::CalledOff,
                    by: Some(player),
                }),
            })
        };
        self.game_for(self.write(id, Some(player), decide).await?.live, player)
    }
}

fn decide_join(live: &Live, player: Uuid, name: Name, request: &Join) -> Result<Decision> {
    let seat = seat_to_join(live, player, request.invite.as_deref())?;
    let entropy =
        request.entropy.as_deref().filter(|_| !live.fold.header().practice).map(Entropy::from_text);
    let sitter = &live.fold.sitters()[seat.index()];
    let alone = live.fold.bots().len() + 1 == live.fold.sitters().len();
    let wanted =
        Seats::of(seat).filter(|_| request.auto_pass.unwrap_or(alone && sitter.player.is_none()));
    let waiting = live.fold.status() == Status::Waiting;
    if sitter.player != Some(player) || (waiting && !sitter.confirmed) {
        let mut roster = Roster::clone(&live.roster);
        if sitter.player.is_none() {
            roster.labels.names[seat.index()] =
                Some(name.told_apart_from(&roster.labels.names).into());
        }
        roster.auto_pass = roster.auto_pass | wanted;
        return Ok(Decision::Amend(roster.into(), Some(Action::Join { seat, player, entropy })));
    }
    // Saying yes to entropy that does not count would give false comfort about the dice.
    let counted = live.fold.seats_where(|it| it.player == Some(player) && it.entropy == entropy);
    match live.fold.status() {
        _ if entropy.is_none() || !counted.is_empty() => {
            Ok(live.with_auto_pass(live.roster.auto_pass | wanted))
        }
        Status::Waiting => {
            Err(Code::SeatTaken.because("you have already joined, and entropy cannot be changed"))
        }
        Status::Playing => {
            Err(Code::GameRunning.because("play has begun, so it is too late to add entropy"))
        }
        Status::Finished | Status::Aborted => Err(Refusal::GameOver.into()),
    }
}

fn seat_to_join(live: &Live, player: Uuid, invite: Option<&str>) -> Result<Seat> {
    if live.roster.imported.is_some() {
        return Err(live.forbid(player, "an imported game is read-only"));
    }
    if let Some(invite) = invite {
        return live
            .seat_invited_by(invite)
            .ok_or_else(|| live.forbid(player, "that is not an invite to this game"));
    }
    if let Some(own) = live
        .roster
        .seats_kept_for(&live.fold, player)
        .first()
        .or(live.seats_of(Some(player)).first())
    {
        return Ok(own);
    }
    if !live.roster.public {
        return Err(live.forbid(player, "a seat in a private game needs its invite"));
    }
    live.open_seats().first().ok_or_else(|| Code::SeatTaken.because("every seat is taken"))
}
