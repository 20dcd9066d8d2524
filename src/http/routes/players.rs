//! Signing up, and tokens.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Nothing;
use crate::http::Ctx;
use crate::http::address::client_address;
use crate::http::auth::{Caller, bearer_token};
use crate::http::input::{Body, idempotency_key};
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
    Ok(HttpResponse::Created()
        .json(context.service.accounts.sign_up(&body.0.name, body.0.code.as_deref()).await?))
}

/// Say who I am
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    responses((status = 200, description = "The token's holder.", body = Profile)),
)]
#[get("/v1/players/me")]
pub async fn get_me(context: Ctx, caller: Caller) -> Result<web::Json<Profile>> {
    Ok(web::Json(context.service.accounts.profile(&caller.0).await?))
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
