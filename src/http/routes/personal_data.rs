//! Exporting and deleting one's own account.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, delete, get};
use fupan_record::Replay;
use utoipa::ToSchema;

use crate::http::auth::{CallerEvenIfBanned, bearer_token};
use crate::http::{Ctx, download};
use crate::service::Result;
use crate::service::games::GameSummary;
use crate::service::personal_data::ExportedAccount;

/// What an export counts as, among a player's downloads. It holds one game at a time.
const BYTES_HELD: usize = 16 << 20;

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes a file that is made as it is sent")]
struct DataExport {
    account: ExportedAccount,
    /// Your games and then your imported replays, each newest first.
    games: Vec<ExportedGame>,
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes a file that is made as it is sent")]
struct ExportedGame {
    summary: GameSummary,
    /// Left out if the game is not over, is under embargo or is damaged.
    #[schema(nullable = false)]
    replay: Option<Replay<'static>>,
}

/// Export my data
///
/// Your account, devices, programs, classes, comments, tournaments and games, with each replay that you
/// may have. It holds no token, password or card.
#[utoipa::path(
    tag = "players", security(("token" = [])),
    responses((status = 200, description = "One file.", body = DataExport)),
)]
#[get("/v1/players/me/export")]
pub async fn export_me(
    context: Ctx,
    request: HttpRequest,
    caller: CallerEvenIfBanned,
) -> Result<HttpResponse> {
    let room = context.limits.downloads.take(Some(caller.0.id), BYTES_HELD)?;
    let parts = context.service.personal_data.export(&caller.0, bearer_token(&request)?).await?;
    Ok(HttpResponse::Ok()
        .content_type("application/json")
        .insert_header((header::CONTENT_DISPOSITION, "attachment; filename=\"fupan-data.json\""))
        .body(download::body(parts, room)))
}

/// Delete my account
///
/// It cannot be undone. Your games stay with no name, and those in play are resigned. Your programs and
/// comments go too. A class that has no other teacher is deleted, with its pupils. A tournament that you
/// are the chief of, and that is not over, passes to a co-organiser, or else is closed, or deleted if it
/// has not begun. A pupil is refused, since their teacher erases them.
///
/// If no reply comes, send it again: a 401 then means that it is done.
#[utoipa::path(
    tag = "players", security(("token" = [])),
    responses((status = 204, description = "The account is gone.")),
)]
#[delete("/v1/players/me")]
pub async fn delete_me(
    context: Ctx,
    request: HttpRequest,
    caller: CallerEvenIfBanned,
) -> Result<HttpResponse> {
    context.service.personal_data.delete(&caller.0, bearer_token(&request)?).await?;
    Ok(HttpResponse::NoContent().finish())
}
