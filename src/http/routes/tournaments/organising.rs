//! The organiser's acts.

use actix_web::{HttpRequest, HttpResponse, get, post, web};

use super::{TournamentPath, WriteRequest};
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, idempotency_key};
use crate::http::routes::{IdempotencyKey, created_at};
use crate::service::Result;
use crate::service::tournaments::{
    ActReason, Correction, NewRound, NewTournament, NoShows, Round, Tournament, TournamentReader,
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

/// Preview the next round
///
/// For the organiser. It logs nothing.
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

/// Forfeit the no-shows of the current round
///
/// Whoever has joined none of their games loses them to those who came.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = NoShows,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/no-shows")]
pub async fn forfeit_no_shows(
    tournament: WriteRequest,
    body: Result<Body<NoShows>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.forfeit_no_shows(body.clone()).await).await?))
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

/// Correct a game's points
///
/// The game's own record stays as it is. One that is still going on is closed.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, IdempotencyKey),
    request_body = Correction,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/corrections")]
pub async fn correct_result(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<Correction>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(
        tournament
            .write(async |it| it.correct(body.clone(), idempotency_key(&request)?).await)
            .await?,
    ))
}
