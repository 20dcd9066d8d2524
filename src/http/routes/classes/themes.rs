//! A class's mistakes, by theme and one by one.

use actix_web::{HttpRequest, get, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::ClassPath;
use crate::http::input::ListQuery;
use crate::http::negotiate;
use crate::http::pages::{Paging, page_schema};
use crate::service::classes::{Member, MistakeFilter, PupilMistake, Theme, Themes};
use crate::service::{Page, Result};

page_schema!(PupilMistakePage, PupilMistake);

/// Part of a list.
#[derive(Serialize, ToSchema)]
struct ClassThemePage {
    items: Vec<Theme>,
    /// Send this as `after` for the next part. Null at the end.
    #[schema(required)]
    next: Option<String>,
    /// How many games that are over have no full analysis yet. Until it is 0, the items may change.
    pending: usize,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ThemesQuery {
    pupil: Option<Uuid>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct MistakesQuery {
    pupil: Option<Uuid>,
    /// A theme's key.
    theme: Option<String>,
}

/// List the themes of the class's mistakes
///
/// Costliest first, over its assignments and its teachers' tournaments. A pupil gets only their own, and
/// nothing from a game under embargo. Names follow `Accept-Language`. Asking starts any missing analysis.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, ThemesQuery, Paging),
    responses((status = 200, description = "A page of them.", body = ClassThemePage)),
)]
#[get("/v1/classes/{id}/themes")]
pub async fn list_themes(
    member: Member,
    request: HttpRequest,
    query: Result<ListQuery<ThemesQuery>>,
) -> Result<web::Json<ClassThemePage>> {
    let ListQuery(ThemesQuery { pupil }, paging) = query?;
    let Themes { themes, pending } = member.themes(pupil, negotiate::language(&request)).await?;
    let Page { items, next } = paging.of(Page::whole(themes), |it| it.theme.clone())?;
    Ok(web::Json(ClassThemePage { items, next, pending }))
}

/// List the class's mistakes
///
/// Weightiest first. Each is a puzzle, at `/v1/games/{game}/puzzles/{seq}`. A pupil gets only their own,
/// and nothing from a game under embargo. Names follow `Accept-Language`.
#[utoipa::path(
    tag = "classes", security(("token" = [])), params(ClassPath, MistakesQuery, Paging),
    responses((status = 200, description = "A page of them.", body = PupilMistakePage)),
)]
#[get("/v1/classes/{id}/mistakes")]
pub async fn list_mistakes(
    member: Member,
    request: HttpRequest,
    query: Result<ListQuery<MistakesQuery>>,
) -> Result<web::Json<Page<PupilMistake>>> {
    let ListQuery(MistakesQuery { pupil, theme }, Paging { after, limit }) = query?;
    let language = negotiate::language(&request);
    Ok(web::Json(member.mistakes(MistakeFilter { pupil, theme }, after, limit, language).await?))
}
