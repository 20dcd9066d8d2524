//! Assignments, and the tables of a lesson.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::ClassPath;
use crate::http::input::{Body, ListQuery, idempotency_key, path_id};
use crate::http::negotiate;
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::{IdempotencyKey, Nothing};
use crate::service::classes::{Assignment, ClassTable, NewAssignment, TableFilter, Teacher};
use crate::service::{Page, Result};

page_schema!(AssignmentPage, Assignment);
page_schema!(ClassTablePage, ClassTable);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TablesQuery {
    /// By default, every open one.
    assignment: Option<Uuid>,
    /// True leaves out the games that are over, which never change. Poll with this.
    #[serde(default)]
    unfinished: bool,
}

/// Set an assignment
///
/// Starts all its games, with the teachers as referees.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, IdempotencyKey),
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
    tag = "classes", security(("token" = [])), params(ClassPath, Paging),
    responses((status = 200, description = "A page of them, newest first.", body = AssignmentPage)),
)]
#[get("/v1/classes/{id}/assignments")]
pub async fn list_assignments(
    teacher: Teacher,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Assignment>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(paging.of(teacher.assignments().await?, |it| it.id)?))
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
    tag = "classes", security(("token" = [])), params(ClassPath, TablesQuery, Paging),
    responses((status = 200, description = "The tables.", body = ClassTablePage)),
)]
#[get("/v1/classes/{id}/tables")]
pub async fn list_class_tables(
    teacher: Teacher,
    query: Result<ListQuery<TablesQuery>>,
) -> Result<web::Json<Page<ClassTable>>> {
    let ListQuery(TablesQuery { assignment, unfinished }, paging) = query?;
    let filter = TableFilter { assignment, only_unfinished: unfinished };
    Ok(web::Json(teacher.tables(&filter, paging.cursor()?, paging.limit).await?))
}

/// Freeze every table
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    responses((status = 200, description = "The tables of the open assignments.", body = ClassTablePage)),
)]
#[post("/v1/classes/{id}/pause")]
pub async fn pause_class(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Page<ClassTable>>> {
    body?;
    Ok(web::Json(teacher.set_paused(true, &[], negotiate::language(&request)).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Resumption {
    /// Games to leave frozen, such as the timed ones of pupils who are away.
    #[serde(default)]
    except: Vec<Uuid>,
}

/// Resume every table
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath), request_body = Option<Resumption>,
    responses((status = 200, description = "The tables of the open assignments.", body = ClassTablePage)),
)]
#[post("/v1/classes/{id}/resume")]
pub async fn resume_class(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<Resumption>>,
) -> Result<web::Json<Page<ClassTable>>> {
    Ok(web::Json(teacher.set_paused(false, &body?.0.except, negotiate::language(&request)).await?))
}
