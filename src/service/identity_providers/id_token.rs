//! Checking an ID token, as section 3.1.3.7 of OpenID Connect Core has it.

use jsonwebtoken::dangerous::insecure_decode_claims;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{
    AlgorithmFamily, Header, Validation, decode, decode_header, get_current_timestamp,
};
use serde_json::Value;

use super::IdentityProvider;
use super::discovery::Metadata;
use crate::service::{Code, Error, Result};

const LONGEST_TOKEN: usize = 32 << 10;
const LONGEST_SUBJECT: usize = 255;
/// For clocks that differ.
const LEEWAY_SECONDS: u64 = 60;
/// Not `preferred_username`, which is often an email address.
const NAME_CLAIMS: [&str; 3] = ["name", "nickname", "given_name"];

/// Somebody whom a provider has vouched for.
pub struct VerifiedIdentity {
    pub(in crate::service) issuer: String,
    pub(in crate::service) subject: String,
    /// What the provider calls them, the best first.
    pub(in crate::service) names: Vec<String>,
    pub(in crate::service) may_sign_up: bool,
}

fn malformed() -> Error {
    Code::WrongIdToken.because("that is not a signed ID token")
}

fn not_signed_by_the_provider() -> Error {
    Code::WrongIdToken.because("that ID token is not signed by one of its provider's public keys")
}

fn for_another_app() -> Error {
    Code::WrongIdToken.because("that ID token is for another app")
}

fn not_valid_yet() -> Error {
    Code::WrongIdToken.because("that ID token is not valid yet")
}

/// Unchecked, so it serves only to choose among the operator's providers.
pub(super) fn claimed_issuer(token: &str) -> Result<String> {
    if token.len() > LONGEST_TOKEN {
        return Err(malformed());
    }
    let claims: Value = insecure_decode_claims(token).map_err(|_| malformed())?;
    claims["iss"].as_str().map(Into::into).ok_or_else(malformed)
}

fn header_of(token: &str) -> Result<Header> {
    let header = decode_header(token).map_err(|_| malformed())?;
    if AlgorithmFamily::Hmac.algorithms().contains(&header.alg) {
        return Err(not_signed_by_the_provider());
    }
    Ok(header)
}

impl IdentityProvider {
    pub(super) async fn verify(
        &self,
        token: &str,
        nonce: Option<&str>,
    ) -> Result<VerifiedIdentity> {
        let header = header_of(token)?;
        let metadata = self.discovery.metadata(|it| !it.keys_for(&header).is_empty()).await?;
        self.verify_by(&metadata, token, header, nonce)
    }

    /// As if the provider had published this discovery document and these keys.
    #[cfg(any(test, fuzzing))]
    pub fn verify_offline(
        &self,
        document: &Value,
        keys: &Value,
        token: &str,
    ) -> Result<VerifiedIdentity> {
        claimed_issuer(token)?;
        self.discovery.address_of_keys(document)?;
        self.verify_by(&self.discovery.read(document, keys)?, token, header_of(token)?, None)
    }

    fn verify_by(
        &self,
        metadata: &Metadata,
        token: &str,
        header: Header,
        nonce: Option<&str>,
    ) -> Result<VerifiedIdentity> {
        let claims = self.signed_claims(metadata, token, &header)?;
        // Providers sign access tokens and logout tokens with the same keys.
        let kind = header.typ.unwrap_or_default().to_lowercase();
        if kind.ends_with("at+jwt") || kind.ends_with("logout+jwt") || !claims["events"].is_null() {
            return Err(malformed());
        }
        self.check_authorized_party(&claims)?;
        if claims["iat"].as_u64().is_some_and(|it| it > get_current_timestamp() + LEEWAY_SECONDS) {
            return Err(not_valid_yet());
        }
        if nonce.is_some_and(|nonce| claims["nonce"] != nonce) {
            return Err(
                Code::WrongIdToken.because("that ID token is from another log-in, by its nonce")
            );
        }
        let required = &self.configuration.required_claims;
        if !required.iter().all(|(claim, value)| has_value(&claims[claim], value)) {
            return Err(Code::WrongIdToken
                .because("this server does not admit that account of the provider's"));
        }
        let subject = claims["sub"].as_str().filter(|it| is_subject(it)).ok_or_else(malformed)?;
        Ok(VerifiedIdentity {
            issuer: self.configuration.issuer.clone(),
            subject: subject.into(),
            names: NAME_CLAIMS
                .iter()
                .filter_map(|it| claims[*it].as_str())
                .map(Into::into)
                .collect(),
            may_sign_up: self.configuration.opens_sign_up,
        })
    }

    /// It checks the signature, the issuer, the audience and the period.
    fn signed_claims(&self, metadata: &Metadata, token: &str, header: &Header) -> Result<Value> {
        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&[&self.configuration.issuer]);
        validation.set_audience(&self.configuration.audiences);
        validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        validation.validate_nbf = true;
        validation.leeway = LEEWAY_SECONDS;
        for key in metadata.keys_for(header) {
            return match decode(token, key, &validation).map_err(|error| error.into_kind()) {
                Ok(token) => Ok(token.claims),
                Err(ErrorKind::InvalidSignature) => continue,
                Err(ErrorKind::ExpiredSignature) => {
                    Err(Code::WrongIdToken.because("that ID token has expired"))
                }
                Err(ErrorKind::ImmatureSignature) => Err(not_valid_yet()),
                Err(ErrorKind::InvalidAudience) => Err(for_another_app()),
                Err(_) => Err(malformed()),
            };
        }
        Err(not_signed_by_the_provider())
    }

    /// A token that names us among others must also have been asked for by one of our apps.
    fn check_authorized_party(&self, claims: &Value) -> Result<()> {
        let is_ours = |party: &Value| self.configuration.audiences.iter().any(|it| party == it);
        let is_authorized = match &claims["azp"] {
            Value::Null => claims["aud"].as_array().is_none_or(|all| all.iter().all(is_ours)),
            party => is_ours(party),
        };
        if is_authorized { Ok(()) } else { Err(for_another_app()) }
    }
}

fn is_subject(text: &str) -> bool {
    (1..=LONGEST_SUBJECT).contains(&text.len()) && !text.contains(char::is_control)
}

/// A list has each of its items.
fn has_value(claim: &Value, wanted: &str) -> bool {
    match claim {
        Value::String(text) => text == wanted,
        Value::Array(items) => items.iter().any(|item| has_value(item, wanted)),
        Value::Bool(_) | Value::Number(_) => wanted.parse().is_ok_and(|it: Value| it == *claim),
        _ => false,
    }
}
