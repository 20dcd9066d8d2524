//! Reviewing games, and progress.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::ClassPath;
use crate::http::input::{Body, ListQuery, Query};
use crate::http::negotiate;
use crate::http::pages::{Paging, page_schema};
use crate::http::spreadsheet::SheetQuery;
use crate::service::classes::{
    Choices, Member, PupilProgress, Review, Teacher, WorkFilter, WorkItem, progress_sheet,
};
use crate::service::{Page, Result};

page_schema!(WorkPage, WorkItem);
page_schema!(PupilProgressPage, PupilProgress);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ChoicesQuery {
    game: Uuid,
    /// The entry with the pupil's move.
    seq: u32,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct WorkQuery {
    pupil: Option<Uuid>,
    game: Option<Uuid>,
    assignment: Option<Uuid>,
    /// Only games that are over, and have or have not been reviewed.
    reviewed: Option<bool>,
}

/// List pupils' games
///
/// Oldest first. With `reviewed=false` it is the queue for review. A pupil gets only their own.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, WorkQuery, Paging),
    responses((status = 200, description = "A page of games.", body = WorkPage)),
)]
#[get("/v1/classes/{id}/work")]
pub async fn list_work(
    member: Member,
    query: Result<ListQuery<WorkQuery>>,
) -> Result<web::Json<Page<WorkItem>>> {
    let ListQuery(WorkQuery { pupil, game, assignment, reviewed }, paging) = query?;
    let filter = WorkFilter { pupil, game, assignment, reviewed };
    Ok(web::Json(member.work(&filter, paging.cursor()?, paging.limit).await?))
}

/// Mark a pupil's game as reviewed
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    request_body = Review,
    responses((status = 204, description = "It is marked.")),
)]
#[post("/v1/classes/{id}/reviews")]
pub async fn mark_reviewed(teacher: Teacher, body: Result<Body<Review>>) -> Result<HttpResponse> {
    teacher.review(body?.0).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// See what the class chose at one decision
///
/// For a finished game of an exercise. In English or Chinese by `Accept-Language`.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ChoicesQuery),
    responses((status = 200, description = "Who chose what.", body = Choices)),
)]
#[get("/v1/classes/{id}/choices")]
pub async fn get_choices(
    teacher: Teacher,
    request: HttpRequest,
    query: Result<Query<ChoicesQuery>>,
) -> Result<web::Json<Choices>> {
    let ChoicesQuery { game, seq } = query?.0;
    Ok(web::Json(teacher.choices(game, seq, negotiate::language(&request)).await?))
}

/// Read each pupil's progress
///
/// A spreadsheet's headings follow `Accept-Language`.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, SheetQuery, Paging),
    responses((status = 200, description = "One item, or row, for each pupil.", content(
        (PupilProgressPage = "application/json"), (String = "text/csv"),
        (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))),
)]
#[get("/v1/classes/{id}/progress")]
pub async fn list_progress(
    teacher: Teacher,
    request: HttpRequest,
    query: Result<ListQuery<SheetQuery>>,
) -> Result<HttpResponse> {
    let ListQuery(filter, paging) = query?;
    let (format, progress) = (filter.format, teacher.progress().await?);
    Ok(match format {
        Some(format) => format
            .attachment("progress", &progress_sheet(progress.items, negotiate::language(&request))),
        None => HttpResponse::Ok().json(paging.of(progress, |it| it.pupil)?),
    })
}
