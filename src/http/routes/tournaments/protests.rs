//! Announcements, protests and their answers.

use actix_web::{HttpRequest, HttpResponse, post, web};
use fupan_record::tournament::{Announcement, Protest};

use super::{TournamentPath, WriteRequest};
use crate::http::input::{Body, idempotency_key};
use crate::http::routes::IdempotencyKey;
use crate::service::tournaments::{NewAnnouncement, NewProtest, NewProtestAnswer};
use crate::service::{Code, Result};

/// Make an announcement
///
/// For an organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, IdempotencyKey),
    request_body = NewAnnouncement,
    responses((status = 201, description = "The announcement.", body = Announcement)),
)]
#[post("/v1/tournaments/{id}/announcements")]
pub async fn announce(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<NewAnnouncement>>,
) -> Result<HttpResponse> {
    let body = body?.0;
    let key = idempotency_key(&request)?;
    let announcement = tournament.write(async |it| it.announce(body.clone(), key).await).await?;
    Ok(HttpResponse::Created().json(announcement))
}

/// Lodge a protest
///
/// For an entrant, about a step of a game of their own. The game goes on meanwhile.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = NewProtest,
    responses((status = 201, description = "The protest.", body = Protest)),
)]
#[post("/v1/tournaments/{id}/protests")]
pub async fn lodge_protest(
    tournament: WriteRequest,
    body: Result<Body<NewProtest>>,
) -> Result<HttpResponse> {
    let body = body?.0;
    let protest = tournament.write(async |it| it.protest(body.clone()).await).await?;
    Ok(HttpResponse::Created().json(protest))
}

/// Answer a protest
///
/// For an organiser, once.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])),
    params(TournamentPath, ("seq" = u32, Path, description = "The protest's entry in the log.")),
    request_body = NewProtestAnswer,
    responses((status = 200, description = "The protest.", body = Protest)),
)]
#[post("/v1/tournaments/{id}/protests/{seq}/answer")]
pub async fn answer_protest(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<NewProtestAnswer>>,
) -> Result<web::Json<Protest>> {
    let body = body?.0;
    let seq = request.match_info().query("seq").parse();
    let seq = seq.map_err(|_| Code::NotFound.because("there is no such protest"))?;
    Ok(web::Json(tournament.write(async |it| it.answer_protest(seq, body.clone()).await).await?))
}
