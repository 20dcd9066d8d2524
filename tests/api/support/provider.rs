//! An OpenID Connect provider on loopback, which signs whatever a test likes. The browser tests use a real one.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64_URL;
use ed25519_dalek::{Signer, SigningKey};

use super::{Database, Server, Value, json};

pub struct Provider {
    pub issuer: String,
    state: Arc<Mutex<ProviderState>>,
}

pub struct ProviderState {
    /// It is served at every path, as the discovery document and as the key set.
    pub document: Value,
    pub requests: usize,
    /// If so, requests are left hanging.
    pub is_silent: bool,
}

impl Provider {
    /// It publishes key 1.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let issuer = format!("http://{}", listener.local_addr().unwrap());
        let document =
            json!({"issuer": issuer, "jwks_uri": format!("{issuer}/keys"), "keys": [Self::jwk(1)]});
        let state = Arc::new(Mutex::new(ProviderState { document, requests: 0, is_silent: false }));
        let shared = state.clone();
        std::thread::spawn(move || {
            let unanswered = listener.incoming().flatten().filter(|it| !answer(it, &shared));
            drop(unanswered.collect::<Vec<_>>());
        });
        Self { issuer, state }
    }

    pub fn state(&self) -> MutexGuard<'_, ProviderState> {
        self.state.lock().unwrap()
    }

    pub fn jwk(key: u8) -> Value {
        let public = SigningKey::from_bytes(&[key; 32]).verifying_key();
        json!({"kty": "OKP", "crv": "Ed25519", "kid": key.to_string(), "x": BASE64_URL.encode(public)})
    }

    /// For `--oidc`.
    pub fn settings(&self, more: &str) -> String {
        format!("issuer={} audience=app {more}", self.issuer)
    }

    /// As `Server::start`, trusting this provider.
    pub fn server(&self) -> Server {
        let store = Database::new();
        let count = if store.is_postgres() { 2 } else { 1 };
        Server::stopped(store, count, &["--rate-limit", "off", "--oidc", &self.settings("")])
            .started()
    }

    /// Those of a good token, with `changes`. A null takes a claim away.
    pub fn claims(&self, subject: &str, changes: Value) -> Value {
        let now = jsonwebtoken::get_current_timestamp();
        let mut claims = json!({"iss": self.issuer, "aud": "app", "sub": subject, "iat": now, "exp": now + 3600});
        let fields = claims.as_object_mut().unwrap();
        fields.extend(changes.as_object().unwrap().clone());
        fields.retain(|_, value| !value.is_null());
        claims
    }

    pub fn token(&self, subject: &str, changes: Value) -> String {
        Self::signed(1, json!({"alg": "EdDSA", "kid": "1"}), &self.claims(subject, changes))
    }

    pub fn signed(key: u8, header: Value, claims: &Value) -> String {
        let message = [&header, claims].map(|part| BASE64_URL.encode(part.to_string())).join(".");
        let signature = SigningKey::from_bytes(&[key; 32]).sign(message.as_bytes());
        format!("{message}.{}", BASE64_URL.encode(signature.to_bytes()))
    }
}

/// Whether it did.
fn answer(mut connection: &TcpStream, state: &Mutex<ProviderState>) -> bool {
    BufReader::new(connection).lines().map_while(Result::ok).find(String::is_empty);
    let mut state = state.lock().unwrap();
    state.requests += 1;
    if !state.is_silent {
        let body = state.document.to_string();
        let head =
            format!("HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: {}", body.len());
        _ = connection.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
    }
    !state.is_silent
}
