//! What anybody may read.

use actix_web::http::header::{ContentDisposition, ContentType};
use actix_web::{HttpRequest, HttpResponse, get, post, web};
use fupan_record::Receipt;
use fupan_record::tournament::LogEntry;
use futures_util::stream;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::TournamentPath;
use crate::http::auth::{Anybody, Caller};
use crate::http::input::{ListQuery, Query, path_id, uploaded_file};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::streams::events;
use crate::http::spreadsheet::SheetQuery;
use crate::http::{Ctx, download, negotiate};
use crate::service::tournaments::{
    Audit, RankedEntrant, ReceiptCheck, Tournament, TournamentGame, TournamentGameFilter,
    TournamentMessage, TournamentReader, TournamentSummary, standings_sheet,
};
use crate::service::{Page, Result};

page_schema!(TournamentPage, TournamentSummary);
page_schema!(TournamentGamePage, TournamentGame);
page_schema!(StandingPage, RankedEntrant);
page_schema!(TournamentEntryPage, LogEntry, u32);

/// What an archive counts as while it is sent. It holds the log, and one replay at a time.
const ARCHIVE_DOWNLOAD: usize = 4 << 20;
const LARGEST_RECEIPT: usize = 16 << 10;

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
struct GamesQuery {
    game: Option<Uuid>,
    round: Option<u32>,
    entrant: Option<Uuid>,
    /// An outcome's `reason`, such as `timeout`.
    ending: Option<String>,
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
/// Anybody who has its id may.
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
    let messages = context.service.tournament_streams.follow(id, with_games).await?;
    Ok(events(reservation, stream::unfold(messages, async |mut it| Some((it.next().await?, it)))))
}

/// Find a tournament's games
///
/// With `round`, it is the live board.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath, GamesQuery, Paging),
    responses((status = 200, description = "A page of games.", body = TournamentGamePage)),
)]
#[get("/v1/tournaments/{id}/games")]
pub async fn list_tournament_games(
    reader: TournamentReader,
    query: Result<ListQuery<GamesQuery>>,
) -> Result<web::Json<Page<TournamentGame>>> {
    let ListQuery(GamesQuery { game, round, entrant, ending }, paging) = query?;
    let filter = TournamentGameFilter { game, round, entrant, ending };
    Ok(web::Json(reader.find_games(&filter, paging.cursor()?, paging.limit).await?))
}

/// Read the standings
///
/// With each tie-break's terms.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath, SheetQuery, Paging),
    responses((status = 200, description = "Best first.", content(
        (StandingPage = "application/json"), (String = "text/csv"),
        (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))),
)]
#[get("/v1/tournaments/{id}/standings")]
pub async fn list_standings(
    reader: TournamentReader,
    request: HttpRequest,
    query: Result<ListQuery<SheetQuery>>,
) -> Result<HttpResponse> {
    let ListQuery(filter, paging) = query?;
    let (format, standings) = (filter.format, Page::whole(reader.standings()));
    Ok(match format {
        Some(format) => format.attachment(
            "standings",
            &standings_sheet(standings.items, negotiate::language(&request)),
        ),
        None => HttpResponse::Ok().json(paging.of(standings, |it| it.entrant)?),
    })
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

/// Count the dice, think times and interventions
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The figures of the finished games.", body = Audit)),
)]
#[get("/v1/tournaments/{id}/audit")]
pub async fn get_audit(reader: TournamentReader) -> Result<web::Json<Audit>> {
    Ok(web::Json(reader.audit().await?))
}

/// Check a player's receipt
///
/// Nothing is stored.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    request_body = Receipt,
    responses((status = 200, description = "What it shows.", body = ReceiptCheck)),
)]
#[post("/v1/tournaments/{id}/receipts/verify")]
pub async fn verify_receipt(
    reader: TournamentReader,
    request: HttpRequest,
    payload: web::Payload,
) -> Result<web::Json<ReceiptCheck>> {
    let (file, _room) = uploaded_file(&request, payload, LARGEST_RECEIPT).await?;
    Ok(web::Json(reader.check_receipt(&file).await?))
}

/// Export the archive
///
/// JSON Lines: the log, every replay and a signed last line. While a game is going on it is a 409.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The archive.", content((String = "application/jsonl")))),
)]
#[get("/v1/tournaments/{id}/archive")]
pub async fn get_archive(context: Ctx, reader: TournamentReader) -> Result<HttpResponse> {
    let room = context.limits.downloads.take(reader.caller(), ARCHIVE_DOWNLOAD)?;
    let lines = reader.archive().await?;
    Ok(HttpResponse::Ok()
        .content_type("application/jsonl")
        .insert_header(ContentDisposition::attachment("archive.jsonl"))
        .body(download::body(lines, room)))
}
