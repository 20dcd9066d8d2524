//! gzip, for the replies where it is both worth the time and safe.

use actix_http::encoding::Encoder;
use actix_web::body::{BodySize, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest};

/// A shorter reply fits in one packet as it is.
const SHORTEST: u64 = 1400;

/// Not `text/event-stream`: each open stream would hold a compressor of some hundreds of kilobytes.
const MEDIA_TYPES: [&str; 9] = [
    "application/javascript",
    "application/json",
    "application/jsonl",
    "image/svg+xml",
    "text/css",
    "text/csv",
    "text/html",
    "text/javascript",
    "text/plain",
];

/// These can show the holder of a token an invite, a sign-in code or a hand of cards, beside names that
/// other people choose. A name that repeats part of the secret would shorten the compressed reply, and
/// even TLS shows a reply's length (the BREACH attack).
const ROUTES_WITH_SECRETS: [&str; 7] = [
    "/v1/games/{id}",
    "/v1/games/{id}/links",
    "/v1/games/{id}/puzzles/{seq}",
    "/v1/classes/{id}/cards",
    "/v1/classes/{id}/puzzles/{puzzle_id}",
    "/v1/tournaments/{id}",
    "/v1/tournaments/{id}/cards",
];

/// actix's own `Compress` takes every reply, however short, and refuses some requests in plain text.
pub async fn compress(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let mut response = next.call(request).await?.map_into_boxed_body();
    if !may_be_compressed(&response) {
        return Ok(response);
    }
    if response.status() == StatusCode::OK && accepts_gzip(response.request()) {
        let gzip =
            |head: &mut _, body| Encoder::response(ContentEncoding::Gzip, head, body).boxed();
        return Ok(response.map_body(gzip));
    }
    // The encoder says this of what it compresses.
    response.headers_mut().append(header::VARY, HeaderValue::from_static("accept-encoding"));
    Ok(response)
}

/// Only reads are. A write's reply may hold a new token, and a move's must not wait.
fn may_be_compressed(response: &ServiceResponse) -> bool {
    let request = response.request();
    let is_worth_it = match response.status() {
        StatusCode::OK => is_long_text(response),
        // It has the headers of the reply that it stands for.
        StatusCode::NOT_MODIFIED => true,
        _ => false,
    };
    request.method() == Method::GET && is_worth_it && !may_get_secrets(request)
}

fn is_long_text(response: &ServiceResponse) -> bool {
    let is_long = match response.response().body().size() {
        BodySize::None => false,
        BodySize::Sized(bytes) => bytes >= SHORTEST,
        BodySize::Stream => true,
    };
    let content_type = response.headers().get(header::CONTENT_TYPE);
    let media_type = content_type.and_then(|it| it.to_str().ok()?.split(';').next());
    is_long && media_type.is_some_and(|it| MEDIA_TYPES.contains(&it))
}

fn may_get_secrets(request: &HttpRequest) -> bool {
    request.headers().contains_key(header::AUTHORIZATION)
        && request.match_pattern().is_some_and(|route| ROUTES_WITH_SECRETS.contains(&&*route))
}

fn accepts_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|it| it.negotiate(offered.iter())) == Some(Encoding::gzip())
}
