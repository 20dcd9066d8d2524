//! Logging in through OpenID Connect providers.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::Ctx;
use crate::http::address::client_address;
use crate::http::auth::{Caller, bearer_token};
use crate::http::input::{Body, ListQuery, path_id, user_agent};
use crate::http::pages::{Paging, page_schema};
use crate::service::accounts::{Credentials, Identity, Newcomer};
use crate::service::identity_providers::{
    Authorization, AuthorizationCode, IdentityProviderInfo, IssuedIdToken, NewAuthorization,
};
use crate::service::{Code, Page, Result};

page_schema!(IdentityProviderPage, IdentityProviderInfo);
page_schema!(IdentityPage, Identity);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct IdTokenSignIn {
    id_token: String,
    /// If given, the token's `nonce` must be exactly this.
    nonce: Option<String>,
    /// For a new account. By default, the name in the token.
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    /// For a new account, if signing up takes a code.
    code: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewIdentity {
    id_token: String,
    /// If given, the token's `nonce` must be exactly this.
    nonce: Option<String>,
}

/// Counts `attempt` as a sign-in from the caller's address, and a wrong token as a wrong password.
async fn as_a_sign_in<T>(
    context: &Ctx,
    request: &HttpRequest,
    attempt: impl Future<Output = Result<T>>,
) -> Result<T> {
    let address = client_address(request);
    context.limits.admit_sign_in(address)?;
    let outcome = attempt.await;
    if outcome
        .as_ref()
        .is_err_and(|it| matches!(it.code, Code::WrongIdToken | Code::WrongSignUpCode))
    {
        context.limits.charge_for_a_wrong_sign_in(address);
    }
    outcome
}

/// List the identity providers
///
/// The OpenID Connect providers whose ID tokens this server takes.
#[utoipa::path(
    tag = "players", params(Paging),
    responses((status = 200, description = "A page of providers.", body = IdentityProviderPage)),
)]
#[get("/v1/identity-providers")]
pub async fn list_identity_providers(
    context: Ctx,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<IdentityProviderInfo>>> {
    let providers = context.service.identity_providers.list();
    Ok(web::Json(query?.1.of(providers, |it| it.issuer.clone())?))
}

/// Sign in with an ID token
///
/// Gives this device a token of its own. The first time, it makes an account, if the server's rule for signing
/// up allows that or the operator has opened it to this provider.
#[utoipa::path(
    tag = "players", request_body = IdTokenSignIn,
    responses((status = 201, description = "The player, and a new token.", body = Credentials)),
)]
#[post("/v1/sessions/id-token")]
pub async fn sign_in_with_id_token(
    context: Ctx,
    request: HttpRequest,
    body: Body<IdTokenSignIn>,
) -> Result<HttpResponse> {
    let IdTokenSignIn { id_token, nonce, name, code } = body.0;
    let service = &context.service;
    let sign_in = async {
        let identity = service.identity_providers.verify(&id_token, nonce.as_deref()).await?;
        let newcomer = Newcomer { name: name.as_deref(), sign_up_code: code.as_deref() };
        service.accounts.sign_in_as(&identity, newcomer, user_agent(&request)).await
    };
    Ok(HttpResponse::Created().json(as_a_sign_in(&context, &request, sign_in).await?))
}

/// Link an identity to my account
///
/// Its ID tokens then sign in as you. A pupil cannot link one.
#[utoipa::path(
    tag = "players", security(("token" = [])), request_body = NewIdentity,
    responses((status = 201, description = "The identity, new or not.", body = Identity)),
)]
#[post("/v1/players/me/identities")]
pub async fn link_identity(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewIdentity>>,
) -> Result<HttpResponse> {
    let NewIdentity { id_token, nonce } = body?.0;
    let service = &context.service;
    let link = async {
        let identity = service.identity_providers.verify(&id_token, nonce.as_deref()).await?;
        service.accounts.link(caller.0.id, bearer_token(&request)?, &identity).await
    };
    Ok(HttpResponse::Created().json(as_a_sign_in(&context, &request, link).await?))
}

/// List my identities
#[utoipa::path(
    tag = "players", security(("token" = [])), params(Paging),
    responses((status = 200, description = "A page of identities, oldest first.", body = IdentityPage)),
)]
#[get("/v1/players/me/identities")]
pub async fn list_identities(
    context: Ctx,
    caller: Caller,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Identity>>> {
    let paging = query?.1;
    Ok(web::Json(paging.of(context.service.accounts.identities(caller.0.id).await?, |it| it.id)?))
}

/// Unlink an identity
///
/// Your devices stay signed in. With no password and no other identity, you are a guest again.
#[utoipa::path(
    tag = "players", security(("token" = [])),
    params(("identity_id" = Uuid, Path, description = "From your list of identities.")),
    responses((status = 204, description = "You have no such identity now.")),
)]
#[delete("/v1/players/me/identities/{identity_id}")]
pub async fn unlink_identity(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
) -> Result<HttpResponse> {
    context.service.accounts.unlink(caller.0.id, path_id(&request, "identity_id")?).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Begin a browser's log-in
///
/// For a client with no OpenID Connect library of its own. Nothing is stored.
#[utoipa::path(
    tag = "players", request_body = NewAuthorization,
    responses((status = 200, description = "Where to go, and what to keep.", body = Authorization)),
)]
#[post("/v1/authorizations")]
pub async fn begin_authorization(
    context: Ctx,
    body: Body<NewAuthorization>,
) -> Result<web::Json<Authorization>> {
    let provider = context.service.identity_providers.with_issuer(&body.0.issuer)?;
    Ok(web::Json(provider.authorize(&body.0).await?))
}

/// Exchange a browser's code for an ID token
///
/// A provider takes a code once. If the reply is lost, a repeat gets `wrong_id_token`: begin again.
#[utoipa::path(
    tag = "players", request_body = AuthorizationCode,
    responses((status = 200, description = "The ID token, which has been checked.", body = IssuedIdToken)),
)]
#[post("/v1/authorizations/exchange")]
pub async fn exchange_authorization_code(
    context: Ctx,
    request: HttpRequest,
    body: Body<AuthorizationCode>,
) -> Result<web::Json<IssuedIdToken>> {
    let provider = context.service.identity_providers.with_issuer(&body.0.issuer)?;
    Ok(web::Json(as_a_sign_in(&context, &request, provider.exchange(body.0)).await?))
}
