//! What settles a protest: the audit, receipts and the archive.

use actix_web::http::header::ContentDisposition;
use actix_web::{HttpRequest, HttpResponse, get, post, web};
use fupan_record::{LogReceipt, Receipt};

use super::TournamentPath;
use crate::http::input::{path_id, uploaded_file};
use crate::http::{Ctx, download};
use crate::service::Result;
use crate::service::tournaments::{
    Audit, GameAudit, LogReceiptCheck, ReceiptCheck, TournamentReader,
};

/// What an archive counts as while it is sent. It holds the log, and one replay at a time.
const ARCHIVE_DOWNLOAD: usize = 4 << 20;
const LARGEST_RECEIPT: usize = 16 << 10;

/// Count the dice, think times and interventions
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The figures of the finished games.", body = Audit)),
)]
#[get("/v1/tournaments/{id}/audit")]
pub async fn get_audit(reader: TournamentReader) -> Result<web::Json<Audit>> {
    Ok(web::Json(reader.audit().await?))
}

/// Audit one game
///
/// It tells an automatic pass from a person's. It is a 409 until the game is over, and with it any other
/// game of its deal.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])),
    params(TournamentPath, ("game_id" = Uuid, Path, description = "One of its games.")),
    responses((status = 200, description = "The game's figures.", body = GameAudit)),
)]
#[get("/v1/tournaments/{id}/audit/games/{game_id}")]
pub async fn get_game_audit(
    reader: TournamentReader,
    request: HttpRequest,
) -> Result<web::Json<GameAudit>> {
    Ok(web::Json(reader.audit_game(path_id(&request, "game_id")?).await?))
}

/// Get a receipt for the log
///
/// The server's signature on the tournament's log so far. Keep it to hold the archive to.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The receipt.", body = LogReceipt)),
)]
#[get("/v1/tournaments/{id}/receipt")]
pub async fn get_tournament_receipt(reader: TournamentReader) -> Result<web::Json<LogReceipt>> {
    Ok(web::Json(reader.log_receipt().await?))
}

/// Check a receipt for the log
///
/// Nothing is stored.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    request_body = LogReceipt,
    responses((status = 200, description = "What it shows.", body = LogReceiptCheck)),
)]
#[post("/v1/tournaments/{id}/log/receipts/verify")]
pub async fn verify_tournament_receipt(
    reader: TournamentReader,
    request: HttpRequest,
    payload: web::Payload,
) -> Result<web::Json<LogReceiptCheck>> {
    let (file, _room) = uploaded_file(&request, payload, LARGEST_RECEIPT).await?;
    Ok(web::Json(reader.check_log_receipt(&file).await?))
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

/// Export the archive as one HTML page
///
/// It opens from a disk with no network, plays the games, and checks the archive that it holds. It is
/// refused whenever the archive would be, and with 409 `limit_reached` if the games have over 500,000
/// entries in all.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath),
    responses((status = 200, description = "The page.", content((String = "text/html")))),
)]
#[get("/v1/tournaments/{id}/archive.html")]
pub async fn get_archive_page(context: Ctx, reader: TournamentReader) -> Result<HttpResponse> {
    let room = context.limits.downloads.take(reader.caller(), ARCHIVE_DOWNLOAD)?;
    Ok(download::page("archive.html", download::body(reader.archive_page().await?, room)))
}
