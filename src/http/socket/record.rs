//! A request's line in the log and its count in the metrics, as `observe` gives them to one over HTTP.

use std::time::Instant;

use actix_web::ResponseError;

use crate::http::Context;
use crate::service::Error;

const METHOD: &str = "SOCKET";

/// A request that is yet to be answered.
#[derive(Clone, Copy)]
pub struct Received {
    pub id: Option<u32>,
    /// Its `type`, which stands for a route.
    kind: &'static str,
    at: Instant,
}

impl Received {
    pub fn now(id: u32, kind: &'static str) -> Self {
        Self { id: Some(id), kind, at: Instant::now() }
    }

    pub fn unreadable(id: Option<u32>) -> Self {
        Self { id, kind: "other", at: Instant::now() }
    }

    /// Nothing that the caller chose is logged.
    pub fn record(self, context: &Context, error: Option<&Error>) {
        let took = self.at.elapsed();
        let status = error.map(Error::status_code).unwrap_or_default();
        macro_rules! at {
            ($level:ident) => {
                tracing::$level!(
                    method = METHOD,
                    route = self.kind,
                    status = status.as_u16(),
                    code =
                        error.and_then(|it| serde_json::json!(it.code).as_str().map(String::from)),
                    cause = error.and_then(|it| it.cause.as_ref().map(ToString::to_string)),
                    milliseconds = took.as_micros() as f64 / 1000.0,
                    "request"
                )
            };
        }
        if status.is_server_error() {
            at!(warn)
        } else {
            at!(debug)
        }
        if let Some(metrics) = &context.metrics {
            metrics.count(METHOD, self.kind.into(), status.as_u16(), took);
        }
    }
}
