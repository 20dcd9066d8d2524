//! What the server says about itself: health, rulesets and keys.

use std::collections::BTreeMap;

use actix_web::{HttpRequest, HttpResponse, get, web};
use fupan_engine::{Language, Ruleset};
use fupan_record::AnyOptions;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::http::conditional::catalogue_unless_known;
use crate::http::input::ListQuery;
use crate::http::pages::{Paging, page_schema};
use crate::http::ruleset_schemas::options_schema;
use crate::http::{Ctx, negotiate};
use crate::service::accounts::SignUp;
use crate::service::admin::KeyInfo;
use crate::service::safety::Role;
use crate::service::{Code, Page, Result};

page_schema!(RulesetPage, RulesetInfo);
page_schema!(KeyPage, KeyInfo);

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
    version: &'static str,
}

const HEALTHY: Health = Health { status: "ok", version: env!("CARGO_PKG_VERSION") };

/// Check that the server is up
#[utoipa::path(tag = "server", responses((status = 200, description = "It is.", body = Health)))]
#[get("/healthz")]
pub async fn get_health() -> web::Json<Health> {
    web::Json(HEALTHY)
}

/// Check that the server can take requests
///
/// For a load balancer: 503 if the database does not answer, or the server is stopping.
#[utoipa::path(tag = "server", responses((status = 200, description = "It can.", body = Health)))]
#[get("/readyz")]
pub async fn get_readiness(context: Ctx) -> Result<web::Json<Health>> {
    context.service.health.require_readiness().await.map(|()| web::Json(HEALTHY))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Server)]
struct ServerInfo {
    sign_up: SignUpRule,
    /// The address of the terms of use, if there are any. Show it at sign-up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    terms: Option<String>,
    /// The address of the privacy notice, if there is one. Show it at sign-up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    privacy: Option<String>,
    /// Those of `teacher` and `organiser` that need an administrator's approval. Left out if neither does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    restricted_roles: Vec<Role>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SignUpRule {
    Open,
    /// `POST /v1/players` needs a `code`.
    Code,
    Closed,
}

/// Say how the server is set up
#[utoipa::path(tag = "server", responses((status = 200, description = "Its settings.", body = ServerInfo)))]
#[get("/v1/server")]
pub async fn get_server(context: Ctx) -> web::Json<ServerInfo> {
    let sign_up = match context.service.accounts.sign_up_rule() {
        SignUp::Open => SignUpRule::Open,
        SignUp::WithCode(_) => SignUpRule::Code,
        SignUp::Closed => SignUpRule::Closed,
    };
    let house_rules = &context.service.accounts.house_rules;
    web::Json(ServerInfo {
        sign_up,
        terms: house_rules.terms.clone(),
        privacy: house_rules.privacy.clone(),
        restricted_roles: house_rules.restricted_roles.clone(),
    })
}

#[derive(Serialize, ToSchema)]
#[schema(as = Ruleset)]
struct RulesetInfo {
    id: &'static str,
    /// The version that new games get.
    rules_version: u32,
    name: String,
    summary: String,
    min_seats: u8,
    max_seats: u8,
    /// What a game of `min_seats` gets if it sets no option.
    #[schema(value_type = AnyOptions)]
    default_options: Value,
    /// A self-contained JSON Schema of the options, for building a form.
    #[schema(value_type = BTreeMap<String, Value>)]
    options: Value,
}

impl RulesetInfo {
    fn new(ruleset: &'static dyn Ruleset, language: Language) -> Result<Self> {
        let (words, (min_seats, max_seats)) =
            (ruleset.catalogue().words(language, &[]), ruleset.seats().into_inner());
        let default_options = ruleset.resolve(&serde_json::json!({}), min_seats.into())?;
        Ok(Self {
            id: ruleset.id(),
            rules_version: ruleset.version(),
            name: words.text("name"),
            summary: words.text("summary"),
            min_seats,
            max_seats,
            options: options_schema(ruleset, &default_options),
            default_options,
        })
    }
}

/// List the rulesets
///
/// Named in English or Chinese by `Accept-Language`.
#[utoipa::path(
    tag = "server",
    params(Paging),
    responses(
        (status = 200, description = "Every ruleset.", body = RulesetPage),
        (status = 304, description = "It is as it was when it had the ETag in `If-None-Match`."),
    ),
)]
#[get("/v1/rulesets")]
pub async fn list_rulesets(
    context: Ctx,
    request: HttpRequest,
    query: Result<ListQuery>,
) -> Result<HttpResponse> {
    let ListQuery(_, paging) = query?;
    let language = negotiate::language(&request);
    let all = context.service.rulesets.current().map(|ruleset| RulesetInfo::new(ruleset, language));
    let page = paging.of(Page::whole(all.collect::<Result<_>>()?), |it| it.id)?;
    Ok(catalogue_unless_known(&request, language, &page))
}

#[derive(Serialize, ToSchema)]
struct Catalogue {
    language: Language,
    /// Names, help and sentence templates, by key.
    #[schema(value_type = BTreeMap<String, String>)]
    texts: BTreeMap<&'static str, &'static str>,
}

/// Get a ruleset's names and sentences
///
/// With these a client can put every prompt, move and happening into words, in English or Chinese
/// by `Accept-Language`.
#[utoipa::path(
    tag = "server",
    params(("ruleset" = String, Path, example = "knight-race")),
    responses(
        (status = 200, description = "The catalogue.", body = Catalogue),
        (status = 304, description = "It is as it was when it had the ETag in `If-None-Match`."),
    ),
)]
#[get("/v1/rulesets/{ruleset}/catalogue")]
pub async fn get_catalogue(context: Ctx, request: HttpRequest) -> Result<HttpResponse> {
    let ruleset = context.service.rulesets.newest(request.match_info().query("ruleset"));
    let ruleset = ruleset.ok_or_else(|| Code::NotFound.because("there is no such ruleset"))?;
    let language = negotiate::language(&request);
    let catalogue = Catalogue { language, texts: ruleset.catalogue().texts(language) };
    Ok(catalogue_unless_known(&request, language, &catalogue))
}

/// List the server's public keys
///
/// Newest first. A replaced key stays listed, so that what it signed can still be checked.
#[utoipa::path(
    tag = "server",
    params(Paging), responses((status = 200, description = "Every key.", body = KeyPage)),
)]
#[get("/v1/keys")]
pub async fn list_keys(context: Ctx, query: Result<ListQuery>) -> Result<web::Json<Page<KeyInfo>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(paging.of(context.service.keys.list().await?, |it| it.public_key)?))
}
