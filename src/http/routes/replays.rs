//! Replays and receipts.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, get, post, web};
use fupan_engine::Language;
use fupan_record::{CheckResult, LARGEST_REPLAY, Receipt, Replay, Report};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;

use super::games::created;
use super::{GamePath, LinkQuery};
use crate::http::auth::{Anybody, Caller};
use crate::http::input::{GameId, Query, uploaded_file};
use crate::http::{Ctx, chinese, download, negotiate};
use crate::service::games::{Game, Visitor};
use crate::service::{Code, Result};

/// What a download counts as at least, which bounds how many may be under way.
const LEAST_DOWNLOAD: usize = 1 << 20;

impl LinkQuery {
    fn shown_by(self, caller: &Anybody) -> Visitor {
        Visitor { player: caller.0, invite: None, link: self.link }
    }
}

/// Export a replay
///
/// The signed file, seed and all, once the game is over; before that, 409 `game_running`. With
/// `Accept: text/plain` it is a transcript, in English or Chinese by `Accept-Language`.
#[utoipa::path(
    tag = "replays",
    security((), ("token" = [])),
    params(GamePath, LinkQuery),
    responses((status = 200, description = "The replay.", content((Replay = "application/json"), (String = "text/plain")))),
)]
#[get("/v1/games/{id}/replay")]
pub async fn get_replay(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
) -> Result<HttpResponse> {
    let id = id?.0;
    let language = negotiate::text_language(&request);
    let visitor = query?.0.shown_by(&caller);
    let downloads = &context.limits.downloads;
    let mut room = downloads.take(caller.0, LEAST_DOWNLOAD)?;
    let export = context.service.replays.export(id, &visitor, language).await?;
    downloads.enlarge(&mut room, export.bytes_held.saturating_sub(LEAST_DOWNLOAD))?;
    let body = download::body(export.parts.map(Ok), room);
    Ok(match language {
        Some(language) => negotiate::text(&mut HttpResponse::Ok(), body, language),
        None => HttpResponse::Ok()
            .content_type("application/json")
            .insert_header((header::CONTENT_DISPOSITION, format!("inline; filename=\"{id}.json\"")))
            .body(body),
    })
}

/// Export a replay as one HTML page
///
/// It opens from a disk with no network, plays the game from any seat's view, and checks the replay
/// that it holds. It is refused whenever the replay would be.
#[utoipa::path(
    tag = "replays",
    security((), ("token" = [])),
    params(GamePath, LinkQuery),
    responses((status = 200, description = "The page.", content((String = "text/html")))),
)]
#[get("/v1/games/{id}/replay.html")]
pub async fn get_replay_page(
    context: Ctx,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
) -> Result<HttpResponse> {
    let id = id?.0;
    let visitor = query?.0.shown_by(&caller);
    let downloads = &context.limits.downloads;
    let mut room = downloads.take(caller.0, LEAST_DOWNLOAD)?;
    let page = context.service.replays.page(id, &visitor).await?;
    downloads.enlarge(&mut room, page.len().saturating_sub(LEAST_DOWNLOAD))?;
    Ok(download::page(format!("{id}.html"), download::body(stream::iter([Ok(page)]), room)))
}

/// Get a receipt
///
/// The server's signature on where the game stands now. Keep it: `fupan verify --receipt` then
/// exposes a replay whose history was rewritten or cut short, even by the server's operator.
#[utoipa::path(
    tag = "replays",
    security((), ("token" = [])),
    params(GamePath, LinkQuery),
    responses((status = 200, description = "The receipt.", body = Receipt)),
)]
#[get("/v1/games/{id}/receipt")]
pub async fn get_receipt(
    context: Ctx,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
) -> Result<web::Json<Receipt>> {
    Ok(web::Json(context.service.replays.receipt(id?.0, &query?.0.shown_by(&caller)).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct VerifyQuery {
    /// The public key that must have signed the file.
    #[param(pattern = "^[0-9a-fA-F]{64}$")]
    key: Option<String>,
}

/// Verify a replay
///
/// The same report as `fupan verify --json`. Nothing is stored. With `Accept-Language: zh`, the
/// `detail` of a fault is in Chinese.
#[utoipa::path(
    tag = "replays",
    security((), ("token" = [])),
    params(VerifyQuery),
    request_body = Replay,
    responses((status = 200, description = "The report, whether or not the replay is sound.", body = Report)),
)]
#[post("/v1/replays/verify")]
pub async fn verify_replay(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    query: Result<Query<VerifyQuery>>,
    payload: web::Payload,
) -> Result<web::Json<Report>> {
    let key = query?.0.key.map(|key| key.parse()).transpose();
    let key =
        key.map_err(|why| Code::MalformedRequest.because(format!("in the query, key: {why}")))?;
    let (file, _room) = uploaded_file(&request, payload, LARGEST_REPLAY).await?;
    let mut report = context.service.replays.verify(caller.0, file, key).await?;
    if negotiate::language(&request) == Language::Chinese {
        put_faults_in_chinese(&mut report);
    }
    Ok(web::Json(report))
}

fn put_faults_in_chinese(report: &mut Report) {
    for finding in report.findings.iter_mut().filter(|it| it.result != CheckResult::Passed) {
        if let Some(cause) = chinese::cause(&finding.detail) {
            finding.detail = cause;
        }
    }
}

/// Import a replay
///
/// A sound replay from any server becomes a private, read-only game under an id of its own, which
/// counts towards nothing. Importing the same file again gives the same game.
#[utoipa::path(
    tag = "replays",
    security(("token" = [])),
    request_body = Replay,
    responses((status = 201, description = "The imported game.", body = Game)),
)]
#[post("/v1/replays")]
pub async fn import_replay(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    payload: web::Payload,
) -> Result<HttpResponse> {
    let (file, _room) = uploaded_file(&request, payload, LARGEST_REPLAY).await?;
    Ok(created(&context.service.replays.import(caller.0.id, file).await?))
}
