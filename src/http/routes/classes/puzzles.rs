//! The puzzles that a teacher sets.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web};

use super::ClassPath;
use crate::http::input::{Body, ListQuery, path_id};
use crate::http::negotiate;
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::analysis::once_analysed;
use crate::service::analysis::AnalysisProgress;
use crate::service::classes::{ClassPuzzle, Member, PuzzleSource, Teacher};
use crate::service::coach::{MarkedAttempt, NewAttempt, PosedPuzzle};
use crate::service::{Page, Result};

page_schema!(ClassPuzzlePage, ClassPuzzle);

/// Set the class a puzzle
///
/// From a mistake in one of its games that is not under embargo. Safe to repeat.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath),
    request_body = PuzzleSource,
    responses((status = 201, description = "The puzzle.", body = ClassPuzzle),
        (status = 202, description = "Not set, since the game's analysis is not ready yet. Send it again.", body = AnalysisProgress)),
)]
#[post("/v1/classes/{id}/puzzles")]
pub async fn set_class_puzzle(
    teacher: Teacher,
    request: HttpRequest,
    body: Result<Body<PuzzleSource>>,
) -> Result<HttpResponse> {
    let set = teacher.set_puzzle(body?.0, negotiate::language(&request)).await?;
    Ok(once_analysed(set, |it| HttpResponse::Created().json(it)))
}

/// List the class's puzzles
///
/// Newest first, with who has solved each. A pupil is not shown one that is under embargo.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, Paging),
    responses((status = 200, description = "A page of them.", body = ClassPuzzlePage)),
)]
#[get("/v1/classes/{id}/puzzles")]
pub async fn list_class_puzzles(
    member: Member,
    request: HttpRequest,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<ClassPuzzle>>> {
    let ListQuery(_, paging) = query?;
    let puzzles = member.puzzles(negotiate::language(&request)).await?;
    Ok(web::Json(paging.of(puzzles, |it| it.id)?))
}

/// Read one of the class's puzzles
///
/// It names no pupil, and its position has the puzzle's id in place of the game's.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("puzzle_id" = Uuid, Path)),
    responses((status = 200, description = "The puzzle.", body = PosedPuzzle),
        (status = 202, description = "The game's analysis is not ready yet.", body = AnalysisProgress)),
)]
#[get("/v1/classes/{id}/puzzles/{puzzle_id}")]
pub async fn get_class_puzzle(member: Member, request: HttpRequest) -> Result<HttpResponse> {
    let id = path_id(&request, "puzzle_id")?;
    let puzzle = member.puzzle(id, negotiate::language(&request)).await?;
    Ok(once_analysed(puzzle, |it| HttpResponse::Ok().json(it)))
}

/// Try a move in one of the class's puzzles, or give up
///
/// A pupil's attempts are recorded until they solve it or give up. The same move counts once.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("puzzle_id" = Uuid, Path)),
    request_body(content = NewAttempt, example = json!({"give_up": true})),
    responses((status = 200, description = "The attempt, marked.", body = MarkedAttempt),
        (status = 202, description = "The game's analysis is not ready yet.", body = AnalysisProgress)),
)]
#[post("/v1/classes/{id}/puzzles/{puzzle_id}/attempts")]
pub async fn attempt_class_puzzle(
    member: Member,
    request: HttpRequest,
    body: Result<Body<NewAttempt>>,
) -> Result<HttpResponse> {
    let id = path_id(&request, "puzzle_id")?;
    let marked = member.attempt_puzzle(id, body?.0.checked()?).await?;
    Ok(once_analysed(marked, |it| HttpResponse::Ok().json(it)))
}

/// Delete one of the class's puzzles, with its results
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ("puzzle_id" = Uuid, Path)),
    responses((status = 204, description = "It is gone.")),
)]
#[delete("/v1/classes/{id}/puzzles/{puzzle_id}")]
pub async fn delete_class_puzzle(teacher: Teacher, request: HttpRequest) -> Result<HttpResponse> {
    teacher.delete_puzzle(path_id(&request, "puzzle_id")?).await?;
    Ok(HttpResponse::NoContent().finish())
}
