//! A provider's discovery document and keys, and an ID token that the harness signs. Nothing is fetched.

use std::sync::{Arc, LazyLock};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64_URL;
use fupan_record::json;
use jsonwebtoken::get_current_timestamp;
use serde_json::Value;

use super::forgery::KEY;
use crate::service::Code;
use crate::service::identity_providers::IdentityProvider;

const ISSUER: &str = "https://login.example";
/// In the input, it stands for the harness's public key.
const OUR_KEY: &str = "OUR_KEY";
const LEEWAY_SECONDS: f64 = 61.0;

static PROVIDER: LazyLock<Arc<IdentityProvider>> = LazyLock::new(|| {
    let settings = format!("issuer={ISSUER} audience=app require=school=hill");
    IdentityProvider::all_in(&settings).unwrap().remove(0)
});

/// Whether the token was accepted.
pub fn id_token(input: &[u8]) -> bool {
    let our_key = BASE64_URL.encode(KEY.public_key().to_bytes());
    let input = String::from_utf8_lossy(input).replace(OUR_KEY, &our_key);
    let scene = json::read(input.as_bytes()).unwrap_or_default();
    let accepts = |token: &str| {
        let verified = PROVIDER.verify_offline(&scene["discovery"], &scene["keys"], token);
        let refusals = [Code::WrongIdToken, Code::ProviderUnavailable];
        verified.map_err(|error| assert!(refusals.contains(&error.code), "{error}")).is_ok()
    };
    let claims = &scene["claims"];
    let signed = [&scene["header"], claims].map(|it| BASE64_URL.encode(it.to_string())).join(".");
    let with_signature = |bytes: &[u8]| format!("{signed}.{}", BASE64_URL.encode(bytes));
    for forged in [input.clone(), with_signature(b""), with_signature(&KEY.sign_bytes(b"other").0)]
    {
        assert!(!accepts(&forged), "{forged}");
    }
    if !accepts(&with_signature(&KEY.sign_bytes(signed.as_bytes()).0)) {
        return false;
    }
    assert!(scene["header"]["alg"] == "EdDSA" && scene["keys"].to_string().contains(&our_key));
    assert!(scene["discovery"]["issuer"] == ISSUER && claims["iss"] == ISSUER, "{claims}");
    assert!(has(&claims["aud"], "app") && has(&claims["school"], "hill"), "{claims}");
    assert!(claims["sub"].as_str().is_some_and(|it| !it.is_empty()), "{claims}");
    let now = get_current_timestamp() as f64;
    assert!(claims["exp"].as_f64().is_some_and(|it| it > now - LEEWAY_SECONDS), "{claims}");
    assert!(claims["nbf"].as_f64().is_none_or(|it| it < now + LEEWAY_SECONDS), "{claims}");
    true
}

fn has(claim: &Value, wanted: &str) -> bool {
    claim == wanted || claim.as_array().is_some_and(|all| all.iter().any(|it| has(it, wanted)))
}
