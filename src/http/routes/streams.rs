//! Server-Sent Events.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, get, post, web};
use fupan_engine::Viewer;
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::GamePath;
use crate::http::Ctx;
use crate::http::auth::{Anybody, Caller, bearer_token};
use crate::http::input::{Body, GameId, Query};
use crate::http::quotas::Reservation;
use crate::service::accounts::{Credential, Ticket};
use crate::service::games::{StreamEntry, Update};
use crate::service::{Code, PlayerNotice, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewTicket {
    /// The game whose stream it opens. Leave it out for the stream of notices.
    game: Option<Uuid>,
}

/// Get a ticket for a stream
///
/// A browser's `EventSource` cannot send a token. A ticket goes in the URL instead: it opens one
/// stream as you, any number of times for an hour, and can do nothing else.
#[utoipa::path(
    tag = "streams",
    security(("token" = [])),
    request_body = Option<NewTicket>,
    responses((status = 201, description = "The ticket.", body = Ticket)),
)]
#[post("/v1/tickets")]
pub async fn create_ticket(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewTicket>>,
) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(
        context
            .service
            .streams
            .issue_ticket(bearer_token(&request)?, caller.0.id, body?.0.game)
            .await?,
    ))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct StreamQuery {
    /// By default your seat (of several, the first that is awaited), else `public`.
    #[serde(rename = "as")]
    viewer: Option<Viewer>,
    /// Start after this entry. By default, start with entry 0.
    after: Option<u32>,
    /// Instead of a token.
    ticket: Option<String>,
    /// A viewing link.
    link: Option<String>,
    /// The most seconds of silence before a comment is sent: 1 to 15, which is the default.
    heartbeat: Option<u32>,
}

/// Follow a game
///
/// Server-Sent Events: one for each entry, with `id` equal to `seq` and a `StreamEntry` as `data`.
/// The stream ends after the game's last entry, and reconnecting then gets 204.
#[utoipa::path(
    tag = "streams",
    security((), ("token" = [])),
    params(GamePath, StreamQuery, ("Last-Event-ID" = Option<String>, Header, nullable = false,
        description = "Resume after this entry. It overrides `after`.")),
    responses(
        (status = 200, description = "The stream.", body = StreamEntry, content_type = "text/event-stream"),
        (status = 204, description = "You have had every entry: the game is over, or the rest is under embargo."),
    ),
)]
#[get("/v1/games/{id}/stream")]
pub async fn stream_game(
    context: Ctx,
    request: HttpRequest,
    _caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<StreamQuery>>,
) -> Result<HttpResponse> {
    let StreamQuery { viewer, after, ticket, link, heartbeat } = query?.0;
    let heartbeat = heartbeat.map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.into()));
    let after = last_event_id(&request)?.or(after);
    Ok(
        match context
            .service
            .streams
            .follow(id?.0, credential(&request, ticket), link, viewer, after)
            .await?
        {
            Some(game_stream) => events(
                context.limits.admit_stream(game_stream.player())?,
                game_stream.with_heartbeat_every(heartbeat).into_updates(),
            ),
            None => HttpResponse::NoContent().finish(),
        },
    )
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct NoticesQuery {
    /// Instead of a token.
    ticket: Option<String>,
}

/// Follow all my games
///
/// Server-Sent Events, each a `PlayerNotice`: first every game that is waiting for you now, and
/// then each new prompt, invitation, match, round or ending. `game_over`, `round_started` and `matched` are
/// events of those names, which an `EventSource` gives to `addEventListener` and not to `onmessage`.
#[utoipa::path(
    tag = "streams",
    security((), ("token" = [])),
    params(NoticesQuery),
    responses((status = 200, description = "The stream.", body = PlayerNotice, content_type = "text/event-stream")),
)]
#[get("/v1/notices")]
pub async fn stream_notices(
    context: Ctx,
    request: HttpRequest,
    _caller: Anybody,
    query: Result<Query<NoticesQuery>>,
) -> Result<HttpResponse> {
    let notices = context.service.streams.listen(credential(&request, query?.0.ticket)).await?;
    Ok(events(
        context.limits.admit_stream(Some(notices.player()))?,
        stream::unfold(notices, async |mut it| Some((it.next().await?, it))),
    ))
}

fn credential(request: &HttpRequest, ticket: Option<String>) -> Credential {
    let token =
        || bearer_token(request).map_or(Credential::None, |token| Credential::Token(token.into()));
    ticket.map_or_else(token, Credential::Ticket)
}

fn last_event_id(request: &HttpRequest) -> Result<Option<u32>> {
    let read = |value: &header::HeaderValue| value.to_str().ok()?.trim().parse().ok();
    let given = request.headers().get("last-event-id").filter(|value| !value.is_empty());
    given
        .map(|value| {
            read(value).ok_or_else(|| {
                Code::MalformedRequest.because("`Last-Event-ID` must be the `seq` of an entry")
            })
        })
        .transpose()
}

pub(super) fn events(
    reservation: Reservation,
    updates: impl Stream<Item = Update> + 'static,
) -> HttpResponse {
    let frames = updates.map(|update| match update {
        Update::Message(Some(seq), json) => format!("id: {seq}\ndata: {json}\n\n"),
        Update::Message(None, json) => format!("data: {json}\n\n"),
        Update::Named(name, json) => format!("event: {name}\ndata: {json}\n\n"),
        Update::Heartbeat => ":\n\n".into(),
    });
    let body = stream::iter(["retry: 1000\n\n".to_owned()]).chain(frames);
    HttpResponse::Ok()
        .content_type("text/event-stream")
        // Asks nginx and the like not to hold events back.
        .insert_header(("x-accel-buffering", "no"))
        .streaming(body.map(move |frame| {
            let _held_while_the_stream_lasts = &reservation;
            Ok::<_, Infallible>(web::Bytes::from(frame))
        }))
}
