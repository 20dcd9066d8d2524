//! Rosters, pupils and their cards.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, put, web};

use super::ClassPath;
use crate::http::input::{Body, ListQuery, Query, idempotency_key, path_id, uploaded_file};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::roster_query::RosterQuery;
use crate::http::routes::{IdempotencyKey, Nothing};
use crate::service::classes::{Card, ListedPupil, PupilChange, Teacher};
use crate::service::{Page, Result, RosterImport};
use crate::sheets::LARGEST_ROSTER;

page_schema!(SignInCardPage, Card);

/// Import a class list
///
/// The body is the file itself: xlsx, xls, ods, CSV, TSV or a bare list of names, under any media type.
/// Pupils who are already in the class are not added again. Notes and refusals follow
/// `Accept-Language`.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, RosterQuery),
    request_body(content((String = "text/csv"), (String = "application/octet-stream"))),
    responses((status = 200, description = "The pupils in the file.", body = RosterImport)),
)]
#[post("/v1/classes/{id}/roster")]
pub async fn import_roster(
    teacher: Teacher,
    request: HttpRequest,
    query: Result<Query<RosterQuery>>,
    payload: web::Payload,
) -> Result<web::Json<RosterImport>> {
    let options = query?.0.options(&request);
    let (file, _room) = uploaded_file(&request, payload, LARGEST_ROSTER).await?;
    Ok(web::Json(teacher.import_roster(file, options).await?))
}

/// List the sign-in cards
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, Paging),
    responses((status = 200, description = "One for each pupil.", body = SignInCardPage)),
)]
#[get("/v1/classes/{id}/cards")]
pub async fn list_class_cards(
    teacher: Teacher,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Card>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(paging.of(teacher.cards().await?, |it| it.pupil)?))
}

/// Give a pupil a new card
///
/// The old code stops working at once, and all their devices are signed out.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("pupil_id" = Uuid, Path), IdempotencyKey),
    responses((status = 200, description = "The new card.", body = Card)),
)]
#[post("/v1/classes/{id}/pupils/{pupil_id}/card")]
pub async fn reset_card(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Card>> {
    body?;
    Ok(web::Json(
        teacher.reset_card(path_id(&request, "pupil_id")?, idempotency_key(&request)?).await?,
    ))
}

/// Correct a pupil's name and number
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("pupil_id" = Uuid, Path)),
    request_body = PupilChange,
    responses((status = 200, description = "The pupil.", body = ListedPupil)),
)]
#[put("/v1/classes/{id}/pupils/{pupil_id}")]
pub async fn change_pupil(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<PupilChange>>,
) -> Result<web::Json<ListedPupil>> {
    Ok(web::Json(teacher.change_pupil(path_id(&request, "pupil_id")?, body?.0).await?))
}

/// Erase a pupil
///
/// Their name, alias, card and comments go, and their unfinished class games are aborted. The
/// replays stay sound.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("pupil_id" = Uuid, Path)),
    responses((status = 204, description = "There is no such pupil now.")),
)]
#[delete("/v1/classes/{id}/pupils/{pupil_id}")]
pub async fn erase_pupil(teacher: Teacher, request: HttpRequest) -> Result<HttpResponse> {
    teacher.erase_pupil(path_id(&request, "pupil_id")?).await?;
    Ok(HttpResponse::NoContent().finish())
}
