//! What every reply gets on its way out: its headers, its language, an id, a line in the log and a count.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;

use super::input::context;
use super::{head, problem};
use crate::service::{Code, Error};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// They are never taken from the caller, who could put anything in the log.
pub struct RequestIds {
    /// Secret, so that an id does not tell how many requests other people have made.
    scramble: std::hash::RandomState,
    issued: AtomicU64,
}

impl RequestIds {
    pub fn new() -> Self {
        Self { scramble: Default::default(), issued: AtomicU64::new(0) }
    }

    fn next(&self) -> String {
        let number = self.issued.fetch_add(1, Ordering::Relaxed);
        format!("{:016x}", std::hash::BuildHasher::hash_one(&self.scramble, number))
    }
}

pub async fn observe(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let began = Instant::now();
    head::route_as_get(&mut request);
    let response = explain_refused_preflight(next.call(request).await?.map_into_boxed_body());
    let mut response = problem::in_callers_language(response);
    let (context, took) = (context(response.request()), began.elapsed());
    let id = context.request_ids.next();
    log(&response, &id, took);
    if let Some(metrics) = &context.metrics {
        metrics.count(method(&response), route(&response), response.status().as_u16(), took);
    }
    let headers = response.headers_mut();
    // A reply may hold one seat's secrets, and users' text must never be sniffed as a page.
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(REQUEST_ID, HeaderValue::try_from(id)?);
    Ok(response)
}

/// Nothing that the caller chose is logged: a URL may hold a ticket, and an error may quote a move.
fn log(response: &ServiceResponse, request_id: &str, took: Duration) {
    let (status, error) =
        (response.status(), response.response().error().and_then(|it| it.as_error::<Error>()));
    macro_rules! at {
        ($level:ident) => {
            tracing::$level!(
                request_id,
                method = method(response),
                route = route(response),
                status = status.as_u16(),
                code = error.and_then(|it| serde_json::json!(it.code).as_str().map(String::from)),
                cause = error.and_then(|it| it.cause.as_ref().map(ToString::to_string)),
                milliseconds = took.as_micros() as f64 / 1000.0,
                "request"
            )
        };
    }
    if status.is_server_error() { at!(warn) } else { at!(debug) }
}

/// The pattern, such as `/v1/games/{id}`.
fn route(response: &ServiceResponse) -> String {
    response.request().match_pattern().unwrap_or_else(|| "other".into())
}

fn method(response: &ServiceResponse) -> &'static str {
    match *response.request().method() {
        Method::GET => "GET",
        Method::POST => "POST",
        Method::PUT => "PUT",
        Method::PATCH => "PATCH",
        Method::DELETE => "DELETE",
        _ => "other",
    }
}

/// The CORS middleware refuses in plain text.
fn explain_refused_preflight(response: ServiceResponse) -> ServiceResponse {
    let refused =
        response.response().error().and_then(|error| error.as_error::<actix_cors::CorsError>());
    match refused.map(|why| format!("{why}; the operator lists origins with --cors-origin")) {
        Some(why) => response.error_response(Code::Forbidden.because(why)),
        None => response,
    }
}
