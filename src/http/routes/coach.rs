//! A game's puzzles, and hints.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use fupan_engine::Seat;
use fupan_record::bots::Hint;
use serde::Deserialize;
use utoipa::IntoParams;

use super::analysis::once_analysed;
use super::{GamePath, LinkQuery};
use crate::http::auth::{Anybody, Caller};
use crate::http::input::{Body, GameId, Query};
use crate::http::{Ctx, negotiate};
use crate::service::analysis::AnalysisProgress;
use crate::service::coach::{MarkedAttempt, NewAttempt, PosedPuzzle};
use crate::service::games::Visitor;
use crate::service::{Code, Result};

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only documents what `path_seq` reads")]
struct SeqPath {
    /// The entry with the mistake.
    seq: u32,
}

fn path_seq(request: &HttpRequest) -> Result<u32> {
    let seq = request.match_info().query("seq").parse();
    seq.map_err(|_| Code::NotFound.because("the path's `seq` is not an entry's number"))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct HintQuery {
    /// By default, the first of your seats that is awaited.
    #[param(value_type = Option<u8>)]
    seat: Option<Seat>,
}

/// Read a mistake as a puzzle
///
/// For whoever may read the game's analysis. An entry that is no mistake is a 404.
#[utoipa::path(
    tag = "replays", security((), ("token" = [])), params(GamePath, SeqPath, LinkQuery),
    responses((status = 200, description = "The puzzle.", body = PosedPuzzle),
        (status = 202, description = "The game's analysis is not ready yet.", body = AnalysisProgress)),
)]
#[get("/v1/games/{id}/puzzles/{seq}")]
pub async fn get_puzzle(
    context: Ctx,
    caller: Anybody,
    request: HttpRequest,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
) -> Result<HttpResponse> {
    let visitor = Visitor { player: caller.0, invite: None, link: query?.0.link };
    let language = negotiate::language(&request);
    let puzzle = context.service.coach.puzzle(id?.0, path_seq(&request)?, &visitor, language);
    Ok(once_analysed(puzzle.await?, |it| HttpResponse::Ok().json(it)))
}

/// Try a move in a puzzle, or give up
///
/// Any move that is as good as the best solves it. Nothing is stored.
#[utoipa::path(
    tag = "replays", security((), ("token" = [])), params(GamePath, SeqPath, LinkQuery),
    request_body(content = NewAttempt, example = json!({"give_up": true})),
    responses((status = 200, description = "The attempt, marked.", body = MarkedAttempt),
        (status = 202, description = "The game's analysis is not ready yet.", body = AnalysisProgress)),
)]
#[post("/v1/games/{id}/puzzles/{seq}/attempts")]
pub async fn attempt_puzzle(
    context: Ctx,
    caller: Anybody,
    request: HttpRequest,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
    body: Result<Body<NewAttempt>>,
) -> Result<HttpResponse> {
    let visitor = Visitor { player: caller.0, invite: None, link: query?.0.link };
    let attempt = body?.0.checked()?;
    let marked = context.service.coach.mark(id?.0, path_seq(&request)?, &visitor, attempt);
    Ok(once_analysed(marked.await?, |it| HttpResponse::Ok().json(it)))
}

/// Ask for a hint
///
/// For the holder of an awaited seat, in a practice game that no class or tournament set. It uses only
/// what that seat knows, and is not logged.
#[utoipa::path(
    tag = "play", security(("token" = [])), params(GamePath, HintQuery),
    responses((status = 200, description = "A good move.", body = Hint)),
)]
#[get("/v1/games/{id}/hint")]
pub async fn get_hint(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    query: Result<Query<HintQuery>>,
) -> Result<web::Json<Hint>> {
    Ok(web::Json(context.service.coach.hint(id?.0, caller.0.id, query?.0.seat).await?))
}
