//! ETags. A tag is a hash of what the viewer is sent, so it tells them nothing more.

use actix_web::http::header::{self, ETag, EntityTag, IfNoneMatch};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use fupan_engine::hash::digest;

/// 304 if the caller already has `content`; otherwise whatever `respond` makes.
pub fn unless_known(
    request: &HttpRequest,
    content: &str,
    respond: impl FnOnce(&mut HttpResponseBuilder) -> HttpResponse,
) -> HttpResponse {
    // Weak, because the server's time in a position is left out of it.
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
