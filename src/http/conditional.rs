//! ETags. A tag is a hash of what the viewer is sent, so it tells them nothing more.

use actix_web::http::header::{self, ETag, EntityTag, IfNoneMatch};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use fupan_engine::Language;
use fupan_engine::hash::digest;
use serde::Serialize;
use serde_json::json;

/// 304 if the caller already has `content`; otherwise whatever `respond` makes.
pub fn unless_known(
    request: &HttpRequest,
    content: &str,
    respond: impl FnOnce(&mut HttpResponseBuilder) -> HttpResponse,
) -> HttpResponse {
    // Weak, because it is the same with gzip and without, and leaves out the server's time in a position.
    let tag = EntityTag::new_weak(hex::encode(&digest("etag", &[content.as_bytes()])[..16]));
    let known = match request.get_header::<IfNoneMatch>() {
        Some(IfNoneMatch::Items(tags)) => tags.iter().any(|theirs| theirs.weak_eq(&tag)),
        other => other.is_some(),
    };
    let mut response = if known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response
        .insert_header(ETag(tag))
        .insert_header((header::CACHE_CONTROL, "private, no-cache"))
        .insert_header((header::VARY, "Authorization, Accept, Accept-Language"));
    if known { response.finish() } else { respond(&mut response) }
}

/// For what is worded in `language`, and seldom changes.
pub fn catalogue_unless_known(
    request: &HttpRequest,
    language: Language,
    catalogue: &impl Serialize,
) -> HttpResponse {
    let json = json!(catalogue).to_string();
    // A game with no Chinese has the same words in both.
    unless_known(request, &format!("{} {json}", language.tag()), |reply| {
        reply
            .content_type("application/json")
            .insert_header((header::CONTENT_LANGUAGE, language.tag()))
            .body(json)
    })
}
