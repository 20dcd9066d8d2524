//! Who is calling.

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use uuid::Uuid;

use super::Context;
use super::input::context;
use crate::service::accounts::Player;
use crate::service::{Code, Error, Result};

/// A caller who must have a token.
pub struct Caller(pub Arc<Player>);

/// For the little that a banned player may still do: see the ban, export, delete, and sign out.
pub struct CallerEvenIfBanned(pub Arc<Player>);

/// A caller who may have none. A bad token is still an error, and never makes a spectator.
pub struct Anybody(pub Option<Uuid>);

pub fn bearer_token(request: &HttpRequest) -> Result<&str> {
    let missing = "this needs `Authorization: Bearer TOKEN`; POST /v1/players gives a token";
    let value = request.headers().get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    match value.and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim()),
        _ => Err(Code::Unauthenticated.because(missing)),
    }
}

pub async fn authenticate(request: &HttpRequest) -> Result<Arc<Player>> {
    player_with(context(request), bearer_token(request)?).await
}

/// Whose token it is. It counts as one of their requests.
pub async fn player_with(context: &Context, token: &str) -> Result<Arc<Player>> {
    let player = context.service.accounts.authenticate(token).await?;
    context.limits.admit_player(player.id)?;
    Ok(player)
}

impl FromRequest for Caller {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { authenticate(&request).await.map(Self) })
    }
}

impl FromRequest for CallerEvenIfBanned {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let context = context(&request);
            let token = bearer_token(&request)?;
            let player = context.service.accounts.authenticate_even_if_banned(token).await?;
            context.limits.admit_player(player.id)?;
            Ok(Self(player))
        })
    }
}

impl FromRequest for Anybody {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { player_if_any(&request).await.map(Self) })
    }
}

pub async fn player_if_any(request: &HttpRequest) -> Result<Option<Uuid>> {
    if !request.headers().contains_key(header::AUTHORIZATION) {
        return Ok(None);
    }
    Ok(Some(authenticate(request).await?.id))
}
