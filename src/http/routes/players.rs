//! Signing up, names and tokens.

use actix_web::{HttpRequest, HttpResponse, get, patch, post, web};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Nothing;
use crate::http::Ctx;
use crate::http::address::client_address;
use crate::http::auth::{Caller, CallerEvenIfBanned, bearer_token};
use crate::http::input::{Body, idempotency_key, user_agent};
use crate::service::Result;
use crate::service::accounts::{Credentials, Profile};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewPlayer {
    /// It need not be unique.
    #[schema(min_length = 1, max_length = 100, example = "Ada")]
    name: String,
    /// Needed if `/v1/server` says that signing up takes a code.
    #[schema(example = json!(null))]
    code: Option<String>,
}

/// Sign up
#[utoipa::path(
    tag = "players",
    request_body = NewPlayer,
    responses((status = 201, description = "The player, and their only credential.", body = Credentials)),
)]
#[post("/v1/players")]
pub async fn create_player(
    context: Ctx,
    request: HttpRequest,
    body: Body<NewPlayer>,
) -> Result<HttpResponse> {
    context.limits.admit_sign_up(client_address(&request))?;
    let NewPlayer { name, code } = body.0;
    let signed_up = context.service.accounts.sign_up(&name, code.as_deref(), user_agent(&request));
    Ok(HttpResponse::Created().json(signed_up.await?))
}

/// Say who I am
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    responses((status = 200, description = "The token's holder.", body = Profile)),
)]
#[get("/v1/players/me")]
pub async fn get_me(context: Ctx, caller: CallerEvenIfBanned) -> Result<web::Json<Profile>> {
    Ok(web::Json(context.service.accounts.profile(&caller.0).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewName {
    /// It need not be unique.
    #[schema(min_length = 1, max_length = 100, example = "Ada")]
    name: String,
}

/// Change my name
///
/// Classes and tournaments show it at once. A seat that you have already taken keeps its name. A pupil
/// cannot change their alias.
#[utoipa::path(
    tag = "players", security(("token" = [])), request_body = NewName,
    responses((status = 200, description = "You, with your new name.", body = Profile)),
)]
#[patch("/v1/players/me")]
pub async fn rename_me(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewName>>,
) -> Result<web::Json<Profile>> {
    let name = body?.0.name;
    let token = bearer_token(&request)?;
    Ok(web::Json(context.service.accounts.rename(caller.0.id, token, &name).await?))
}

/// Replace my token
///
/// The old token stops working at once.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header, nullable = false, min_length = 16,
        description = "A random, secret key. If the reply is lost, the old token with the same key gets it again.")),
    responses((status = 200, description = "The new token.", body = Credentials)),
)]
#[post("/v1/players/me/token")]
pub async fn replace_token(
    context: Ctx,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<Credentials>> {
    let old = bearer_token(&request)?;
    body?;
    Ok(web::Json(context.service.accounts.replace_token(old, idempotency_key(&request)?).await?))
}
