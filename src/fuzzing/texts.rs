//! The small readers of text. The input's first byte chooses one.

use fupan_engine::Language;
use serde_json::Value;

use crate::http::socket::messages::SocketMessage;
use crate::service::Code;
use crate::service::identity_providers::Configuration;
use crate::service::recovery::ledger;
use crate::service::safety::{RefusedWords, poses_as_the_server};
use crate::service::webhooks::WebhookReceiver;
use crate::store::{Location, abbreviate, expand};

/// No message may repeat it.
const SECRET: &str = "s3cr3t-of-the-harness";

/// Whether the chosen reader accepted the rest.
pub fn texts(input: &[u8]) -> bool {
    let Some((reader, bytes)) = input.split_first() else { return false };
    let text = String::from_utf8_lossy(bytes);
    match reader {
        b'A' => stored_action(&text),
        b'C' => chinese_refusal(&text),
        b'D' => database_url(&text),
        b'H' => webhook_settings(&text),
        b'L' => ledger_line(&text),
        b'O' => oidc_settings(&text),
        b'W' => word_list(bytes, &text),
        _ => false,
    }
}

fn stored_action(text: &str) -> bool {
    let action = expand(text);
    if !action.starts_with('{') {
        return false;
    }
    let stored = abbreviate(&action);
    assert_eq!(expand(&stored), action);
    stored.len() < action.len()
}

/// A refusal may quote anything that a caller sent.
fn chinese_refusal(english: &str) -> bool {
    let message = SocketMessage::error(None, &Code::NotNow.because(english), Language::Chinese);
    let message: Value = message.text().parse().unwrap();
    let chinese = message["body"]["detail"].as_str().unwrap();
    assert!(chinese.len() < 20_000, "{chinese}");
    !chinese.ends_with(english)
}

fn database_url(rest: &str) -> bool {
    let location = format!("postgres://fupan:{SECRET}@{rest}").parse::<Location>();
    let shown = location.as_ref().map_or_else(String::clone, Location::to_string);
    assert!(!shown.contains(SECRET) || rest.contains(SECRET), "{shown}");
    location.is_ok()
}

fn webhook_settings(text: &str) -> bool {
    let (address, secret) = text.split_once(' ').unwrap_or((text, ""));
    let is_accepted = WebhookReceiver::new(address, secret).is_ok();
    let is_of_the_web = address.to_ascii_lowercase().starts_with("http");
    let is_long_enough = secret.trim().strip_prefix("whsec_").is_some_and(|key| key.len() >= 32);
    assert!(!is_accepted || (is_of_the_web && is_long_enough), "{text}");
    is_accepted
}

fn ledger_line(line: &str) -> bool {
    let Some(entry) = ledger::parse(line) else { return false };
    let written = ledger::line(&entry);
    assert!(ledger::parse(&written) == Some(entry), "{line} is written as {written}");
    // A full disk may cut a line anywhere, and that must not make it another entry.
    let mut cut = (0..written.len()).filter_map(|length| ledger::parse(&written[..length]));
    assert!(cut.all(|it| it == entry), "{written}");
    true
}

fn oidc_settings(text: &str) -> bool {
    if let Err(why) = Configuration::all_in(&format!("{text} web-secret={SECRET}")) {
        assert!(!why.contains(SECRET), "{why}");
    }
    let Ok(providers) = Configuration::all_in(text) else { return false };
    for Configuration { issuer, audiences, .. } in &providers {
        let issuer = issuer.to_ascii_lowercase();
        let is_local =
            ["http://localhost", "http://127.", "http://["].map(|it| issuer.starts_with(it));
        assert!(issuer.starts_with("https://") || is_local.contains(&true), "{issuer}");
        assert!(!audiences.is_empty() && !audiences.contains(&String::new()));
    }
    !providers.is_empty()
}

/// The lines of the list serve as the names to try too.
fn word_list(file: &[u8], text: &str) -> bool {
    _ = RefusedWords::read(file).map(|words| words.are_in(text));
    let marked = format!("\u{feff}{text}");
    let Ok(words) = RefusedWords::read(marked.as_bytes()) else { return false };
    let utf_16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let from_utf_16 = RefusedWords::read(&utf_16).expect("it is the same text");
    assert!(!words.are_in(""));
    let mut any_refused = false;
    for name in text.lines().take(6) {
        poses_as_the_server(name);
        let is_refused = words.are_in(name);
        assert_eq!(from_utf_16.are_in(name), is_refused, "{name}");
        any_refused |= is_refused;
    }
    any_refused
}
