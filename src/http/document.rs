//! The OpenAPI document, the page for trying it, and the answer to a route that it does not list.

use std::sync::{Arc, OnceLock};

use actix_web::body::BoxBody;
use actix_web::dev::{ResourceDef, ServiceRequest, ServiceResponse};
use actix_web::http::header;
use actix_web::middleware::Next;
use actix_web::{HttpRequest, HttpResponse, web};
use fupan_engine::{PickValue, Rulesets, Viewer};
use serde_json::{Map, Value, json};
use utoipa::OpenApi;
use utoipa::openapi::Paths;

use super::generators::{files, narrowing, plain, variants};
use super::input::context;
use super::problem::{self, Problem};
use super::registry::Registry;
use super::{Ctx, routes, ruleset_schemas};
use crate::service::games::Acknowledgement;
use crate::service::{Code, Result};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Fupan",
        description = "Create games, submit moves, read masked views and export replays that verify offline.\n\n\
            Get a token from `POST /v1/players` and send it as `Authorization: Bearer`. A move names the \
            prompt that it answers, so it is safe to send again. A prompt's offers list every legal move, \
            so a client needs no rules.\n\n\
            To generate a client in Java, Kotlin or Swift, use `/openapi.plain.json`, which has no unions.",
    ),
    components(schemas(Acknowledgement, Problem, PickValue, Viewer))
)]
struct Preamble;

/// Which of the two documents, which describe the same API.
#[derive(Clone, Copy)]
pub enum Dialect {
    /// With every ruleset's types. `openapi/fupan.json` holds it.
    Full,
    /// With no unions.
    Plain,
}

impl Dialect {
    const fn path(self) -> &'static str {
        match self {
            Self::Full => "/openapi.json",
            Self::Plain => "/openapi.plain.json",
        }
    }
}

pub fn is_document(path: &str) -> bool {
    path == Dialect::Full.path() || path == Dialect::Plain.path()
}

pub fn openapi_json(rulesets: &Rulesets, dialect: Dialect) -> String {
    let mut document = build(rulesets);
    files::mark_as_binary(&mut document["paths"]);
    match dialect {
        Dialect::Plain => document = plain::from(document),
        Dialect::Full => {
            let schemas = &mut document["components"]["schemas"];
            narrowing::by_ruleset(schemas, &ruleset_schemas::members(rulesets));
            variants::name_all(schemas);
            schemas.as_object_mut().into_iter().for_each(Map::sort_keys);
        }
    }
    format!("{document:#}\n")
}

fn build(rulesets: &Rulesets) -> Value {
    let mut document = Preamble::openapi();
    routes::register(&mut Registry::Documenting(&mut document));
    let mut document = json!(document);
    ruleset_schemas::define(&mut document["components"]["schemas"], rulesets);
    document["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer"}});
    let refusal = json!({
        "description": "An error. With 429 and 503, wait for `Retry-After` seconds and send the request again.",
        "content": {problem::MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
    });
    document["components"]["responses"] = json!({ "Problem": refusal });
    for path in document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut()) {
        for operation in path.as_object_mut().into_iter().flat_map(|path| path.values_mut()) {
            for class in ["4XX", "5XX"] {
                operation["responses"][class] = json!({"$ref": "#/components/responses/Problem"});
            }
        }
    }
    document
}

pub struct Document {
    /// Each is written when it is first asked for, which keeps start-up quick.
    full: OnceLock<web::Bytes>,
    plain: OnceLock<web::Bytes>,
    paths: Vec<(ResourceDef, Vec<Operation>)>,
}

/// The little that a running server needs to know of a documented route.
struct Operation {
    /// In capitals.
    method: String,
    takes_query: bool,
    looks_at_token: bool,
}

impl Operation {
    fn new((method, documented): (&String, &Value)) -> Self {
        let mut parameters = documented["parameters"].as_array().into_iter().flatten();
        Self {
            method: method.to_uppercase(),
            takes_query: parameters.any(|parameter| parameter["in"] == "query"),
            looks_at_token: !documented["security"].is_null(),
        }
    }
}

