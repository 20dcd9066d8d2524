//! Making a tournament, and running it from round to round.

use actix_web::{HttpRequest, HttpResponse, delete, get, patch, post, web};

use super::{TournamentPath, WriteRequest};
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, idempotency_key};
use crate::http::routes::{IdempotencyKey, created_at};
use crate::service::Result;
use crate::service::tournaments::{
    ActReason, NewRound, NewTournament, Round, Tournament, TournamentEdit, TournamentReader,
};

/// Create a tournament
///
/// You are its organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(IdempotencyKey),
    request_body = NewTournament,
    responses((status = 201, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments")]
pub async fn create_tournament(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewTournament>>,
) -> Result<HttpResponse> {
    let tournament = context
        .service
        .tournaments
        .create(caller.0.id, body?.0, idempotency_key(&request)?)
        .await?;
    Ok(created_at(format!("/v1/tournaments/{}", tournament.id), &tournament))
}

/// Edit a tournament
///
/// For an organiser, before round 1.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = TournamentEdit,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[patch("/v1/tournaments/{id}")]
pub async fn edit_tournament(
    tournament: WriteRequest,
    body: Result<Body<TournamentEdit>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.edit(body.clone()).await).await?))
}

/// Delete a tournament
///
/// For the chief organiser, before round 1.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    responses((status = 204, description = "It is gone.")),
)]
#[delete("/v1/tournaments/{id}")]
pub async fn delete_tournament(tournament: WriteRequest) -> Result<HttpResponse> {
    tournament.write(async |it| it.delete().await).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Preview the next round
///
/// For an organiser. It logs nothing.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The tables, with no games.", body = Round)),
)]
#[get("/v1/tournaments/{id}/pairing")]
pub async fn preview_round(reader: TournamentReader) -> Result<web::Json<Round>> {
    Ok(web::Json(reader.preview().await?))
}

/// Pair and start a round
///
/// Once, however often it is sent. Each player then joins their game.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = NewRound,
    responses((status = 201, description = "The round.", body = Round)),
)]
#[post("/v1/tournaments/{id}/rounds")]
pub async fn start_round(
    tournament: WriteRequest,
    body: Result<Body<NewRound>>,
) -> Result<HttpResponse> {
    let body = body?.0;
    Ok(HttpResponse::Created()
        .json(tournament.write(async |it| it.start_round(body.clone()).await).await?))
}

/// Pause the whole event
///
/// Clocks stop, and nobody can move or join a game.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = Option<ActReason>,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/pause")]
pub async fn pause_tournament(
    tournament: WriteRequest,
    body: Result<Body<ActReason>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.set_paused(true, body.clone()).await).await?))
}

/// Resume the event
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = Option<ActReason>,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/resume")]
pub async fn resume_tournament(
    tournament: WriteRequest,
    body: Result<Body<ActReason>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.set_paused(false, body.clone()).await).await?))
}

/// End the tournament early
///
/// No more rounds are paired. Games that are going on are played out.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = Option<ActReason>,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/close")]
pub async fn close_tournament(
    tournament: WriteRequest,
    body: Result<Body<ActReason>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.close(body.clone()).await).await?))
}
