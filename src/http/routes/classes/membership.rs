//! Classes and their teachers.

use actix_web::{HttpRequest, HttpResponse, delete, get, patch, post, web};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ClassPath;
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, ListQuery, idempotency_key, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::{IdempotencyKey, Nothing, created_at};
use crate::service::classes::{Class, ClassChange, ClassSummary, Member, NewTeacher, Teacher};
use crate::service::{Page, Result};

page_schema!(ClassPage, ClassSummary);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewClass {
    #[schema(min_length = 1, max_length = 100, example = "7B")]
    name: String,
    /// Whether its pupils meet only one another and its teachers, and show only their aliases.
    #[serde(default)]
    safe_mode: bool,
}

/// Create a class
///
/// You are its teacher.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(IdempotencyKey),
    request_body = NewClass,
    responses((status = 201, description = "The class.", body = Class)),
)]
#[post("/v1/classes")]
pub async fn create_class(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewClass>>,
) -> Result<HttpResponse> {
    let NewClass { name, safe_mode } = body?.0;
    let key = idempotency_key(&request)?;
    let class = context.service.classes.create(caller.0, &name, safe_mode, key).await?;
    Ok(created_at(format!("/v1/classes/{}", class.summary.id), &class))
}

/// List my classes
///
/// Those that you teach or are a pupil of, newest first.
#[utoipa::path(
    tag = "classes", security(("token" = [])),
    params(Paging), responses((status = 200, description = "A page of them.", body = ClassPage)),
)]
#[get("/v1/classes")]
pub async fn list_classes(
    context: Ctx,
    caller: Caller,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<ClassSummary>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(paging.of(context.service.classes.list(caller.0.id).await?, |it| it.id)?))
}

/// Read a class
///
/// To anybody but its teachers and pupils, this and every route below it is a 404.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    responses((status = 200, description = "The class.", body = Class)),
)]
#[get("/v1/classes/{id}")]
pub async fn get_class(member: Member) -> Result<web::Json<Class>> {
    Ok(web::Json(member.class().await?))
}

/// Switch a class's safe mode
///
/// Switching it on takes pupils away from outsiders' tables that have not begun, and puts their aliases
/// in place of any names that they gave to seats.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath), request_body = ClassChange,
    responses((status = 200, description = "The class.", body = Class)),
)]
#[patch("/v1/classes/{id}")]
pub async fn change_class(
    teacher: Teacher,
    body: Result<Body<ClassChange>>,
) -> Result<web::Json<Class>> {
    Ok(web::Json(teacher.change(body?.0).await?))
}

/// Delete a class
///
/// Erases every pupil.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    responses((status = 204, description = "It is gone.")),
)]
#[delete("/v1/classes/{id}")]
pub async fn delete_class(teacher: Teacher) -> Result<HttpResponse> {
    teacher.delete_class().await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Add a teacher
///
/// They have every right at once. Pupils do not see them listed until they accept.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    request_body = NewTeacher,
    responses((status = 200, description = "The class.", body = Class)),
)]
#[post("/v1/classes/{id}/teachers")]
pub async fn add_teacher(
    teacher: Teacher,
    body: Result<Body<NewTeacher>>,
) -> Result<web::Json<Class>> {
    Ok(web::Json(teacher.add_teacher(body?.0).await?))
}

/// Accept being a teacher
///
/// For a teacher whom another added. To refuse, remove yourself.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    responses((status = 200, description = "The class.", body = Class)),
)]
#[post("/v1/classes/{id}/accept")]
pub async fn accept_class(
    teacher: Teacher,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Class>> {
    body?;
    Ok(web::Json(teacher.accept().await?))
}

/// Remove a teacher
///
/// Yourself included, but not the last.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("teacher_id" = Uuid, Path)),
    responses((status = 204, description = "They are not a teacher of it.")),
)]
#[delete("/v1/classes/{id}/teachers/{teacher_id}")]
pub async fn remove_teacher(teacher: Teacher, request: HttpRequest) -> Result<HttpResponse> {
    teacher.remove_teacher(path_id(&request, "teacher_id")?).await?;
    Ok(HttpResponse::NoContent().finish())
}
