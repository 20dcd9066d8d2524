//! HTTP: routes, credentials, errors and the OpenAPI document. It decides nothing about games.

mod auth;
mod document;
mod input;
mod limits;
mod negotiate;
mod problem;
mod routes;

use std::net::TcpListener;
use std::sync::Arc;

use actix_web::body::BoxBody;
use actix_web::dev::{Server, ServiceRequest, ServiceResponse};
use actix_web::middleware::{DefaultHeaders, Next, from_fn};
use actix_web::{App, HttpServer, web};

use self::document::Document;
pub use self::document::openapi_json;
use self::limits::Limits;
use crate::service::Service;

const SHUTDOWN_SECONDS: u64 = 5;

pub struct Options {
    pub rate_limit: bool,
}

/// What every handler can reach.
struct Context {
    service: Arc<Service>,
    limits: Limits,
    document: Document,
}

type Ctx = web::Data<Context>;

/// The server, which runs while it is awaited and stops on SIGINT or SIGTERM.
pub fn server(
    service: Arc<Service>,
    listener: TcpListener,
    options: &Options,
) -> std::io::Result<Server> {
    let context = web::Data::new(Context {
        service,
        limits: Limits::new(options.rate_limit),
        document: Document::new(),
    });
    let server = HttpServer::new(move || {
        // A reply may hold one seat's secrets, and users' text must never be sniffed as a page.
        let headers = DefaultHeaders::new()
            .add(("cache-control", "no-store"))
            .add(("x-content-type-options", "nosniff"));
        App::new()
            .app_data(context.clone())
            .wrap(from_fn(refuse_stray_query))
            .wrap(headers)
            .configure(|config| {
                routes::register(&mut utoipa_actix_web::service_config::ServiceConfig::new(config))
            })
            .configure(document::register)
            .default_service(web::to(document::no_such_route))
    });
    Ok(server.shutdown_timeout(SHUTDOWN_SECONDS).listen(listener)?.run())
}

async fn refuse_stray_query(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    match input::context(request.request()).document.refuse_stray_query(request.request()) {
        Ok(()) => next.call(request).await,
        Err(refusal) => Ok(request.error_response(refusal)),
    }
}
