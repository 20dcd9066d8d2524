//! Analysis of a finished game.

use actix_web::http::header;
use actix_web::{HttpResponse, get};
use fupan_record::bots::Analysis;

use super::{GamePath, LinkQuery};
use crate::http::Ctx;
use crate::http::auth::Anybody;
use crate::http::input::{GameId, Query};
use crate::service::Result;
use crate::service::analysis::{AnalysisProgress, AnalysisState};
use crate::service::games::Visitor;

/// Analyse a finished game
///
/// The first request starts the work. Ask again until the answer is 200. While the game runs it is
/// a 409.
#[utoipa::path(
    tag = "replays", security((), ("token" = [])), params(GamePath, LinkQuery),
    responses((status = 200, description = "The analysis.", body = Analysis),
        (status = 202, description = "Not ready yet.", body = AnalysisProgress)),
)]
#[get("/v1/games/{id}/analysis")]
pub async fn get_analysis(
    context: Ctx,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
) -> Result<HttpResponse> {
    let visitor = Visitor { player: caller.0, invite: None, link: query?.0.link };
    let analysis = context.service.analyses.get(id?.0, &visitor).await?;
    Ok(once_analysed(analysis, |json| {
        HttpResponse::Ok().content_type("application/json").body(json)
    }))
}

/// The `reply`, or a 202 while the analysis that it needs is being made.
pub(super) fn once_analysed<T>(
    state: AnalysisState<T>,
    reply: impl FnOnce(T) -> HttpResponse,
) -> HttpResponse {
    match state {
        AnalysisState::Done(done) => reply(done),
        AnalysisState::Pending(progress) => {
            HttpResponse::Accepted().insert_header((header::RETRY_AFTER, 1)).json(progress)
        }
    }
}
