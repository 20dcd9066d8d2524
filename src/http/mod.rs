//! HTTP: routes, credentials, errors and the OpenAPI document. It decides nothing about games.

mod app;
mod auth;
mod conditional;
mod cors;
mod document;
mod input;
mod limits;
mod negotiate;
mod problem;
mod routes;
mod spreadsheet;

use std::net::TcpListener;
use std::sync::Arc;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{Server, ServiceRequest, ServiceResponse};
use actix_web::middleware::{DefaultHeaders, Next, from_fn};
use actix_web::{App, HttpServer, web};

use self::document::Document;
pub use self::document::openapi_json;
use self::limits::Limits;
use crate::service::{Code, Service};

const SHUTDOWN_SECONDS: u64 = 5;
/// After a restart, every stream reconnects at once.
const BACKLOG: i32 = 4096;

pub struct Options {
    pub rate_limit: bool,
    pub cors_origins: Arc<[String]>,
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
    // A reader that takes nothing for this long is cut off. Accepted connections inherit it.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&listener)
        .set_tcp_user_timeout(Some(std::time::Duration::from_secs(30)))?;
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    let (stopped, origins) = (stop_signal(service.clone())?, options.cors_origins.clone());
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
            .wrap(cors::middleware(origins.clone()))
            .wrap(from_fn(explain_refused_preflight))
            .configure(|config| {
                routes::register(&mut utoipa_actix_web::service_config::ServiceConfig::new(config))
            })
            .configure(document::register)
            .configure(app::register)
            .default_service(web::to(document::no_such_route))
    });
    Ok(server
        .tcp_nodelay(true)
        .shutdown_signal(stopped)
        .shutdown_timeout(SHUTDOWN_SECONDS)
        .listen(listener)?
        .run())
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

/// The CORS middleware refuses in plain text.
async fn explain_refused_preflight(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let response = next.call(request).await?.map_into_boxed_body();
    let refused =
        response.response().error().and_then(|error| error.as_error::<actix_cors::CorsError>());
    Ok(match refused.map(|why| format!("{why}; the operator lists origins with --cors-origin")) {
        Some(why) => response.error_response(Code::Forbidden.because(why)),
        None => response,
    })
}

/// Completes on SIGINT or SIGTERM, having told the open streams to end.
fn stop_signal(service: Arc<Service>) -> std::io::Result<impl Future<Output = ()> + Send> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
        service.begin_to_stop();
    })
}
