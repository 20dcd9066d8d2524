//! Usernames and passwords, and signing in and out.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web};

use crate::http::Ctx;
use crate::http::address::client_address;
use crate::http::auth::{Caller, CallerEvenIfBanned, bearer_token};
use crate::http::input::{Body, ListQuery, idempotency_key, path_id, user_agent};
use crate::http::pages::{Paging, page_schema};
use crate::service::accounts::{Credentials, Device, NewAccount, Profile, SignIn, SignOut};
use crate::service::{Code, Page, Result};

page_schema!(DevicePage, Device);

/// Set my username and password
///
/// With them you can sign in on other devices. To change either, give `current_password` too.
/// A new password signs your other devices out.
#[utoipa::path(
    tag = "players", security(("token" = [])), request_body = NewAccount,
    responses((status = 200, description = "You, with your username.", body = Profile)),
)]
#[post("/v1/players/me/account")]
pub async fn set_account(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewAccount>>,
) -> Result<web::Json<Profile>> {
    let (account, token) = (body?.0, bearer_token(&request)?);
    context.limits.admit_guess(caller.0.id.to_string())?;
    Ok(web::Json(context.service.accounts.set_account(&caller.0, token, account).await?))
}

/// Sign in
///
/// Gives this device a token of its own. A tournament's card works only once, so send it with a random
/// `Idempotency-Key` of 16 characters or more, and a repeat gets the same token.
#[utoipa::path(
    tag = "players", request_body = SignIn,
    params(("Idempotency-Key" = Option<String>, Header, nullable = false, max_length = 255)),
    responses((status = 201, description = "The player, and a new token.", body = Credentials)),
)]
#[post("/v1/sessions")]
pub async fn sign_in(
    context: Ctx,
    request: HttpRequest,
    body: Body<SignIn>,
) -> Result<HttpResponse> {
    let address = client_address(&request);
    context.limits.admit_sign_in(address)?;
    body.0.account_key().map_or(Ok(()), |account| context.limits.admit_guess(account))?;
    let key = idempotency_key(&request)?;
    let signed_in = context.service.accounts.sign_in(body.0, key, user_agent(&request)).await;
    if signed_in.as_ref().is_err_and(|it| matches!(it.code, Code::WrongCard | Code::WrongPassword))
    {
        context.limits.charge_for_a_wrong_sign_in(address);
    }
    Ok(HttpResponse::Created().json(signed_in?))
}

/// Sign this device out
///
/// A guest with no password cannot come back.
#[utoipa::path(
    tag = "players", security(("token" = [])),
    responses((status = 204, description = "This token no longer works.")),
)]
#[delete("/v1/sessions/current")]
pub async fn sign_out(
    context: Ctx,
    request: HttpRequest,
    caller: CallerEvenIfBanned,
) -> Result<HttpResponse> {
    context.service.accounts.sign_out(caller.0.id, SignOut::Only(bearer_token(&request)?)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Sign my other devices out
#[utoipa::path(
    tag = "players", security(("token" = [])),
    responses((status = 204, description = "No token of yours works but this one.")),
)]
#[delete("/v1/sessions/others")]
pub async fn sign_others_out(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
) -> Result<HttpResponse> {
    context
        .service
        .accounts
        .sign_out(caller.0.id, SignOut::AllBut(bearer_token(&request)?))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

/// List my devices
///
/// One for each token of yours that works, newest first.
#[utoipa::path(
    tag = "players", security(("token" = [])), params(Paging),
    responses((status = 200, description = "A page of devices.", body = DevicePage)),
)]
#[get("/v1/sessions")]
pub async fn list_devices(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Device>>> {
    let paging = query?.1;
    let devices = context.service.accounts.devices(caller.0.id, bearer_token(&request)?).await?;
    Ok(web::Json(paging.of(devices, |it| it.id)?))
}

/// Sign one of my devices out
#[utoipa::path(
    tag = "players", security(("token" = [])),
    params(("device_id" = Uuid, Path, description = "From your list of devices.")),
    responses((status = 204, description = "You have no such device now.")),
)]
#[delete("/v1/sessions/{device_id}")]
pub async fn sign_device_out(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
) -> Result<HttpResponse> {
    let device = path_id(&request, "device_id")?;
    context.service.accounts.sign_device_out(caller.0.id, device).await?;
    Ok(HttpResponse::NoContent().finish())
}
