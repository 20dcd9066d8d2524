//! Sharing the organiser's job.

use actix_web::{HttpRequest, HttpResponse, delete, post, web};

use super::{TournamentPath, WriteRequest};
use crate::http::input::{Body, path_id};
use crate::http::routes::Nothing;
use crate::service::Result;
use crate::service::tournaments::{HandOver, NewOrganiser, Tournament};

/// Add a co-organiser
///
/// For the chief organiser. They can do all that you can, but add or remove organisers and delete
/// the tournament.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = NewOrganiser,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/organisers")]
pub async fn add_organiser(
    tournament: WriteRequest,
    body: Result<Body<NewOrganiser>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.add_organiser(body.clone()).await).await?))
}

/// Accept being a co-organiser
///
/// It makes your name public, as your first act would. To refuse, remove yourself.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/organisers/accept")]
pub async fn accept_organising(
    tournament: WriteRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Tournament>> {
    body?;
    Ok(web::Json(tournament.write(async |it| it.accept_organising().await).await?))
}

/// Remove a co-organiser
///
/// For the chief organiser, or that co-organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("player_id" = Uuid, Path)),
    responses((status = 204, description = "They are not an organiser.")),
)]
#[delete("/v1/tournaments/{id}/organisers/{player_id}")]
pub async fn remove_organiser(
    tournament: WriteRequest,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let player = path_id(&request, "player_id")?;
    tournament.write(async |it| it.remove_organiser(player).await).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Hand the tournament over
///
/// For the chief organiser, who changes places with a co-organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = HandOver,
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[post("/v1/tournaments/{id}/hand-over")]
pub async fn hand_over(
    tournament: WriteRequest,
    body: Result<Body<HandOver>>,
) -> Result<web::Json<Tournament>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.hand_over(body.clone()).await).await?))
}
