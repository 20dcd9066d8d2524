//! The OpenAPI document, the page for trying it, and the answer to a route that it does not list.

use std::sync::Arc;

use actix_web::dev::ResourceDef;
use actix_web::http::header;
use actix_web::{App, HttpRequest, HttpResponse, ResponseError, web};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;

use super::problem::{self, Problem};
use super::{Ctx, routes};
use crate::engine::{PickValue, Viewer};
use crate::service::{Code, Result};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Fupan",
        description = "Create games, submit moves, read masked views and export replays that verify offline.\n\n\
            Get a token from `POST /v1/players` and send it as `Authorization: Bearer`. A move names the \
            prompt that it answers, so it is safe to send again. A prompt's offers list every legal move, \
            so a client needs no rules.",
    ),
    components(schemas(Problem, PickValue, Viewer))
)]
struct Preamble;

/// The document as it is served, and as `openapi/fupan.json` holds it.
pub fn openapi_json() -> String {
    format!("{:#}\n", build())
}

fn build() -> Value {
    let app = App::new().into_utoipa_app().openapi(Preamble::openapi());
    let mut document = json!(app.configure(routes::register).split_for_parts().1);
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
    json: web::Bytes,
    /// Each path, and the methods that it has.
    paths: Vec<(ResourceDef, String)>,
}

impl Document {
    pub fn new() -> Self {
        let document = build();
        let paths =
            document["paths"].as_object().into_iter().flatten().map(|(path, operations)| {
                let methods = operations.as_object().into_iter().flat_map(|it| it.keys());
                (
                    ResourceDef::new(path),
                    methods.map(|it| it.to_uppercase()).collect::<Vec<_>>().join(", "),
                )
            });
        Self { paths: paths.collect(), json: format!("{document:#}\n").into() }
    }
}

pub fn register(config: &mut web::ServiceConfig) {
    config
        .route("/openapi.json", web::get().to(openapi))
        .route("/", web::get().to(async || web::Redirect::to("docs")))
        .route("/docs", web::get().to(docs_page))
        .route("/docs/{file}", web::get().to(docs_file));
}

async fn openapi(context: Ctx) -> HttpResponse {
    HttpResponse::Ok().content_type("application/json").body(context.document.json.clone())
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
    let Some((_, methods)) =
        context.document.paths.iter().find(|(path, _)| path.is_match(request.path()))
    else {
        return Code::NotFound
            .because("there is no such route; /docs lists them all")
            .error_response();
    };
    let mut response =
        Code::MethodNotAllowed.because(format!("this route takes {methods}")).error_response();
    if let Ok(methods) = methods.parse() {
        response.headers_mut().insert(header::ALLOW, methods);
    }
    response
}
