//! What anybody may read.

use actix_web::http::header::ContentDisposition;
use actix_web::{HttpRequest, HttpResponse, get, post, web};
use fupan_record::Receipt;
use fupan_record::tournament::LogEntry;
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::TournamentPath;
use crate::http::auth::Caller;
use crate::http::input::{ListQuery, Query, uploaded_file};
use crate::http::pages::{Paging, page_schema};
use crate::http::spreadsheet::SheetQuery;
use crate::http::{Ctx, download, negotiate};
use crate::service::tournaments::{
    Audit, RankedEntrant, ReceiptCheck, Tournament, TournamentGame, TournamentGameFilter,
    TournamentReader, TournamentSummary, standings_sheet,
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
pub async fn get_tournament(reader: TournamentReader) -> Result<web::Json<Tournament>> {
    Ok(web::Json(reader.tournament().await?))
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
    let (format, standings) = (filter.format, reader.standings().await?);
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
