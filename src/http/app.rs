//! The web app, which is built into the binary.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};
use rust_embed::Embed;

use super::conditional::unless_known;
use crate::service::{Code, Result};

/// Nothing but our own files, and no way to turn text into markup or code.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

#[derive(Embed)]
#[folder = "web/app"]
struct Files;

pub fn register(config: &mut web::ServiceConfig) {
    let file = async |request: HttpRequest| serve(&request, request.match_info().query("file"));
    config
        .route("/", web::get().to(async |request: HttpRequest| serve(&request, "index.html")))
        .route("/app/{file:.*}", web::get().to(file));
}

fn serve(request: &HttpRequest, name: &str) -> Result<HttpResponse> {
    let media_type = match name.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    let found = media_type.filter(|_| !name.contains("..")).zip(Files::get(name));
    let (media_type, file) =
        found.ok_or_else(|| Code::NotFound.because("there is no such file"))?;
    Ok(unless_known(request, &hex::encode(file.metadata.sha256_hash()), |reply| {
        reply
            .content_type(media_type)
            .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
            .insert_header((header::REFERRER_POLICY, "no-referrer"))
            .body(file.data.into_owned())
    }))
}
