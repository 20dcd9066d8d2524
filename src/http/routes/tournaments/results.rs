//! Games, standings and the crosstable, as pages of JSON or as files.

use actix_web::http::header::{ContentDisposition, ContentType};
use actix_web::{HttpRequest, HttpResponse, get};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::TournamentPath;
use crate::http::input::ListQuery;
use crate::http::negotiate;
use crate::http::pages::{Paging, page_schema};
use crate::http::spreadsheet::SheetFormat;
use crate::service::tournaments::{
    CrosstableLine, RankedEntrant, RankedRows, TournamentGame, TournamentGameFilter,
    TournamentReader,
};
use crate::service::{Code, Result};

page_schema!(TournamentGamePage, TournamentGame);
page_schema!(StandingPage, RankedEntrant);
page_schema!(Crosstable, CrosstableLine);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GamesQuery {
    game: Option<Uuid>,
    round: Option<u32>,
    entrant: Option<Uuid>,
    /// An outcome's `reason`, such as `timeout`.
    ending: Option<String>,
    /// By default, a page of JSON. A file has every row.
    #[param(inline)]
    format: Option<SheetFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct StandingsQuery {
    /// By default, a page of JSON. A file has every row.
    #[param(inline)]
    format: Option<SheetFormat>,
    /// Only this entrant's row.
    entrant: Option<Uuid>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct CrosstableQuery {
    /// By default, a page of JSON. A file has every row.
    #[param(inline)]
    format: Option<CrosstableFormat>,
    /// Only this entrant's row. Not with `trf`.
    entrant: Option<Uuid>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum CrosstableFormat {
    Csv,
    Xlsx,
    Trf,
}

fn rows(entrant: Option<Uuid>, paging: &Paging) -> Result<RankedRows> {
    Ok(RankedRows { entrant, after: paging.cursor()?, limit: paging.limit })
}

/// Find a tournament's games
///
/// With `round`, it is the live board.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath, GamesQuery, Paging),
    responses((status = 200, description = "A page of games.", content(
        (TournamentGamePage = "application/json"), (String = "text/csv"),
        (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))),
)]
#[get("/v1/tournaments/{id}/games")]
pub async fn list_tournament_games(
    reader: TournamentReader,
    request: HttpRequest,
    query: Result<ListQuery<GamesQuery>>,
) -> Result<HttpResponse> {
    let ListQuery(GamesQuery { game, round, entrant, ending, format }, paging) = query?;
    let filter = TournamentGameFilter { game, round, entrant, ending };
    let Some(format) = format else {
        let games = reader.find_games(&filter, paging.cursor()?, paging.limit).await?;
        return Ok(HttpResponse::Ok().json(games));
    };
    let language = negotiate::language(&request);
    let file = reader.make_file(move |it| Ok(format.write(&it.games_sheet(&filter, language)?)));
    Ok(format.send("games", file.await?))
}

/// Read the standings
///
/// With each tie-break's terms.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath, StandingsQuery, Paging),
    responses((status = 200, description = "Best first.", content(
        (StandingPage = "application/json"), (String = "text/csv"),
        (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))),
)]
#[get("/v1/tournaments/{id}/standings")]
pub async fn list_standings(
    reader: TournamentReader,
    request: HttpRequest,
    query: Result<ListQuery<StandingsQuery>>,
) -> Result<HttpResponse> {
    let ListQuery(StandingsQuery { format, entrant }, paging) = query?;
    let Some(format) = format else {
        return Ok(HttpResponse::Ok().json(reader.standings(rows(entrant, &paging)?)?));
    };
    let language = negotiate::language(&request);
    let file = reader.make_file(move |it| Ok(format.write(&it.standings_sheet(entrant, language))));
    Ok(format.send("standings", file.await?))
}

/// Read the crosstable
///
/// Everybody's result in every round. `trf` is FIDE's Tournament Report File, for games between two.
/// It leaves out a round that is being played.
#[utoipa::path(
    tag = "tournaments", security((), ("token" = [])), params(TournamentPath, CrosstableQuery, Paging),
    responses((status = 200, description = "Best first.", content(
        (Crosstable = "application/json"), (String = "text/csv"), (String = "text/plain"),
        (String = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))),
)]
#[get("/v1/tournaments/{id}/crosstable")]
pub async fn get_crosstable(
    reader: TournamentReader,
    request: HttpRequest,
    query: Result<ListQuery<CrosstableQuery>>,
) -> Result<HttpResponse> {
    let ListQuery(CrosstableQuery { format, entrant }, paging) = query?;
    let format = match format {
        None => return Ok(HttpResponse::Ok().json(reader.crosstable(rows(entrant, &paging)?)?)),
        Some(CrosstableFormat::Trf) if entrant.is_some() => {
            return Err(
                Code::MalformedRequest.because("a TRF has everybody, so it takes no `entrant`")
            );
        }
        Some(CrosstableFormat::Trf) => return trf(reader).await,
        Some(CrosstableFormat::Csv) => SheetFormat::Csv,
        Some(CrosstableFormat::Xlsx) => SheetFormat::Xlsx,
    };
    let language = negotiate::language(&request);
    let file =
        reader.make_file(move |it| Ok(format.write(&it.crosstable_sheet(entrant, language))));
    Ok(format.send("crosstable", file.await?))
}

async fn trf(reader: TournamentReader) -> Result<HttpResponse> {
    let file = reader.make_file(|it| Ok(it.trf()?.into())).await?;
    Ok(HttpResponse::Ok()
        .content_type(ContentType::plaintext())
        .insert_header(ContentDisposition::attachment("crosstable.trf"))
        .body(file))
}
