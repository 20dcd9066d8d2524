//! Requests to one provider, bounded in time, size and number. Each has a thread of its own, so a provider
//! that hangs holds up only those who wait for it.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use ureq::http::{Response, StatusCode, Uri};
use ureq::{Agent, Body};

use crate::service::runtime::{at_low_priority, http_client};
use crate::service::{Code, Error, Result};

const LONGEST_REQUEST: Duration = Duration::from_secs(5);
const LARGEST_REPLY: u64 = 256 << 10;
const AT_ONCE: usize = 32;

pub(super) struct Requests {
    issuer: String,
    client: Agent,
    room: Arc<Semaphore>,
}

impl Requests {
    pub fn new(issuer: &str) -> Self {
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(LONGEST_REQUEST))
            // They are rare, and a code that is sent down a dead connection cannot be sent again.
            .max_idle_connections(0)
            .accept("application/json")
            .user_agent(concat!("fupan/", env!("CARGO_PKG_VERSION")));
        let room = Arc::new(Semaphore::new(AT_ONCE));
        Self { issuer: issuer.into(), client: http_client(config.build()), room }
    }

    /// An address from the provider's own document. Only a provider on loopback may name one there.
    pub fn address(&self, given: &str) -> Option<Uri> {
        let is_local = self.issuer.parse().is_ok_and(|issuer| is_on_loopback(&issuer));
        secure_address(given).filter(|address| is_local || !is_on_loopback(address))
    }

    pub async fn get(&self, address: Uri) -> Result<Value> {
        let shown = address.to_string();
        match self.send(move |client| client.get(address).call()).await? {
            (StatusCode::OK, document) => Ok(document),
            (status, _) => Err(self.unavailable(format!("{shown} answered {status}"))),
        }
    }

    /// The reply is null unless it is JSON.
    pub async fn send(
        &self,
        request: impl FnOnce(&Agent) -> Result<Response<Body>, ureq::Error> + Send + 'static,
    ) -> Result<(StatusCode, Value)> {
        let Ok(Ok(room)) = timeout(LONGEST_REQUEST, self.room.clone().acquire_owned()).await else {
            return Err(self.unavailable("too many requests are waiting for it"));
        };
        let client = self.client.clone();
        let exchange = move || -> Result<_, ureq::Error> {
            let _room = room;
            let mut reply = request(&client)?;
            let body = reply.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec()?;
            Ok((reply.status(), serde_json::from_slice(&body).unwrap_or_default()))
        };
        at_low_priority(exchange).await?.map_err(|why| self.unavailable(why))
    }

    /// `why` is for the operator.
    pub fn unavailable(&self, why: impl std::fmt::Display) -> Error {
        tracing::warn!(issuer = %self.issuer, %why, "an identity provider could not be used");
        unavailable()
    }
}

pub(super) fn unavailable() -> Error {
    Code::ProviderUnavailable
        .because("the log-in provider is not answering as it should; try again later")
}

/// One that is https, or that never leaves the machine.
pub(super) fn secure_address(given: &str) -> Option<Uri> {
    let address: Uri = given.parse().ok().filter(|_| !given.contains('#'))?;
    let is_secure = match address.scheme_str()? {
        "https" => address.host().is_some_and(|host| !host.is_empty()),
        "http" => is_on_loopback(&address),
        _ => false,
    };
    is_secure.then_some(address)
}

fn is_on_loopback(address: &Uri) -> bool {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remote_provider_can_name_only_remote_https_addresses() {
        let remote = Requests::new("https://id.example");
        assert!(remote.address("https://keys.example/jwks?v=2").is_some());
        for refused in [
            "http://id.example/k",
            "http://localhost/k",
            "https://[::1]/k",
            "javascript:go()",
            "/k",
        ] {
            assert!(remote.address(refused).is_none(), "{refused}");
        }
    }
}
