//! Creating, listing and reading games.

use std::time::Duration;

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use fupan_engine::{Viewer, json};
use fupan_record::{Event, Status};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::{GamePath, IdempotencyKey, created_at};
use crate::http::auth::{Anybody, Caller, bearer_token};
use crate::http::conditional::unless_known;
use crate::http::input::{Body, GameId, Query, idempotency_key};
use crate::http::pages::page_schema;
use crate::http::{Ctx, negotiate};
use crate::service::games::{Game, GameSummary, NewGame, Visitor};
use crate::service::{Page, Result};
use crate::store::GameFilter;

page_schema!(GamePage, GameSummary);
page_schema!(EventPage, Event, u32);

/// Create a game
///
/// Play starts as soon as every seat is taken and, with `ready_check`, confirmed.
#[utoipa::path(
    tag = "games",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = NewGame,
    responses((status = 201, description = "The new game.", body = Game)),
)]
#[post("/v1/games")]
pub async fn create_game(
    context: Ctx,
    request: HttpRequest,
    caller: Result<Caller>,
    body: Result<Body<NewGame>>,
) -> Result<HttpResponse> {
    Ok(created(
        &context.service.games.create(&caller?.0, body?.0, idempotency_key(&request)?).await?,
    ))
}

pub fn created(game: &Game) -> HttpResponse {
    created_at(format!("/v1/games/{}", game.id), game)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ListQuery {
    #[param(inline)]
    status: Option<Status>,
    ruleset: Option<String>,
    /// Only games that are, or are not, waiting for a move of yours.
    my_turn: Option<bool>,
    /// True leaves out the games that are over.
    #[serde(default)]
    unfinished: bool,
    /// True leaves out the games in which you neither hold a seat nor are invited to one.
    #[serde(default)]
    seated: bool,
    /// Only games in which both you and this player hold a seat, or are invited to one.
    opponent: Option<Uuid>,
    /// List your imported replays instead of your games.
    imported: Option<bool>,
    /// The `next` of the page before.
    after: Option<Uuid>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u32>,
}

/// List my games
///
/// Those that you created, sit in, referee or are invited to, newest first.
#[utoipa::path(
    tag = "games",
    security(("token" = [])),
    params(ListQuery),
    responses((status = 200, description = "A page of games.", body = GamePage)),
)]
#[get("/v1/games")]
pub async fn list_games(
    context: Ctx,
    caller: Caller,
    query: Result<Query<ListQuery>>,
) -> Result<web::Json<Page<GameSummary>>> {
    let ListQuery {
        status,
        ruleset,
        my_turn,
        unfinished,
        seated,
        opponent,
        imported,
        after,
        limit,
    } = query?.0;
    let filter = GameFilter {
        status,
        ruleset,
        my_turn,
        only_unfinished: unfinished,
        only_seated: seated,
        opponent,
        imported: imported.unwrap_or(false),
        after,
    };
    Ok(web::Json(context.service.games.list(caller.0.id, &filter, limit).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GameQuery {
    /// By default your seat (of several, the first that is awaited), else `public`.
    #[serde(rename = "as")]
    viewer: Option<Viewer>,
    /// Show the game just after this entry.
    at: Option<u32>,
    /// An invite, which shows a private game while its seat is open.
    invite: Option<String>,
    /// A viewing link.
    link: Option<String>,
}

/// Read a game
///
/// As one viewer sees it. With `Accept: text/plain` it is drawn, in English or Chinese by
/// `Accept-Language`.
#[utoipa::path(
    tag = "games",
    security((), ("token" = [])),
    params(GamePath, GameQuery),
    responses((status = 200, description = "The game.", content((Game = "application/json"), (String = "text/plain"))), (status = 304, description = "It is as it was when it had the ETag in `If-None-Match`.")),
)]
#[get("/v1/games/{id}")]
pub async fn get_game(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<GameQuery>>,
) -> Result<HttpResponse> {
    let GameQuery { viewer, at, invite, link } = query?.0;
    let view = context
        .service
        .games
        .read(id?.0, &Visitor { player: caller.0, invite, link }, viewer, at)
        .await?;
    if let Some(language) = negotiate::text_language(&request) {
        let drawing = view.drawing(language);
        return Ok(unless_known(&request, &drawing, |reply| {
            negotiate::text(reply, drawing.clone(), language)
        }));
    }
    let timeless = json(&view.game());
    Ok(unless_known(&request, timeless.get(), |reply| {
        if view.has_clock() {
            reply.json(view.game_read_at(context.service.clock.now()))
        } else {
            reply.json(&timeless)
        }
    }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct EventsQuery {
    /// By default your seat (of several, the first that is awaited), else `public`.
    #[serde(rename = "as")]
    viewer: Option<Viewer>,
    /// Start after this entry. By default, start with entry 0.
    after: Option<u32>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u32>,
    /// If there is no entry after `after` yet, wait this many seconds for one: 60 at most.
    wait: Option<u32>,
    /// A viewing link.
    link: Option<String>,
}

/// List a game's events
///
/// One for each entry of the log, masked for the viewer.
#[utoipa::path(
    tag = "games",
    security((), ("token" = [])),
    params(GamePath, EventsQuery),
    responses((status = 200, description = "A page of events.", body = EventPage), (status = 304, description = "They are as they were when they had the ETag in `If-None-Match`.")),
)]
#[get("/v1/games/{id}/events")]
pub async fn list_events(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<EventsQuery>>,
) -> Result<HttpResponse> {
    let EventsQuery { viewer, after, limit, wait, link } = query?.0;
    let visitor = Visitor { player: caller.0, invite: None, link };

    let wait = Duration::from_secs(wait.unwrap_or(0).into());
    let room =
        if wait.is_zero() { None } else { Some(context.limits.admit_stream(visitor.player)?) };
    let page =
        json(&context.service.streams.events(id?.0, &visitor, viewer, after, limit, wait).await?);
    if room.is_some() && visitor.player.is_some() {
        // The token may have been revoked during the wait.
        context.service.accounts.authenticate(bearer_token(&request)?).await?;
    }
    Ok(unless_known(&request, page.get(), |reply| reply.json(&page)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct OpenGamesQuery {
    ruleset: Option<String>,
    /// The `next` of the page before.
    after: Option<Uuid>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u32>,
}

/// List public games with open seats
///
/// Newest first. Anybody can `join` one without an invite. Tables with somebody whom you may not meet are left out,
/// and so is a timed game while its creator is away.
#[utoipa::path(
    tag = "games",
    security((), ("token" = [])),
    params(OpenGamesQuery),
    responses((status = 200, description = "A page of games.", body = GamePage)),
)]
#[get("/v1/open-games")]
pub async fn list_open_games(
    context: Ctx,
    caller: Anybody,
    query: Result<Query<OpenGamesQuery>>,
) -> Result<web::Json<Page<GameSummary>>> {
    let OpenGamesQuery { ruleset, after, limit } = query?.0;
    Ok(web::Json(
        context.service.games.list_open(caller.0, ruleset.as_deref(), after, limit).await?,
    ))
}
