//! Assignments, and the tables of a lesson.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::ClassPath;
use crate::http::input::{Body, Query, idempotency_key, path_id};
use crate::http::negotiate;
use crate::http::routes::{CreateOnce, Nothing};
use crate::service::classes::{ClassTable, NewAssignment, Teacher};
use crate::service::{Page, Result};
use crate::store::Assignment;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TablesQuery {
    /// By default, every open one.
    assignment: Option<Uuid>,
}

/// Set an assignment
///
/// Starts all its games, with the teachers as referees.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, CreateOnce),
    request_body = NewAssignment,
    responses((status = 201, description = "The assignment.", body = Assignment)),
)]
#[post("/v1/classes/{id}/assignments")]
pub async fn create_assignment(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<NewAssignment>>,
) -> Result<HttpResponse> {
    let (key, language) = (idempotency_key(&request)?, negotiate::language(&request));
    Ok(HttpResponse::Created().json(teacher.assign(body?.0, key, language).await?))
}

/// List the assignments
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    responses((status = 200, description = "All of them, newest first.", body = inline(Page<Assignment, String>))),
)]
#[get("/v1/classes/{id}/assignments")]
pub async fn list_assignments(teacher: Teacher) -> Result<web::Json<Page<Assignment>>> {
    Ok(web::Json(teacher.assignments().await?))
}

/// Close an assignment
///
/// Aborts its unfinished games, which lifts its embargo. It also closes when its last game ends.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("assignment_id" = Uuid, Path)),
    responses((status = 200, description = "The assignment.", body = Assignment)),
)]
#[post("/v1/classes/{id}/assignments/{assignment_id}/close")]
pub async fn close_assignment(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Assignment>> {
    body?;
    Ok(web::Json(teacher.close_assignment(path_id(&request, "assignment_id")?).await?))
}

/// List the tables
///
/// By real name, with who is awaited and for how long.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, TablesQuery),
    responses((status = 200, description = "The tables.", body = inline(Page<ClassTable, String>))),
)]
#[get("/v1/classes/{id}/tables")]
pub async fn list_class_tables(
    teacher: Teacher,
    query: Result<Query<TablesQuery>>,
) -> Result<web::Json<Page<ClassTable>>> {
    Ok(web::Json(teacher.tables(query?.0.assignment).await?))
}

/// Freeze every table
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    responses((status = 200, description = "The tables of the open assignments.", body = inline(Page<ClassTable, String>))),
)]
#[post("/v1/classes/{id}/pause")]
pub async fn pause_class(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Page<ClassTable>>> {
    body?;
    Ok(web::Json(teacher.set_paused(true, negotiate::language(&request)).await?))
}

/// Resume every table
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    responses((status = 200, description = "The tables of the open assignments.", body = inline(Page<ClassTable, String>))),
)]
#[post("/v1/classes/{id}/resume")]
pub async fn resume_class(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Page<ClassTable>>> {
    body?;
    Ok(web::Json(teacher.set_paused(false, negotiate::language(&request)).await?))
}
