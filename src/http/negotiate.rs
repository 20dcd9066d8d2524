//! `Accept`, `Accept-Language` and `Prefer`.

use actix_web::body::MessageBody;
use actix_web::http::header::{self, Accept, AcceptLanguage, HeaderName, HeaderValue, Quality};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use fupan_engine::Language;

const PREFER: HeaderName = HeaderName::from_static("prefer");
pub const MINIMAL_APPLIED: (HeaderName, HeaderValue) =
    (HeaderName::from_static("preference-applied"), HeaderValue::from_static("return=minimal"));

/// RFC 7240 has the first `return` count, and any other preference or parameter be ignored.
pub fn prefers_minimal(request: &HttpRequest) -> bool {
    let lines = request.headers().get_all(PREFER).filter_map(|line| line.to_str().ok());
    let wanted = lines.flat_map(|line| line.split(',')).find_map(|preference| {
        let (name, value) = preference.split(';').next()?.split_once('=')?;
        name.trim().eq_ignore_ascii_case("return").then(|| value.trim().trim_matches('"'))
    });
    wanted == Some("minimal")
}

/// The caller's best-liked language that we have, else English.
pub fn language(request: &HttpRequest) -> Language {
    let mut accepted = request.get_header::<AcceptLanguage>().unwrap_or(AcceptLanguage(Vec::new()));
    accepted.retain(|language| language.quality > Quality::ZERO);
    let tags = accepted.ranked();
    tags.iter().find_map(|tag| Language::from_tag(tag.item()?.as_str())).unwrap_or_default()
}

/// The language to write in, if the caller would sooner have text than JSON.
pub fn text_language(request: &HttpRequest) -> Option<Language> {
    let mut accepted = request.get_header::<Accept>()?;
    accepted.retain(|media| media.quality > Quality::ZERO);
    let prefers_text = accepted.ranked().iter().find_map(|media| match media.essence_str() {
        "text/plain" | "text/*" => Some(true),
        "application/json" | "application/*" | "*/*" => Some(false),
        _ => None,
    });
    prefers_text?.then(|| language(request))
}

pub fn text(
    reply: &mut HttpResponseBuilder,
    body: impl MessageBody + 'static,
    language: Language,
) -> HttpResponse {
    reply
        .content_type("text/plain; charset=utf-8")
        .insert_header((header::CONTENT_LANGUAGE, language.tag()))
        .body(body)
}
