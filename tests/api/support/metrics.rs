//! What a server says of itself to Prometheus.

use super::{Client, Server};

pub const WITH_METRICS: [&str; 2] = ["--metrics-listen", "127.0.0.1:0"];

pub struct Metrics(Client);

impl Metrics {
    /// Once after each start of a server that has `WITH_METRICS`.
    pub fn of(server: &mut Server) -> Self {
        Self(Client::to(&server.address_announced_by(0, "Metrics")))
    }

    pub fn page(&self) -> String {
        self.0.get("/metrics").text
    }

    /// `name` is without its `fupan_`.
    #[track_caller]
    pub fn read(&self, name: &str) -> u64 {
        let start = format!("fupan_{name} ");
        self.page().lines().find_map(|line| line.strip_prefix(&start)).unwrap().parse().unwrap()
    }
}
