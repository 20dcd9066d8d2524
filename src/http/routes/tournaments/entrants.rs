//! Entering, checking in and withdrawing.

use actix_web::{HttpRequest, HttpResponse, get, post, web};

use super::{Actor, TournamentPath};
use crate::http::input::{Body, Query, idempotency_key, path_id, uploaded_file};
use crate::http::routes::{CreateOnce, RosterQuery};
use crate::service::tournaments::{
    Because, ClassEntry, Desk, Entrant, EntryCard, NewEntrant, RosterEntry,
};
use crate::service::{Page, Result};
use crate::sheets::LARGEST_ROSTER;

/// Enter, or add an entrant
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, CreateOnce),
    request_body = NewEntrant,
    responses((status = 201, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants")]
pub async fn enter(
    actor: Actor,
    request: HttpRequest,
    body: Result<Body<NewEntrant>>,
) -> Result<HttpResponse> {
    let body = body?.0;
    Ok(HttpResponse::Created()
        .json(actor.chair().await?.enter(body, idempotency_key(&request)?).await?))
}

/// Enter a whole class
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = ClassEntry,
    responses((status = 200, description = "All the entrants.", body = inline(Page<Entrant, String>))),
)]
#[post("/v1/tournaments/{id}/class")]
pub async fn enter_class(
    actor: Actor,
    body: Result<Body<ClassEntry>>,
) -> Result<web::Json<Page<Entrant>>> {
    let body = body?.0;
    Ok(web::Json(actor.chair().await?.enter_class(body).await?))
}

/// Enter everybody in a file
///
/// The body is a list, as for a class. Each new entrant gets a card to sign in with.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, RosterQuery),
    request_body(content((String = "text/csv"), (String = "application/octet-stream"))),
    responses((status = 200, description = "Who is in the file.", body = RosterEntry)),
)]
#[post("/v1/tournaments/{id}/roster")]
pub async fn enter_roster(
    actor: Actor,
    request: HttpRequest,
    query: Result<Query<RosterQuery>>,
    payload: web::Payload,
) -> Result<web::Json<RosterEntry>> {
    let RosterQuery { preview, encoding } = query?.0;
    let (file, _room) = uploaded_file(&request, payload, LARGEST_ROSTER).await?;
    Ok(web::Json(
        actor.chair().await?.enter_roster(file, encoding, preview.unwrap_or(false)).await?,
    ))
}

/// List the cards that have not been used
///
/// For the organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The cards.", body = inline(Page<EntryCard, String>))),
)]
#[get("/v1/tournaments/{id}/cards")]
pub async fn list_entry_cards(desk: Desk) -> Result<web::Json<Page<EntryCard>>> {
    Ok(web::Json(desk.cards().await?))
}

/// Check an entrant in, or bring them back
///
/// For that entrant, or the organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("entrant_id" = Uuid, Path)),
    request_body = Because,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants/{entrant_id}/check-in")]
pub async fn check_in(
    actor: Actor,
    request: HttpRequest,
    body: Result<Body<Because>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    Ok(web::Json(
        actor.chair().await?.set_attendance(path_id(&request, "entrant_id")?, true, body).await?,
    ))
}

/// Withdraw an entrant from later rounds
///
/// For that entrant, or the organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("entrant_id" = Uuid, Path)),
    request_body = Because,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants/{entrant_id}/withdraw")]
pub async fn withdraw(
    actor: Actor,
    request: HttpRequest,
    body: Result<Body<Because>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    Ok(web::Json(
        actor.chair().await?.set_attendance(path_id(&request, "entrant_id")?, false, body).await?,
    ))
}
