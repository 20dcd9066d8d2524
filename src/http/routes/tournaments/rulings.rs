//! The organisers' decisions about single games.

use actix_web::{HttpRequest, post, web};

use super::{TournamentPath, WriteRequest};
use crate::http::input::{Body, idempotency_key};
use crate::http::routes::IdempotencyKey;
use crate::service::Result;
use crate::service::tournaments::{Correction, NoShows, TableRuling, Tournament};

/// Add time, pause or adjudicate at one table
///
/// For an organiser, who is shown none of the game's secrets. It goes in both logs.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, IdempotencyKey),
    request_body = TableRuling,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/rulings")]
pub async fn rule_at_table(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<TableRuling>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    let key = idempotency_key(&request)?;
    Ok(web::Json(tournament.write(async |it| it.rule(body.clone(), key).await).await?))
}

/// Forfeit the no-shows of the current round
///
/// At each table with no game in play, whoever has joined none of its waiting games loses them. A
/// play-off, or a game in which others play on, is left alone for its first minute.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, IdempotencyKey),
    request_body = NoShows,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/no-shows")]
pub async fn forfeit_no_shows(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<NoShows>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    let key = idempotency_key(&request)?;
    Ok(web::Json(tournament.write(async |it| it.forfeit_no_shows(body.clone(), key).await).await?))
}

/// Correct a game's points
///
/// The game's own record stays as it is. One that is still going on is ended, and one that is
/// damaged is written off.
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
