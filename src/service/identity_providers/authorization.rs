//! Getting an ID token for a browser, by the authorization code flow with PKCE.
//!
//! The server does the hashing, which a page on plain HTTP cannot, and the exchange, which may need a secret.
//! It keeps nothing between the two steps, so they may reach different servers.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD as BASE64, URL_SAFE_NO_PAD as BASE64_URL};
use fupan_engine::hash::digest;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::IdentityProvider;
use crate::service::runtime::random_bytes;
use crate::service::{Code, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAuthorization {
    pub issuer: String,
    /// Where the provider sends the browser back to. It must be registered there.
    redirect_uri: String,
}

#[derive(Serialize, ToSchema)]
pub struct Authorization {
    /// Send the browser here.
    url: String,
    /// Keep it, and go on only if the browser comes back with the same.
    state: String,
    /// Keep it secret, for the exchange.
    code_verifier: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AuthorizationCode {
    pub issuer: String,
    /// As it was when the log-in began.
    redirect_uri: String,
    code_verifier: String,
    /// From the query that the browser came back with.
    code: String,
}

#[derive(Serialize, ToSchema)]
pub struct IssuedIdToken {
    /// For signing in, or linking.
    id_token: String,
}

impl IdentityProvider {
    pub async fn authorize(&self, request: &NewAuthorization) -> Result<Authorization> {
        let client = self.web_client()?;
        let metadata = self.discovery.metadata(|_| true).await?;
        let Some(endpoint) = &metadata.authorization_endpoint else {
            return Err(self.requests.unavailable("it has no https `authorization_endpoint`"));
        };
        let state = BASE64_URL.encode(random_bytes::<32>());
        let code_verifier = BASE64_URL.encode(random_bytes::<32>());
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("response_type", "code")
            .append_pair("client_id", client)
            .append_pair("redirect_uri", &request.redirect_uri)
            .append_pair(
                "scope",
                if metadata.has_profile_scope { "openid profile" } else { "openid" },
            )
            // On a shared computer, the provider may still have the last person signed in.
            .append_pair("prompt", "login")
            .append_pair("state", &state)
            .append_pair("nonce", &nonce_for(&code_verifier))
            .append_pair("code_challenge", &BASE64_URL.encode(Sha256::digest(&code_verifier)))
            .append_pair("code_challenge_method", "S256")
            .finish();
        let separator = if endpoint.query().is_some() { '&' } else { '?' };
        Ok(Authorization { url: format!("{endpoint}{separator}{query}"), state, code_verifier })
    }

    pub async fn exchange(&self, request: AuthorizationCode) -> Result<IssuedIdToken> {
        let client = self.web_client()?;
        let metadata = self.discovery.metadata(|_| true).await?;
        let Some(endpoint) = metadata.token_endpoint.clone() else {
            return Err(self.requests.unavailable("it has no https `token_endpoint`"));
        };
        let nonce = nonce_for(&request.code_verifier);
        let mut form = vec![
            ("grant_type", "authorization_code".to_owned()),
            ("code", request.code),
            ("redirect_uri", request.redirect_uri),
            ("code_verifier", request.code_verifier),
            ("client_id", client.to_owned()),
        ];
        let mut basic = None;
        match &self.configuration.web_secret {
            Some(secret) if metadata.wants_secret_in_body => {
                form.push(("client_secret", secret.clone()))
            }
            Some(secret) => basic = Some(basic_credentials(client, secret)),
            None => {}
        }
        let sent = self.requests.send(move |agent| match basic {
            Some(basic) => agent.post(endpoint).header("authorization", basic).send_form(form),
            None => agent.post(endpoint).send_form(form),
        });
        let (status, reply) = sent.await?;
        match reply["id_token"].as_str() {
            Some(id_token) if status.is_success() => {
                self.verify(id_token, Some(&nonce)).await?;
                Ok(IssuedIdToken { id_token: id_token.into() })
            }
            _ if reply["error"] == "invalid_grant" => Err(Code::WrongIdToken
                .because("that log-in is too old, or has been used; begin it again")),
            _ => {
                let fault = format!(
                    "its token endpoint answered {status}, with the error {}",
                    reply["error"]
                );
                Err(self.requests.unavailable(fault))
            }
        }
    }

    fn web_client(&self) -> Result<&str> {
        let client = self.configuration.web_client.as_deref();
        client
            .ok_or_else(|| Code::NotFound.because("that provider has no log-in for browsers here"))
    }
}

/// It follows from the verifier, so a stolen code is of no use even if the provider ignores PKCE.
fn nonce_for(code_verifier: &str) -> String {
    BASE64_URL.encode(digest("nonce", &[code_verifier.as_bytes()]))
}

/// RFC 6749 has each part form-encoded first.
fn basic_credentials(client: &str, secret: &str) -> String {
    let encoded = |text: &str| String::from_iter(form_urlencoded::byte_serialize(text.as_bytes()));
    format!("Basic {}", BASE64.encode(format!("{}:{}", encoded(client), encoded(secret))))
}
