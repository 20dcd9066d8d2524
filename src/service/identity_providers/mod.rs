//! The OpenID Connect providers that the operator trusts. This part knows no player: it says whom an ID token
//! vouches for, and gets one for a browser.

mod authorization;
mod configuration;
mod discovery;
mod id_token;
mod requests;

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::authorization::{Authorization, AuthorizationCode, IssuedIdToken, NewAuthorization};
pub use self::configuration::Configuration;
use self::discovery::Discovery;
pub use self::id_token::VerifiedIdentity;
use self::requests::Requests;
use super::{Code, Page, Result};

/// It is not `Debug`, since it may hold a client's secret.
pub struct IdentityProvider {
    configuration: Configuration,
    requests: Arc<Requests>,
    discovery: Arc<Discovery>,
}

pub struct IdentityProviders(Vec<Arc<IdentityProvider>>);

/// An OpenID Connect provider whose ID tokens this server takes.
#[derive(Serialize, ToSchema)]
#[schema(as = IdentityProvider)]
pub struct IdentityProviderInfo {
    pub issuer: String,
    /// To put on a button.
    name: String,
    /// Whether `POST /v1/authorizations` can begin a log-in there.
    web: bool,
}

impl IdentityProvider {
    /// Reads the operator's settings. It asks no provider anything.
    pub fn all_in(settings: &str) -> Result<Vec<Arc<Self>>, String> {
        let provider = |configuration: Configuration| {
            let requests = Arc::new(Requests::new(&configuration.issuer));
            let discovery = Arc::new(Discovery::new(&configuration.issuer, &requests));
            Arc::new(Self { configuration, requests, discovery })
        };
        Ok(Configuration::all_in(settings)?.into_iter().map(provider).collect())
    }
}

impl IdentityProviders {
    pub(super) fn new(providers: &[Arc<IdentityProvider>]) -> Self {
        Self(providers.into())
    }

    pub fn list(&self) -> Page<IdentityProviderInfo> {
        let shown = self.0.iter().map(|it| &it.configuration).map(|it| IdentityProviderInfo {
            issuer: it.issuer.clone(),
            name: it.name.clone(),
            web: it.web_client.is_some(),
        });
        Page::whole(shown.collect())
    }

    /// With a `nonce`, the token must have that one.
    pub async fn verify(&self, token: &str, nonce: Option<&str>) -> Result<VerifiedIdentity> {
        let provider = self.find(&id_token::claimed_issuer(token)?).ok_or_else(|| {
            Code::WrongIdToken
                .because("that ID token is from a provider that this server does not use")
        })?;
        provider.verify(token, nonce).await
    }

    pub fn with_issuer(&self, issuer: &str) -> Result<&IdentityProvider> {
        self.find(issuer).ok_or_else(|| Code::NotFound.because("there is no such provider"))
    }

    fn find(&self, issuer: &str) -> Option<&IdentityProvider> {
        self.0.iter().map(Arc::as_ref).find(|it| it.configuration.issuer == issuer)
    }
}
