//! What the operator says of each provider: words such as `issuer=URL audience=ID name='Hill School'`.

use super::requests::secure_address;

pub struct Configuration {
    pub issuer: String,
    pub name: String,
    /// With the web client's id.
    pub audiences: Vec<String>,
    pub web_client: Option<String>,
    pub web_secret: Option<String>,
    /// Claims that every token must have, each with its value.
    pub required_claims: Vec<(String, String)>,
    /// Whether all whom it vouches for may sign up, whatever the server's own rule.
    pub opens_sign_up: bool,
}

impl Configuration {
    /// Each `issuer=` begins another. No error repeats a value, which may be a secret.
    pub fn all_in(settings: &str) -> Result<Vec<Self>, String> {
        let mut all: Vec<Self> = Vec::new();
        for word in shlex::split(settings).ok_or("a quotation mark is not closed")? {
            let setting = word.split_once('=').filter(|(_, value)| !value.is_empty());
            let (key, value) =
                setting.ok_or("each word is KEY=VALUE; quote a value that has spaces")?;
            if key != "issuer" {
                all.last_mut().ok_or("it must begin with issuer=URL")?.set(key, value)?;
            } else if all.iter().any(|it| it.issuer == value) {
                return Err("an issuer is named twice; give it several audiences instead".into());
            } else {
                all.push(Self::new(value)?);
            }
        }
        if all.iter().any(|it| it.audiences.is_empty()) {
            return Err("each issuer needs an audience= or a web-client=".into());
        }
        if all.iter().any(|it| it.web_secret.is_some() && it.web_client.is_none()) {
            return Err("web-secret= needs a web-client=".into());
        }
        Ok(all)
    }

    fn new(issuer: &str) -> Result<Self, &'static str> {
        let address = secure_address(issuer).filter(|_| !issuer.contains(['?', '@']));
        let address =
            address.ok_or("an issuer is an https:// URL with no query, or http:// on loopback")?;
        Ok(Self {
            issuer: issuer.into(),
            name: address.host().unwrap_or(issuer).into(),
            audiences: Vec::new(),
            web_client: None,
            web_secret: None,
            required_claims: Vec::new(),
            opens_sign_up: false,
        })
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        match key {
            "name" => self.name = value.into(),
            "audience" => self.audiences.push(value.into()),
            "web-client" => {
                self.audiences.push(value.into());
                self.web_client = Some(value.into());
            }
            "web-secret" => self.web_secret = Some(value.into()),
            "require" => {
                let (claim, value) = value.split_once('=').ok_or("write require=CLAIM=VALUE")?;
                self.required_claims.push((claim.into(), value.into()));
            }
            "sign-up" if value == "open" => self.opens_sign_up = true,
            "sign-up" => return Err("sign-up= can only be open"),
            _ => {
                return Err(
                    "the keys are issuer, audience, name, web-client, web-secret, require and sign-up",
                );
            }
        }
        Ok(())
    }
}
