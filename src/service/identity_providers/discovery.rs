//! A provider's endpoints and keys. They are fetched when first needed, and kept.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota};
use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use jsonwebtoken::{AlgorithmFamily, DecodingKey, Header};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::time::Instant;
use ureq::http::Uri;

use super::requests::{Requests, unavailable};
use crate::service::Result;
use crate::service::runtime::detached;

/// After this they are fetched again, so that a key which was withdrawn stops working.
const FRESH_FOR: Duration = Duration::from_hours(1);
/// If that fails, they still serve until they are this old.
const USABLE_FOR: Duration = Duration::from_hours(24);
/// Anybody can cause a fetch, by sending a token that names an unknown key.
const FETCHES: Quota =
    Quota::per_minute(NonZeroU32::new(6).unwrap()).allow_burst(NonZeroU32::new(3).unwrap());
const MOST_KEYS: usize = 64;
const ED25519_KEY_BYTES: usize = 32;

pub(super) struct Discovery {
    issuer: String,
    requests: Arc<Requests>,
    known: Mutex<Option<Arc<Metadata>>>,
    /// It is locked during a fetch.
    last_fetch: tokio::sync::Mutex<Option<Fetch>>,
    fetches: DefaultDirectRateLimiter,
}

#[derive(Clone, Copy)]
struct Fetch {
    ended_at: Instant,
    succeeded: bool,
}

pub(super) struct Metadata {
    pub authorization_endpoint: Option<Uri>,
    pub token_endpoint: Option<Uri>,
    /// Whether a client's secret can go in the body of a request, but not in its header.
    pub wants_secret_in_body: bool,
    pub has_profile_scope: bool,
    keys: Vec<(Option<String>, DecodingKey)>,
    fetched_at: Instant,
}

impl Metadata {
    /// Those that could have signed a token with this header.
    pub fn keys_for(&self, header: &Header) -> Vec<&DecodingKey> {
        let named = self.keys.iter().filter(|(id, _)| header.kid.is_none() || *id == header.kid);
        named
            .map(|(_, key)| key)
            .filter(|key| key.family().algorithms().contains(&header.alg))
            .collect()
    }
}

impl Discovery {
    pub fn new(issuer: &str, requests: &Arc<Requests>) -> Self {
        Self {
            issuer: issuer.into(),
            requests: requests.clone(),
            known: Mutex::default(),
            last_fetch: Default::default(),
            fetches: DefaultDirectRateLimiter::direct(FETCHES),
        }
    }

    /// What is kept is fetched again unless it is fresh and `is_enough`.
    pub async fn metadata(
        self: &Arc<Self>,
        is_enough: impl Fn(&Metadata) -> bool,
    ) -> Result<Arc<Metadata>> {
        if let Some(known) = self.younger_than(FRESH_FOR).filter(|it| is_enough(it)) {
            return Ok(known);
        }
        let discovery = self.clone();
        let is_reachable = detached(async move { Ok(discovery.refresh().await) }).await?;
        self.younger_than(USABLE_FOR)
            .filter(|it| is_reachable || is_enough(it))
            .ok_or_else(unavailable)
    }

    fn younger_than(&self, age: Duration) -> Option<Arc<Metadata>> {
        self.known.lock().clone().filter(|it| it.fetched_at.elapsed() < age)
    }

    /// Whether the last fetch succeeded. All who arrive during a fetch share it, so none waits for two.
    async fn refresh(&self) -> bool {
        let arrived_at = Instant::now();
        let mut last = self.last_fetch.lock().await;
        if last.is_none_or(|it| it.ended_at <= arrived_at) && self.fetches.check().is_ok() {
            let fetched = self.fetch().await;
            *last = Some(Fetch { ended_at: Instant::now(), succeeded: fetched.is_ok() });
            if let Ok(metadata) = fetched {
                *self.known.lock() = Some(metadata.into());
            }
        }
        last.is_some_and(|it| it.succeeded)
    }

    async fn fetch(&self) -> Result<Metadata> {
        let requests = &self.requests;
        let address =
            format!("{}/.well-known/openid-configuration", self.issuer.trim_end_matches('/'));
        let document =
            requests.get(address.parse().map_err(|why| requests.unavailable(why))?).await?;
        let keys = requests.get(self.address_of_keys(&document)?).await?;
        self.read(&document, &keys)
    }

    pub fn address_of_keys(&self, document: &Value) -> Result<Uri> {
        let requests = &self.requests;
        if document["issuer"] != self.issuer.as_str() {
            let fault =
                format!("it gives its issuer as {}, and the two must be equal", document["issuer"]);
            return Err(requests.unavailable(fault));
        }
        let address = document["jwks_uri"].as_str().and_then(|it| requests.address(it));
        address.ok_or_else(|| requests.unavailable("it has no https `jwks_uri`"))
    }

    pub fn read(&self, document: &Value, keys: &Value) -> Result<Metadata> {
        let requests = &self.requests;
        let endpoint = |name: &str| requests.address(document[name].as_str()?);
        let lists = |name: &str, item: &str| {
            document[name].as_array().map(|items| items.iter().any(|it| it == item))
        };
        let keys = keys["keys"]
            .as_array()
            .ok_or_else(|| requests.unavailable("its keys are not a JWK set"))?;
        let authenticates_by =
            |method| lists("token_endpoint_auth_methods_supported", method) == Some(true);
        Ok(Metadata {
            authorization_endpoint: endpoint("authorization_endpoint"),
            token_endpoint: endpoint("token_endpoint"),
            wants_secret_in_body: authenticates_by("client_secret_post")
                && !authenticates_by("client_secret_basic"),
            has_profile_scope: lists("scopes_supported", "profile").unwrap_or(true),
            keys: keys.iter().filter_map(signing_key).take(MOST_KEYS).collect(),
            fetched_at: Instant::now(),
        })
    }
}

/// A key of a kind that we cannot use is passed over, and does not spoil the set.
fn signing_key(jwk: &Value) -> Option<(Option<String>, DecodingKey)> {
    let jwk: Jwk = serde_json::from_value(jwk.clone()).ok()?;
    let key = DecodingKey::from_jwk(&jwk).ok()?;
    let is_usable = match key.family() {
        // A published secret would let anybody sign.
        AlgorithmFamily::Hmac => false,
        // The library panics on a short one.
        AlgorithmFamily::Ed => key.try_get_as_bytes().is_ok_and(|it| it.len() == ED25519_KEY_BYTES),
        AlgorithmFamily::Rsa | AlgorithmFamily::Ec => true,
    };
    let is_for_signing = matches!(jwk.common.public_key_use, None | Some(PublicKeyUse::Signature));
    (is_usable && is_for_signing).then_some((jwk.common.key_id, key))
}
