//! Joining, leaving, moving, resigning, drawing and aborting.

use actix_web::{HttpRequest, HttpResponse, post, web};
use fupan_engine::Seat;
use fupan_record::SubmittedMove;
use fupan_record::signing::Proof;
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{GamePath, Nothing};
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, GameId};
use crate::http::negotiate;
use crate::service::Result;
use crate::service::games::{DrawVote, Game, Join, Moved, NewBots, Presence, SentProof};

/// Join a game
///
/// Takes an open seat, or confirms your own. Safe to repeat. It is 409 `not_now` if it would start the
/// clocks while the game's creator is away.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = Option<Join>,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/join")]
pub async fn join_game(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Join>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(context.service.games.join(id?.0, &caller.0, body?.0).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewMove)]
struct Answer {
    /// The `id` of the prompt that this answers.
    prompt: u32,
    #[serde(rename = "move")]
    #[schema(value_type = SubmittedMove)]
    chosen: Map<String, Value>,
    /// In a signed game.
    #[serde(default)]
    #[schema(value_type = Option<Proof>)]
    proof: SentProof,
}

/// Make a move
///
/// The answer comes only once the move is on disk. The same move for the same prompt gets its
/// first answer again, and is logged once; any other gets 409 `stale_prompt`. With the header
/// `Prefer: return=minimal`, the answer is just an `Acknowledgement`.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body(content = Answer, example = json!({"prompt": 1, "move": {"type": "roll"}})),
    responses((status = 200, description = "The position just after this move.", body = Moved)),
)]
#[post("/v1/games/{id}/moves")]
pub async fn make_move(
    context: Ctx,
    caller: Caller,
    request: HttpRequest,
    id: Result<GameId>,
    body: Result<Body<Answer>>,
) -> Result<HttpResponse> {
    let Answer { prompt, chosen, proof } = body?.0;
    let after =
        context.service.games.play(id?.0, caller.0.id, prompt, chosen.into(), proof).await?;
    let mut reply = HttpResponse::Ok();
    Ok(if negotiate::prefers_minimal(&request) {
        reply.insert_header(negotiate::MINIMAL_APPLIED).json(after.acknowledgement())
    } else {
        reply.json(after.moved())
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Resignation {
    /// Needed if you hold several seats.
    seat: Option<Seat>,
    /// In a signed game.
    #[serde(default)]
    #[schema(value_type = Option<Proof>)]
    proof: SentProof,
}

/// Resign
///
/// At any time during play. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = Option<Resignation>,
    responses((status = 200, description = "The position just after the resignation.", body = Moved)),
)]
#[post("/v1/games/{id}/resign")]
pub async fn resign_game(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Resignation>>,
) -> Result<web::Json<Moved>> {
    let id = id?.0;
    let Resignation { seat, proof } = body?.0;
    Ok(web::Json(context.service.games.resign(id, caller.0.id, seat, proof).await?))
}

/// Offer, accept or refuse a draw
///
/// The game is drawn once every seat in play has agreed. Any move in between ends the offer, and bots
/// never agree. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = DrawVote,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/draw-offers")]
pub async fn offer_draw(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<DrawVote>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(context.service.games.vote_on_draw(id?.0, caller.0.id, body?.0).await?))
}

/// Give open seats to bots
///
/// For the creator of a game that has not started, and is not rated. A seat that is kept for an invited
/// player stays theirs. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = Option<NewBots>,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/bots")]
pub async fn seat_bots(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<NewBots>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(context.service.games.seat_bots(id?.0, caller.0.id, body?.0).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DeviceTaker {
    seat: Seat,
}

/// Take a shared device
///
/// With a `shared_device` clock, send it when the person in an awaited seat has the device in
/// hand. That starts their clock. Otherwise it changes nothing, so it is safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = DeviceTaker,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/device")]
pub async fn take_device(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<DeviceTaker>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(context.service.games.take_device(id?.0, caller.0.id, body?.0.seat).await?))
}

/// Say that you are in the lobby
///
/// Send it every two seconds while a game waits. A client that confirms its seat only when every
/// other person is `present` never starts a clock on somebody who is away.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    responses((status = 200, description = "Who is here.", body = Presence)),
)]
#[post("/v1/games/{id}/presence")]
pub async fn note_presence(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Presence>> {
    body?;
    Ok(web::Json(context.service.games.note_presence(id?.0, caller.0.id).await?))
}

/// Leave a game that has not started
///
/// Opens every seat that you hold or are invited to. Not for a class's or a tournament's game. A game
/// from the queue is called off instead. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    responses((status = 204, description = "You have no seat in it.")),
)]
#[post("/v1/games/{id}/leave")]
pub async fn leave_game(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Nothing>>,
) -> Result<HttpResponse> {
    body?;
    context.service.games.leave(id?.0, caller.0.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Call off a game that has not started
///
/// For its creator, its referees and anybody seated or invited. At a public table with open seats,
/// only for the creator and the referees. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    responses((status = 200, description = "The aborted game.", body = Game)),
)]
#[post("/v1/games/{id}/abort")]
pub async fn abort_game(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Game>> {
    body?;
    Ok(web::Json(context.service.games.abort(id?.0, caller.0.id).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AutoPass {
    enabled: bool,
    /// By default, every seat that you hold.
    seat: Option<Seat>,
    /// In a signed game.
    #[serde(default)]
    #[schema(value_type = Option<Proof>)]
    proof: SentProof,
}

/// Turn automatic passing on or off
///
/// The server then passes for your seat whenever passing is its only move, with an ordinary entry.
/// Only the timing can tell, so where other people are seated it first waits a short random time.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = AutoPass,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/auto-pass")]
pub async fn set_auto_pass(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<AutoPass>>,
) -> Result<web::Json<Game>> {
    let AutoPass { enabled, seat, proof } = body?.0;
    Ok(web::Json(
        context.service.games.set_auto_pass(id?.0, caller.0.id, seat, enabled, proof).await?,
    ))
}
