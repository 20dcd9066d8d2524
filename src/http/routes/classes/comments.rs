//! Comments on pupils' games.

use actix_web::{HttpRequest, HttpResponse, delete, get, patch, post, web};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::ClassPath;
use crate::http::input::{Body, ListQuery, idempotency_key, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::IdempotencyKey;
use crate::service::classes::{CommentChange, Member, NewComment, SignedComment};
use crate::service::{Page, Result};

page_schema!(CommentPage, SignedComment);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct CommentsQuery {
    game: Option<Uuid>,
    pupil: Option<Uuid>,
}

/// List comments
///
/// Oldest first. A pupil gets only those that are about them and shared.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, CommentsQuery, Paging),
    responses((status = 200, description = "A page of them.", body = CommentPage)),
)]
#[get("/v1/classes/{id}/comments")]
pub async fn list_comments(
    member: Member,
    query: Result<ListQuery<CommentsQuery>>,
) -> Result<web::Json<Page<SignedComment>>> {
    let ListQuery(filter, paging) = query?;
    let CommentsQuery { game, pupil } = filter;
    Ok(web::Json(paging.of(member.comments(game, pupil).await?, |it| it.comment.id)?))
}

/// Comment, or reply
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, IdempotencyKey),
    request_body = NewComment,
    responses((status = 201, description = "The comment.", body = SignedComment)),
)]
#[post("/v1/classes/{id}/comments")]
pub async fn add_comment(
    member: Member,
    request: HttpRequest,
    body: Result<Body<NewComment>>,
) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(member.add_comment(body?.0, idempotency_key(&request)?).await?))
}

/// Change my comment
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("comment_id" = Uuid, Path)),
    request_body = CommentChange,
    responses((status = 200, description = "The comment.", body = SignedComment)),
)]
#[patch("/v1/classes/{id}/comments/{comment_id}")]
pub async fn change_comment(
    member: Member,
    request: HttpRequest,
    body: Result<Body<CommentChange>>,
) -> Result<web::Json<SignedComment>> {
    Ok(web::Json(member.change_comment(path_id(&request, "comment_id")?, body?.0).await?))
}

/// Delete a comment, with its replies
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("comment_id" = Uuid, Path)),
    responses((status = 204, description = "It is gone.")),
)]
#[delete("/v1/classes/{id}/comments/{comment_id}")]
pub async fn delete_comment(member: Member, request: HttpRequest) -> Result<HttpResponse> {
    member.delete_comment(path_id(&request, "comment_id")?).await?;
    Ok(HttpResponse::NoContent().finish())
}
