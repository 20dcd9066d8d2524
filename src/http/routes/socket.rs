//! The upgrade to a WebSocket.

use actix_http::ws;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, get, web};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::http::Ctx;
use crate::http::auth::Anybody;
use crate::http::input::Query;
use crate::http::socket::{self, SocketCaller};
use crate::service::{Code, Result};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SocketQuery {
    /// The game that the socket is mostly for, so that a balancer can route by it. It limits nothing.
    #[expect(dead_code, reason = "only a balancer reads it")]
    game: Option<Uuid>,
}

/// Open a socket
///
/// A WebSocket that carries your moves, the games and tournaments that you follow, and your notices. Each
/// message is one text frame of JSON: a `SocketRequest` from you, or a `SocketMessage` from the server. A
/// browser cannot send a token with the upgrade, so it sends `authenticate` first.
#[utoipa::path(
    tag = "streams",
    security((), ("token" = [])),
    params(SocketQuery),
    responses((status = 101, description = "The socket is open.")),
)]
#[get("/v1/socket")]
pub async fn open_socket(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    query: Result<Query<SocketQuery>>,
    incoming: web::Payload,
) -> Result<HttpResponse> {
    query?;
    let mut accepted = match ws::handshake(request.head()) {
        Ok(accepted) => accepted,
        Err(why) => return Ok(no_handshake(why)),
    };
    socket::require_allowed_origin(&request)?;
    let caller = SocketCaller::new(&request, caller.0)?;
    let outgoing = socket::start(context, caller, incoming.into_inner());
    Ok(HttpResponse::from(accepted.finish().set_body(outgoing)).map_into_boxed_body())
}

fn no_handshake(why: ws::HandshakeError) -> HttpResponse {
    let mut refusal = HttpResponse::from_error(Code::MalformedRequest.because(format!(
        "this route is a WebSocket, and any proxy must pass `Upgrade` and `Connection` on: {why}"
    )));
    refusal.headers_mut().insert(header::SEC_WEBSOCKET_VERSION, HeaderValue::from_static("13"));
    refusal
}
