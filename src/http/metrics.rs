//! Prometheus metrics. They have an address of their own, so that they are never public by accident.

use std::net::TcpListener;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::{App, HttpResponse, HttpServer, web};
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::Ctx;

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct Route {
    method: &'static str,
    route: String,
}

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct Outcome {
    status: u16,
    #[prometheus(flatten)]
    route: Route,
}

pub struct Metrics {
    requests: Family<Outcome, Counter<u64, AtomicU64>>,
    durations: Family<Route, Histogram, fn() -> Histogram>,
}

impl Metrics {
    pub fn new() -> Self {
        let buckets = || Histogram::new(exponential_buckets(0.001, 4.0, 8));
        Self { requests: Family::default(), durations: Family::new_with_constructor(buckets) }
    }

    pub fn count(&self, method: &'static str, route: String, status: u16, took: Duration) {
        let route = Route { method, route };
        self.durations.get_or_create(&route).observe(took.as_secs_f64());
        self.requests.get_or_create(&Outcome { status, route }).inc();
    }
}

pub fn server(context: Ctx, listener: TcpListener) -> std::io::Result<Server> {
    let app = move || App::new().app_data(context.clone()).route("/metrics", web::get().to(scrape));
    Ok(HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run())
}

async fn scrape(context: Ctx) -> actix_web::Result<HttpResponse> {
    let mut registry = Registry::with_prefix("fupan");
    if let Some(Metrics { requests, durations }) = &context.metrics {
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("request_seconds", "Time until a reply began", durations.clone());
    }
    let service = &context.service;
    let writer = service.health.writer_stats();
    let webhooks = service.webhooks.stats();
    for (name, help, count) in [
        ("commits", "Transactions, each of a batch of writes", writer.batches),
        ("writes", "Writes sent to the database", writer.writes),
        ("failed_writes", "Writes that the database failed", writer.failed_writes),
        ("delivered_webhooks", "Webhooks that the receiver accepted", webhooks.delivered),
        ("failed_webhooks", "Attempts at a webhook that failed", webhooks.failed_attempts),
        ("dropped_webhooks", "Webhooks given up, as too old or too many", webhooks.dropped),
        ("failed_backups", "Scheduled backups that failed", service.backups.failures()),
    ] {
        registry.register(name, help, ConstCounter::new(count));
    }
    let committing = ConstCounter::new(writer.time_committing.as_secs_f64());
    registry.register("commit_seconds", "Time spent in transactions", committing);
    for (name, help, count) in [
        ("queued_writes", "Writes waiting for the next transaction", writer.queued),
        ("games_in_memory", "Games that are cached or in use", service.live.games_in_memory()),
        ("game_bytes", "The memory that those take, by estimate", service.live.bytes_in_memory()),
        (
            "games_awaiting_bots",
            "Games in which a bot is thinking or waiting to",
            service.live.games_awaiting_bots(),
        ),
        ("analyses", "Analyses running or waiting", service.analyses.job_count()),
        (
            "heavy_jobs",
            "Long folds and pairings, running or waiting",
            service.health.blocking_jobs(),
        ),
        ("pending_webhooks", "Webhooks yet to be accepted", webhooks.pending as usize),
        ("streams", "Open streams, follows and long polls", context.limits.open_streams()),
        ("sockets", "Open WebSockets", context.limits.open_sockets()),
    ] {
        registry.register(name, help, ConstGauge::new(count as i64));
    }
    let last_backup = ConstGauge::new(service.backups.last_success());
    registry.register(
        "last_backup_timestamp_seconds",
        "When the last good backup began",
        last_backup,
    );
    let mut body = String::new();
    text::encode(&mut body, &registry).map_err(actix_web::error::ErrorInternalServerError)?;
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(body))
}
