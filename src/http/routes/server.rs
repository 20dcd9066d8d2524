//! What the server says about itself: health, rulesets and keys.

use std::collections::BTreeMap;

use actix_web::{HttpRequest, get, web};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::engine::{Language, Ruleset};
use crate::http::{Ctx, negotiate};
use crate::rulesets::{self, AnyOptions};
use crate::service::{Code, KeyInfo, Page, Result};

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
    version: &'static str,
}

/// Check that the server is up
#[utoipa::path(tag = "server", responses((status = 200, description = "It is.", body = Health)))]
#[get("/healthz")]
pub async fn health() -> web::Json<Health> {
    web::Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") })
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
        Ok(Self {
            id: ruleset.id(),
            rules_version: ruleset.version(),
            name: words.text("name"),
            summary: words.text("summary"),
            min_seats,
            max_seats,
            default_options: ruleset.resolve(&serde_json::json!({}), min_seats.into())?,
            options: rulesets::options_schema(ruleset),
        })
    }
}

/// List the rulesets
///
/// Named in English or Chinese by `Accept-Language`.
#[utoipa::path(
    tag = "server",
    responses((status = 200, description = "Every ruleset.", body = inline(Page<RulesetInfo, String>))),
)]
#[get("/v1/rulesets")]
pub async fn list_rulesets(request: HttpRequest) -> Result<web::Json<Page<RulesetInfo>>> {
    let language = negotiate::language(&request);
    let all = rulesets::current().map(|ruleset| RulesetInfo::new(ruleset, language));
    Ok(web::Json(Page::whole(all.collect::<Result<_>>()?)))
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
    responses((status = 200, description = "The catalogue.", body = Catalogue)),
)]
#[get("/v1/rulesets/{ruleset}/catalogue")]
pub async fn get_catalogue(request: HttpRequest) -> Result<web::Json<Catalogue>> {
    let ruleset = rulesets::newest(request.match_info().query("ruleset"));
    let ruleset = ruleset.ok_or_else(|| Code::NotFound.because("there is no such ruleset"))?;
    let language = negotiate::language(&request);
    Ok(web::Json(Catalogue { language, texts: ruleset.catalogue().texts(language) }))
}

/// List the server's public keys
///
/// Newest first. A replaced key stays listed, so that what it signed can still be checked.
#[utoipa::path(
    tag = "server",
    responses((status = 200, description = "Every key.", body = inline(Page<KeyInfo, String>))),
)]
#[get("/v1/keys")]
pub async fn list_keys(context: Ctx) -> Result<web::Json<Page<KeyInfo>>> {
    Ok(web::Json(context.service.public_keys().await?))
}
