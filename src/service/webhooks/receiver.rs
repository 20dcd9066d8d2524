//! The operator's address, and one attempt at it, as the Standard Webhooks specification has it.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use fupan_record::Timestamp;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use ureq::Agent;
use ureq::http::{StatusCode, Uri, header};

use super::AT_ONCE;
use crate::service::runtime::http_client;
use crate::store::Webhook;

pub(super) const LONGEST_ATTEMPT: Duration = Duration::from_secs(10);
const SHORTEST_KEY_BYTES: usize = 24;
const LONGEST_REPLY_BYTES: u64 = 16 << 10;

/// It is not `Debug`: the key is a secret, and the address may hold one.
pub struct WebhookReceiver {
    address: Uri,
    key: Vec<u8>,
    client: Agent,
}

/// Neither repeats what was given.
#[derive(Debug, thiserror::Error)]
pub enum BadReceiver {
    #[error("--webhook must be an http:// or https:// URL")]
    Address,
    #[error(
        "--webhook-secret must be whsec_ and then at least {SHORTEST_KEY_BYTES} bytes in base64, \
         as from: echo \"whsec_$(openssl rand -base64 32)\""
    )]
    Secret,
}

#[derive(Default)]
pub(super) struct Failure {
    pub reason: String,
    /// How long the receiver asked us to wait.
    pub retry_after: Duration,
    /// Whether it asked for no more at all.
    pub is_gone: bool,
}

impl Failure {
    pub fn because(reason: impl ToString) -> Self {
        Self { reason: reason.to_string(), ..Self::default() }
    }
}

impl WebhookReceiver {
    pub fn new(address: &str, secret: &str) -> Result<Self, BadReceiver> {
        let address = address.parse().ok().filter(is_of_the_web).ok_or(BadReceiver::Address)?;
        let key = key_of(secret).ok_or(BadReceiver::Secret)?;
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(LONGEST_ATTEMPT))
            .max_idle_connections(AT_ONCE)
            .max_idle_connections_per_host(AT_ONCE)
            .user_agent(concat!("fupan/", env!("CARGO_PKG_VERSION")));
        Ok(Self { address, key, client: http_client(config.build()) })
    }

    /// Blocks for up to [`LONGEST_ATTEMPT`].
    pub(super) fn send(&self, message: &Webhook, now: Timestamp) -> Result<(), Failure> {
        let seconds = now.0 / 1000;
        let mut reply = self
            .client
            .post(&self.address)
            .content_type("application/json")
            .header("webhook-id", message.id.as_str())
            .header("webhook-timestamp", seconds.to_string())
            .header("webhook-signature", signature(&self.key, &message.id, seconds, &message.body))
            .send(message.body.as_str())
            .map_err(Failure::because)?;
        // Only so that the connection can be used again.
        _ = reply.body_mut().with_config().limit(LONGEST_REPLY_BYTES).read_to_vec();
        let status = reply.status();
        if status.is_success() {
            return Ok(());
        }
        let retry_after = reply.headers().get(header::RETRY_AFTER);
        let seconds = retry_after.and_then(|it| it.to_str().ok()?.parse().ok());
        Err(Failure {
            reason: format!("the receiver answered {status}"),
            retry_after: Duration::from_secs(seconds.unwrap_or(0)),
            is_gone: status == StatusCode::GONE,
        })
    }
}

fn is_of_the_web(address: &Uri) -> bool {
    matches!(address.scheme_str(), Some("http" | "https"))
        && address.host().is_some_and(|host| !host.is_empty())
        && has_no_bad_port(address)
}

/// `Uri` takes a port that is no number for none, and the message would go to port 80.
fn has_no_bad_port(address: &Uri) -> bool {
    let host_and_port = address.authority().map_or("", |it| it.as_str());
    address.port().is_some() || address.host().is_some_and(|host| host_and_port.ends_with(host))
}

fn key_of(secret: &str) -> Option<Vec<u8>> {
    let key = BASE64.decode(secret.trim().strip_prefix("whsec_")?).ok()?;
    (key.len() >= SHORTEST_KEY_BYTES).then_some(key)
}

fn signature(key: &[u8], id: &str, seconds: i64, body: &str) -> String {
    let mut mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.update(format!("{id}.{seconds}.{body}").as_bytes());
    format!("v1,{}", BASE64.encode(mac.finalize().into_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The example is from the tests of the `standardwebhooks` crate.
    #[test]
    fn a_signature_is_what_the_specifications_library_makes() {
        let key = key_of("whsec_C2FVsBQIhrscChlQIMV+b5sSYspob7oD").unwrap();
        let body = r#"{"email":"test@example.com","username":"test_user"}"#;
        assert_eq!(
            signature(&key, "msg_27UH4WbU6Z5A5EzD8u03UvzRbpk", 1_649_367_553, body),
            "v1,tZ1I4/hDygAJgO5TYxiSd6Sd0kDW6hPenDe+bTa3Kkw="
        );
    }
}
