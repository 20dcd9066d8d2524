//! What anybody may read of a tournament as it goes.

use actix_web::http::header::ContentType;
use actix_web::{HttpRequest, HttpResponse, get, web};
use fupan_record::tournament::LogEntry;
use futures_util::stream;
use serde::Deserialize;
use utoipa::IntoParams;

use super::TournamentPath;
use crate::http::Ctx;
use crate::http::auth::{Anybody, Caller};
use crate::http::input::{ListQuery, Query, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::streams::events;
use crate::service::tournaments::{
    Tournament, TournamentMessage, TournamentReader, TournamentSummary,
};
use crate::service::{Page, Result};

page_schema!(TournamentPage, TournamentSummary);
page_schema!(TournamentEntryPage, LogEntry, u32);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct LogQuery {
    /// Start after this entry.
    after: Option<u32>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct StreamQuery {
    /// Follow the current round's games too, move by move.
    games: Option<bool>,
}

/// List my tournaments
///
/// Those that you organise or have entered, newest first.
#[utoipa::path(
    tag = "tournaments", security(("token" = [])),
    params(Paging), responses((status = 200, description = "A page of them.", body = TournamentPage)),
)]
#[get("/v1/tournaments")]
pub async fn list_tournaments(
    context: Ctx,
    caller: Caller,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<TournamentSummary>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(paging.of(context.service.tournaments.list(caller.0.id).await?, |it| it.id)?))
}

/// Read a tournament
///
/// Anybody who has its id may, unless an administrator has unlisted it.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The tournament.", body = Tournament)),
)]
#[get("/v1/tournaments/{id}")]
pub async fn get_tournament(reader: TournamentReader) -> HttpResponse {
    let json = web::Bytes::from_owner(reader.tournament_json());
    HttpResponse::Ok().content_type(ContentType::json()).body(json)
}

/// Follow a tournament
///
/// Server-Sent Events, each a `TournamentMessage`: a snapshot, and then what has changed, at most
/// twice a second. It is the same for everybody. On reconnecting, it begins with a snapshot again.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath, StreamQuery),
    responses((status = 200, description = "The stream.", body = TournamentMessage, content_type = "text/event-stream")),
)]
#[get("/v1/tournaments/{id}/stream")]
pub async fn stream_tournament(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    query: Result<Query<StreamQuery>>,
) -> Result<HttpResponse> {
    let with_games = query?.0.games.unwrap_or(false);
    let reservation = context.limits.admit_stream(caller.0)?;
    let id = path_id(&request, "id")?;
    let messages = context.service.tournament_streams.follow(id, caller.0, with_games).await?;
    Ok(events(reservation, stream::unfold(messages, async |mut it| Some((it.next().await?, it)))))
}

/// Read a tournament's log
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath, LogQuery),
    responses((status = 200, description = "A page of entries.", body = TournamentEntryPage)),
)]
#[get("/v1/tournaments/{id}/log")]
pub async fn list_tournament_log(
    reader: TournamentReader,
    query: Result<Query<LogQuery>>,
) -> Result<web::Json<Page<LogEntry, u32>>> {
    let LogQuery { after, limit } = query?.0;
    Ok(web::Json(reader.log(after, limit)?))
}
