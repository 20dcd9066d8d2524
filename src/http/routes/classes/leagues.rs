//! Tournaments' results, under pupils' real names.

use actix_web::{HttpRequest, HttpResponse, get};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::ClassPath;
use crate::http::input::ListQuery;
use crate::http::negotiate;
use crate::http::pages::{Paging, page_schema};
use crate::http::spreadsheet::SheetFormat;
use crate::service::Result;
use crate::service::classes::{League, Teacher, leagues_sheet};

page_schema!(LeaguePage, League);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct LeagueQuery {
    /// Only this tournament.
    league: Option<Uuid>,
    /// By default, a page of JSON. A file has every row.
    #[param(inline)]
    format: Option<SheetFormat>,
}

/// Read the class's results in leagues
///
/// The tournaments that a teacher of the class organises, and that a pupil or a pupil's program is in,
/// newest first. A spreadsheet's headings follow `Accept-Language`.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, LeagueQuery, Paging),
    responses((status = 200, description = "One item for each league, or one row for each pupil in each.", content(
        (LeaguePage = "application/json"), (String = "text/csv"),
        (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))),
)]
#[get("/v1/classes/{id}/leagues")]
pub async fn list_leagues(
    teacher: Teacher,
    request: HttpRequest,
    query: Result<ListQuery<LeagueQuery>>,
) -> Result<HttpResponse> {
    let ListQuery(LeagueQuery { league, format }, paging) = query?;
    let leagues = teacher.leagues(league).await?;
    Ok(match format {
        Some(format) => format
            .attachment("leagues", &leagues_sheet(leagues.items, negotiate::language(&request))),
        None => HttpResponse::Ok().json(paging.of(leagues, |it| it.id)?),
    })
}
