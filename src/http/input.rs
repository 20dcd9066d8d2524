//! Reading requests. These stand in for the framework's extractors, so that every refusal is a
//! problem document that names its cause.

use std::future::{Ready, ready};
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpMessage, HttpRequest, web};
use fupan_record::json;
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::auth::player_if_any;
use super::pages::Paging;
use super::quotas::Reservation;
use super::{Context, Ctx};
use crate::service::{Code, Error, Result};

pub const LARGEST_BODY: usize = 256 << 10;
/// So that a body which trickles in cannot keep its room for ever.
const BODY_TIME: Duration = Duration::from_secs(30);
const UPLOAD_TIME: Duration = Duration::from_secs(300);
const LONGEST_IDEMPOTENCY_KEY: usize = 255;

pub fn context(request: &HttpRequest) -> &Context {
    request.app_data::<Ctx>().expect("the app is built with a context")
}

/// A JSON body. An empty one counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned + 'static> FromRequest for Body<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let bytes = read(&request, payload, LARGEST_BODY, BODY_TIME, |_| Ok(())).await?;
            if !bytes.is_empty() && !request.content_type().eq_ignore_ascii_case("application/json")
            {
                return Err(Code::UnsupportedMediaType
                    .because("the body must be sent as `Content-Type: application/json`"));
            }
            let value = json::read(if bytes.is_empty() { b"{}" } else { &bytes });
            let typed = value.and_then(|value| json::typed(&value));
            typed
                .map(Self)
                .map_err(|why| Code::MalformedRequest.because(format!("in the body, {why}")))
        })
    }
}

/// A file, under whatever media type the sender's tools gave it. The reservation holds its room in
/// memory.
pub async fn uploaded_file(
    request: &HttpRequest,
    payload: web::Payload,
    limit: usize,
) -> Result<(Vec<u8>, Reservation)> {
    let uploads = &context(request).limits.uploads;
    let mut reservation = uploads.take(player_if_any(request).await?, 0)?;
    let admit = |bytes| uploads.enlarge(&mut reservation, bytes);
    let file = read(request, payload.into_inner(), limit, UPLOAD_TIME, admit).await?;
    Ok((file, reservation))
}

async fn read(
    request: &HttpRequest,
    mut payload: Payload,
    limit: usize,
    time: Duration,
    mut admit: impl FnMut(usize) -> Result<()>,
) -> Result<Vec<u8>> {
    let too_large =
        || Code::TooLarge.because(format!("the body is over the limit of {limit} bytes"));
    if request.get_header::<header::ContentLength>().is_some_and(|declared| declared.0 > limit) {
        return Err(too_large());
    }
    let too_slow = |_| {
        Code::MalformedRequest
            .because(format!("the body took over the limit of {} seconds", time.as_secs()))
    };
    let (mut bytes, deadline) = (Vec::new(), tokio::time::Instant::now() + time);
    while let Some(chunk) =
        tokio::time::timeout_at(deadline, payload.next()).await.map_err(too_slow)?
    {
        let chunk = chunk.map_err(|error| {
            Code::MalformedRequest.because(format!("the body broke off: {error}"))
        })?;
        if bytes.len() + chunk.len() > limit {
            return Err(too_large());
        }
        admit(chunk.len())?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(read_query(request, |_| true).map(Self))
    }
}

/// A list's query: what it has of its own, and the paging that all lists have.
pub struct ListQuery<T = NoFilter>(pub T, pub Paging);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFilter {}

impl<T: DeserializeOwned> FromRequest for ListQuery<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pages = |name: &str| matches!(name, "after" | "limit");
        let read =
            || Ok(Self(read_query(request, |name| !pages(name))?, read_query(request, pages)?));
        ready(read())
    }
}

fn read_query<T: DeserializeOwned>(
    request: &HttpRequest,
    wanted: impl Fn(&str) -> bool,
) -> Result<T> {
    let pairs =
        form_urlencoded::parse(request.query_string().as_bytes()).filter(|(name, _)| wanted(name));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
    serde_path_to_error::deserialize(pairs)
        .map_err(|why| Code::MalformedRequest.because(format!("in the query, {why}")))
}

/// The `{id}` of a game's path.
pub struct GameId(pub Uuid);

impl FromRequest for GameId {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(request.match_info().query("id").parse().map(Self).map_err(|_| Error::no_such_game()))
    }
}

pub fn path_id(request: &HttpRequest, name: &str) -> Result<Uuid> {
    request
        .match_info()
        .query(name)
        .parse()
        .map_err(|_| Code::NotFound.because(format!("the path's `{name}` is not an id")))
}

pub fn user_agent(request: &HttpRequest) -> Option<&str> {
    request.headers().get(header::USER_AGENT)?.to_str().ok()
}

pub fn idempotency_key(request: &HttpRequest) -> Result<Option<&str>> {
    let Some(value) = request.headers().get("idempotency-key") else { return Ok(None) };
    let key = value.to_str().ok().filter(|key| (1..=LONGEST_IDEMPOTENCY_KEY).contains(&key.len()));
    let why =
        || format!("an Idempotency-Key is 1 to {LONGEST_IDEMPOTENCY_KEY} characters of ASCII");
    key.map(Some).ok_or_else(|| Code::MalformedRequest.because(why()))
}
