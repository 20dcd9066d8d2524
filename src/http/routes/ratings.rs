//! Leader boards, and what one game did to its players' ratings.

use actix_web::{HttpRequest, get, web};

use super::{GamePath, LinkQuery};
use crate::http::Ctx;
use crate::http::auth::Anybody;
use crate::http::input::{GameId, ListQuery, Query};
use crate::http::pages::{Paging, page_schema};
use crate::service::games::Visitor;
use crate::service::ratings::{Leader, RatingChanges};
use crate::service::{Page, Result};

page_schema!(LeaderPage, Leader);

/// Read a ruleset's leader board
///
/// The best 1,000, with provisional ratings after all others. It lists no pupil, and no banned player.
#[utoipa::path(
    tag = "ratings",
    security((), ("token" = [])),
    params(("ruleset" = String, Path, description = "An `id` from `/v1/rulesets`."), Paging),
    responses((status = 200, description = "A page of players.", body = LeaderPage)),
)]
#[get("/v1/rulesets/{ruleset}/leaderboard")]
pub async fn get_leaderboard(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Leader>>> {
    let ListQuery(_, paging) = query?;
    let ruleset = request.match_info().query("ruleset");
    let board = context.service.ratings.leaderboard(ruleset, caller.0).await?;
    Ok(web::Json(paging.of(board, |it| it.player)?))
}

/// Read what a game did to its players' ratings
#[utoipa::path(
    tag = "ratings",
    security((), ("token" = [])),
    params(GamePath, LinkQuery),
    responses((status = 200, description = "Each seat's rating before and after.", body = RatingChanges)),
)]
#[get("/v1/games/{id}/ratings")]
pub async fn get_rating_changes(
    context: Ctx,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
) -> Result<web::Json<RatingChanges>> {
    let visitor = Visitor { player: caller.0, invite: None, link: query?.0.link };
    Ok(web::Json(context.service.ratings.changes_in(id?.0, &visitor).await?))
}
