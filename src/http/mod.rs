//! HTTP: routes, credentials, errors and the OpenAPI document. It decides nothing about games.

mod address;
mod app;
mod auth;
mod chinese;
mod compression;
mod conditional;
mod cors;
mod document;
mod download;
mod generators;
mod head;
mod input;
mod limits;
mod metrics;
mod negotiate;
mod observe;
mod pages;
mod phrasebook;
mod problem;
mod program_scope;
mod quotas;
mod registry;
mod routes;
mod ruleset_schemas;
pub(crate) mod socket;
mod spreadsheet;
mod strangers;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};
use ipnet::IpNet;

use self::document::Document;
pub use self::document::{Dialect, openapi_json};
use self::limits::Limits;
use self::metrics::Metrics;
use self::observe::RequestIds;
use self::registry::Registry;
use crate::service::Service;

const SHUTDOWN_SECONDS: u64 = 5;
/// Longer than a balancer's usual 60 seconds, so that it never sends on a connection as we close it.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
/// After a restart, every stream reconnects at once.
const BACKLOG: i32 = 4096;

pub struct Options {
    pub rate_limit: bool,
    /// Requests a second from one address with no token.
    pub tokenless_rate: u32,
    pub cors_origins: Arc<[String]>,
    pub trusted_proxies: Vec<IpNet>,
    /// Where to serve metrics, if anywhere.
    pub metrics: Option<TcpListener>,
}

/// What every handler can reach.
struct Context {
    service: Arc<Service>,
    limits: Limits,
    document: Document,
    cors_origins: Arc<[String]>,
    trusted_proxies: Vec<IpNet>,
    request_ids: RequestIds,
    metrics: Option<Metrics>,
}

type Ctx = web::Data<Context>;

/// The server, which runs while it is awaited, until `stop` completes.
pub fn server(
    service: Arc<Service>,
    listener: TcpListener,
    options: Options,
    stop: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<Server> {
    // A reader that takes nothing for this long is cut off. Accepted connections inherit it.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&listener).set_tcp_user_timeout(Some(Duration::from_secs(30)))?;
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    let origins = options.cors_origins.clone();
    let stopping = service.clone();
    let stopped = async move {
        stop.await;
        stopping.begin_to_stop();
    };
    let context = web::Data::new(Context {
        service,
        limits: Limits::new(options.rate_limit, options.tokenless_rate),
        document: Document::new(),
        cors_origins: options.cors_origins,
        trusted_proxies: options.trusted_proxies,
        request_ids: RequestIds::new(),
        metrics: options.metrics.is_some().then(Metrics::new),
    });
    if let Some(listener) = options.metrics {
        tokio::spawn(metrics::server(context.clone(), listener)?);
    }
    let server = HttpServer::new(move || {
        App::new()
            .app_data(context.clone())
            .wrap(from_fn(document::refuse_stray_query))
            .wrap(from_fn(program_scope::confine_programs))
            .wrap(from_fn(strangers::limit))
            .wrap(cors::middleware(origins.clone()))
            .wrap(from_fn(observe::observe))
            .wrap(from_fn(compression::compress))
            .configure(|config| routes::register(&mut Registry::Serving(config)))
            .configure(document::register)
            .configure(app::register)
            .default_service(web::to(document::no_such_route))
    });
    Ok(server
        .tcp_nodelay(true)
        .keep_alive(KEEP_ALIVE)
        .shutdown_signal(stopped)
        .shutdown_timeout(SHUTDOWN_SECONDS)
        .listen(listener)?
        .run())
}
