//! Reports, unlisting, and the log of administrators' acts.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, put, web};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::input::{Body, ListQuery, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::Nothing;
use crate::service::moderation::{Administrator, ModerationEntry, Report, Verdict};
use crate::service::{Page, Result};

page_schema!(PlayerReportPage, Report);
page_schema!(ModerationEntryPage, ModerationEntry);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReportQuery {
    /// Only those that are open, or only those that are closed.
    open: Option<bool>,
}

/// List reports
///
/// Newest first.
#[utoipa::path(
    tag = "admin", security(("token" = [])), params(ReportQuery, Paging),
    responses((status = 200, description = "A page of them.", body = PlayerReportPage)),
)]
#[get("/v1/admin/reports")]
pub async fn list_reports(
    administrator: Administrator,
    query: Result<ListQuery<ReportQuery>>,
) -> Result<web::Json<Page<Report>>> {
    let ListQuery(ReportQuery { open }, paging) = query?;
    Ok(web::Json(administrator.reports(open, paging.cursor()?, paging.limit).await?))
}

/// Close a report
///
/// The first verdict stands.
#[utoipa::path(
    tag = "admin", security(("token" = [])), request_body = Verdict,
    params(("report_id" = Uuid, Path, description = "The report.")),
    responses((status = 200, description = "The report.", body = Report)),
)]
#[post("/v1/admin/reports/{report_id}/close")]
pub async fn close_report(
    administrator: Administrator,
    request: HttpRequest,
    body: Result<Body<Verdict>>,
) -> Result<web::Json<Report>> {
    Ok(web::Json(administrator.close_report(path_id(&request, "report_id")?, body?.0).await?))
}

/// Unlist a game or a tournament
///
/// A game becomes private. A tournament is then found only by its organisers and entrants, and takes nobody new.
#[utoipa::path(
    tag = "admin", security(("token" = [])),
    params(("subject_id" = Uuid, Path, description = "The game or the tournament.")),
    responses((status = 204, description = "It is unlisted.")),
)]
#[put("/v1/admin/unlisted/{subject_id}")]
pub async fn unlist(
    administrator: Administrator,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<HttpResponse> {
    body?;
    administrator.set_unlisted(path_id(&request, "subject_id")?, true).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// List a game or a tournament again
#[utoipa::path(
    tag = "admin", security(("token" = [])),
    params(("subject_id" = Uuid, Path, description = "The game or the tournament.")),
    responses((status = 204, description = "It is as it was before.")),
)]
#[delete("/v1/admin/unlisted/{subject_id}")]
pub async fn relist(administrator: Administrator, request: HttpRequest) -> Result<HttpResponse> {
    administrator.set_unlisted(path_id(&request, "subject_id")?, false).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Read the log of administrators' acts
///
/// Newest first. Names are as they are now.
#[utoipa::path(
    tag = "admin", security(("token" = [])),
    params(Paging), responses((status = 200, description = "A page of acts.", body = ModerationEntryPage)),
)]
#[get("/v1/admin/log")]
pub async fn list_moderation_log(
    administrator: Administrator,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<ModerationEntry>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(administrator.log(paging.cursor()?, paging.limit).await?))
}
