//! Entering, checking in and withdrawing.

use actix_web::{HttpRequest, HttpResponse, get, patch, post, web};

use super::{TournamentPath, WriteRequest};
use crate::http::input::{Body, ListQuery, Query, idempotency_key, path_id, uploaded_file};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::roster_query::RosterQuery;
use crate::http::routes::{IdempotencyKey, Nothing};
use crate::service::tournaments::{
    Acceptance, ActReason, ClassEntry, Entrant, EntrantChanges, EntryCard, NewBye, NewCard,
    NewEntrant, NewEntrantKey, TournamentReader,
};
use crate::service::{Page, Result, RosterImport};
use crate::sheets::LARGEST_ROSTER;

page_schema!(EntrantPage, Entrant);
page_schema!(EntryCardPage, EntryCard);

/// Enter, or add an entrant
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, IdempotencyKey),
    request_body = NewEntrant,
    responses((status = 201, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants")]
pub async fn add_entrant(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<NewEntrant>>,
) -> Result<HttpResponse> {
    let body = body?.0;
    Ok(HttpResponse::Created().json(
        tournament
            .write(async |it| it.enter(body.clone(), idempotency_key(&request)?).await)
            .await?,
    ))
}

/// Enter a whole class
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = ClassEntry,
    responses((status = 200, description = "All the entrants.", body = EntrantPage)),
)]
#[post("/v1/tournaments/{id}/class")]
pub async fn enter_class(
    tournament: WriteRequest,
    body: Result<Body<ClassEntry>>,
) -> Result<web::Json<Page<Entrant>>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.enter_class(body.clone()).await).await?))
}

/// Enter everybody in a file
///
/// The body is a list, as for a class. Each new entrant gets a card to sign in with.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, RosterQuery),
    request_body(content((String = "text/csv"), (String = "application/octet-stream"))),
    responses((status = 200, description = "Who is in the file.", body = RosterImport)),
)]
#[post("/v1/tournaments/{id}/roster")]
pub async fn enter_roster(
    tournament: WriteRequest,
    request: HttpRequest,
    query: Result<Query<RosterQuery>>,
    payload: web::Payload,
) -> Result<web::Json<RosterImport>> {
    let options = query?.0.options(&request);
    let (file, _room) = uploaded_file(&request, payload, LARGEST_ROSTER).await?;
    Ok(web::Json(
        tournament.write(async |it| it.enter_roster(file.clone(), options.clone()).await).await?,
    ))
}

/// List the cards that have not been used
///
/// For an organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, Paging),
    responses((status = 200, description = "The cards.", body = EntryCardPage)),
)]
#[get("/v1/tournaments/{id}/cards")]
pub async fn list_entry_cards(
    reader: TournamentReader,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<EntryCard>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(paging.of(reader.cards().await?, |it| it.player)?))
}

/// Give an entrant a new card
///
/// For an organiser. If the tournament made their account, and it has no password and no other use,
/// the card opens that account, and every device is signed out of it. Otherwise it opens a new one.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])),
    params(TournamentPath, ("entrant_id" = Uuid, Path), IdempotencyKey),
    responses((status = 200, description = "The card.", body = NewCard)),
)]
#[post("/v1/tournaments/{id}/entrants/{entrant_id}/card")]
pub async fn give_entry_card(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<NewCard>> {
    body?;
    let entrant = path_id(&request, "entrant_id")?;
    let key = idempotency_key(&request)?;
    Ok(web::Json(tournament.write(async |it| it.give_card(entrant, key).await).await?))
}

/// Change an entrant's rating, club, own id or team
///
/// For an organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("entrant_id" = Uuid, Path)),
    request_body = EntrantChanges,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[patch("/v1/tournaments/{id}/entrants/{entrant_id}")]
pub async fn edit_entrant(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<EntrantChanges>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    let entrant = path_id(&request, "entrant_id")?;
    Ok(web::Json(tournament.write(async |it| it.edit_entrant(entrant, body.clone()).await).await?))
}

/// Sit a round out
///
/// In `swiss` and `tables`, for that entrant or an organiser. They are paired again in the round after.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath),
    request_body = NewBye,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/byes")]
pub async fn set_bye(
    tournament: WriteRequest,
    body: Result<Body<NewBye>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    Ok(web::Json(tournament.write(async |it| it.set_bye(body.clone()).await).await?))
}

/// Accept being an entrant
///
/// For a player whom an organiser added. It makes their name public. To refuse, withdraw.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("entrant_id" = Uuid, Path)),
    request_body = Option<Acceptance>,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants/{entrant_id}/accept")]
pub async fn accept_entry(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<Acceptance>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    let entrant = path_id(&request, "entrant_id")?;
    Ok(web::Json(tournament.write(async |it| it.accept(entrant, body.clone()).await).await?))
}

/// Bind or replace your key
///
/// In a signed tournament, for that entrant alone. They must then join their games with it. A first key
/// signs for itself, and a later one is signed by the old one unless that is `lost`. Safe to repeat.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("entrant_id" = Uuid, Path)),
    request_body = NewEntrantKey,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants/{entrant_id}/key")]
pub async fn bind_entrant_key(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<NewEntrantKey>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    let entrant = path_id(&request, "entrant_id")?;
    Ok(web::Json(tournament.write(async |it| it.set_key(entrant, body.clone()).await).await?))
}

/// Check an entrant in, or bring them back
///
/// For that entrant, or an organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("entrant_id" = Uuid, Path)),
    request_body = Option<ActReason>,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants/{entrant_id}/check-in")]
pub async fn check_in_entrant(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<ActReason>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    Ok(web::Json(
        tournament
            .write(async |it| {
                it.set_attendance(path_id(&request, "entrant_id")?, true, body.clone()).await
            })
            .await?,
    ))
}

/// Withdraw an entrant from later rounds
///
/// For that entrant, or an organiser.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])), params(TournamentPath, ("entrant_id" = Uuid, Path)),
    request_body = Option<ActReason>,
    responses((status = 200, description = "The entrant.", body = Entrant)),
)]
#[post("/v1/tournaments/{id}/entrants/{entrant_id}/withdraw")]
pub async fn withdraw_entrant(
    tournament: WriteRequest,
    request: HttpRequest,
    body: Result<Body<ActReason>>,
) -> Result<web::Json<Entrant>> {
    let body = body?.0;
    Ok(web::Json(
        tournament
            .write(async |it| {
                it.set_attendance(path_id(&request, "entrant_id")?, false, body.clone()).await
            })
            .await?,
    ))
}
