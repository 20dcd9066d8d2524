//! Programs, as their owners manage them.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web};
use utoipa::IntoParams;
use uuid::Uuid;

use super::{IdempotencyKey, Nothing};
use crate::http::Ctx;
use crate::http::address::client_address;
use crate::http::auth::{Caller, bearer_token};
use crate::http::input::{Body, ListQuery, idempotency_key, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::service::programs::{NewProgram, Program, ProgramCredentials, TokenRequest};
use crate::service::{Page, Result};

page_schema!(ProgramPage, Program);

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only documents what `path_id` reads")]
struct ProgramPath {
    /// The program.
    id: Uuid,
}

fn token_request<'a>(request: &'a HttpRequest, caller: &'a Caller) -> Result<TokenRequest<'a>> {
    Ok(TokenRequest {
        owner: &caller.0,
        owners_token: bearer_token(request)?,
        idempotency_key: idempotency_key(request)?,
    })
}

/// Make a program
///
/// An account of yours for a program to play with. Its token can read its own games and tournaments,
/// and join, move and resign. Every other route answers it with 403.
#[utoipa::path(
    tag = "programs", security(("token" = [])), params(IdempotencyKey), request_body = NewProgram,
    responses((status = 201, description = "The program, and its token.", body = ProgramCredentials)),
)]
#[post("/v1/programs")]
pub async fn create_program(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewProgram>>,
) -> Result<HttpResponse> {
    let wanted = body?.0;
    context.limits.admit_sign_up(client_address(&request))?;
    let made = context.service.programs.create(token_request(&request, &caller)?, wanted).await?;
    Ok(HttpResponse::Created().json(made))
}

/// List my programs
///
/// Oldest first.
#[utoipa::path(
    tag = "programs", security(("token" = [])), params(Paging),
    responses((status = 200, description = "A page of programs.", body = ProgramPage)),
)]
#[get("/v1/programs")]
pub async fn list_programs(
    context: Ctx,
    caller: Caller,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Program>>> {
    let paging = query?.1;
    Ok(web::Json(paging.of(context.service.programs.list(caller.0.id).await?, |it| it.id)?))
}

/// Give my program a new token
///
/// The old token stops working at once.
#[utoipa::path(
    tag = "programs", security(("token" = [])), params(ProgramPath, IdempotencyKey),
    responses((status = 200, description = "The program, and its new token.", body = ProgramCredentials)),
)]
#[post("/v1/programs/{id}/token")]
pub async fn replace_program_token(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<Nothing>>,
) -> Result<web::Json<ProgramCredentials>> {
    let id = path_id(&request, "id")?;
    body?;
    let programs = &context.service.programs;
    Ok(web::Json(programs.replace_token(token_request(&request, &caller)?, id).await?))
}

/// Delete my program
///
/// It is withdrawn from every tournament that is not over. Its games and results stay.
#[utoipa::path(
    tag = "programs", security(("token" = [])), params(ProgramPath),
    responses((status = 204, description = "Its token no longer works.")),
)]
#[delete("/v1/programs/{id}")]
pub async fn delete_program(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
) -> Result<HttpResponse> {
    context.service.programs.delete(caller.0.id, path_id(&request, "id")?).await?;
    Ok(HttpResponse::NoContent().finish())
}