impl Document {
    pub fn new() -> Self {
        let mut listed = Paths::default();
        routes::register(&mut Registry::Listing(&mut listed));
        let paths = listed.paths.into_iter().filter_map(|(path, item)| {
            let operations = json!(item).as_object()?.iter().map(Operation::new).collect();
            Some((ResourceDef::new(path), operations))
        });
        Self { full: OnceLock::new(), plain: OnceLock::new(), paths: paths.collect() }
    }

    pub fn get_ignores_token(&self, path: &str) -> bool {
        let is_tokenless_get = |it: &Operation| it.method == "GET" && !it.looks_at_token;
        let mut tokenless = self.paths.iter().filter(|(_, it)| it.iter().any(is_tokenless_get));
        is_document(path) || tokenless.any(|(pattern, _)| pattern.is_match(path))
    }

    fn operations(&self, request: &HttpRequest) -> Option<&[Operation]> {
        let (_, operations) = self.paths.iter().find(|(path, _)| path.is_match(request.path()))?;
        Some(operations)
    }

    /// A route that takes no query must not seem to have obeyed one.
    fn check_query(&self, request: &HttpRequest) -> Result<()> {
        if request.query_string().is_empty() || !request.path().starts_with("/v1/") {
            return Ok(());
        }
        let mut operations = self.operations(request).into_iter().flatten();
        if operations.any(|it| it.method == request.method().as_str() && !it.takes_query) {
            return Err(Code::MalformedRequest.because("this route takes no query parameters"));
        }
        Ok(())
    }
}

pub fn register(config: &mut web::ServiceConfig) {
    for dialect in [Dialect::Full, Dialect::Plain] {
        config.route(dialect.path(), web::get().to(move |context| openapi(context, dialect)));
    }
    config.route("/docs", web::get().to(docs_page)).route("/docs/{file}", web::get().to(docs_file));
}

async fn openapi(context: Ctx, dialect: Dialect) -> actix_web::Result<HttpResponse> {
    let json = web::block(move || {
        let written = match dialect {
            Dialect::Full => &context.document.full,
            Dialect::Plain => &context.document.plain,
        };
        written.get_or_init(|| openapi_json(&context.service.rulesets, dialect).into()).clone()
    });
    Ok(HttpResponse::Ok().content_type("application/json").body(json.await?))
}

async fn docs_page() -> HttpResponse {
    HttpResponse::Ok().content_type("text/html; charset=utf-8").body(include_str!("docs.html"))
}

/// Swagger UI's files, which are built into the binary.
async fn docs_file(request: HttpRequest) -> Result<HttpResponse> {
    let name = request.match_info().query("file");
    let config = utoipa_swagger_ui::Config::from("openapi.json")
        .use_base_layout()
        .validator_url("none")
        .persist_authorization(true);
    let is_plain_name =
        name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
    let file = is_plain_name
        .then(|| utoipa_swagger_ui::serve(name, Arc::new(config)).ok())
        .flatten()
        .flatten();
    let file = file.ok_or_else(|| Code::NotFound.because("there is no such file"))?;
    Ok(HttpResponse::Ok().content_type(file.content_type).body(file.bytes.into_owned()))
}

pub async fn no_such_route(context: Ctx, request: HttpRequest) -> HttpResponse {
    let Some(operations) = context.document.operations(&request) else {
        let refusal = Code::NotFound.because("there is no such route; /docs lists them all");
        return HttpResponse::from_error(refusal);
    };
    let methods = Vec::from_iter(operations.iter().map(|it| it.method.as_str())).join(", ");
    let refusal = Code::MethodNotAllowed.because(format!("this route takes {methods}"));
    let mut response = HttpResponse::from_error(refusal);
    if let Ok(methods) = methods.parse() {
        response.headers_mut().insert(header::ALLOW, methods);
    }
    response
}

pub async fn refuse_stray_query(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    match context(request.request()).document.check_query(request.request()) {
        Ok(()) => next.call(request).await,
        Err(refusal) => Ok(request.error_response(refusal)),
    }
}
