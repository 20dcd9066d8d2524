//! The web app, which is built into the binary.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};

use super::conditional::unless_known;
use super::download;
use crate::html::{self, AppFiles};
use crate::service::{Code, Result};

/// Nothing but our own files, and no way to turn text into markup or code.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

pub fn register(config: &mut web::ServiceConfig) {
    let file = async |request: HttpRequest| serve(&request, request.match_info().query("file"));
    config
        .route("/", web::get().to(async |request: HttpRequest| serve(&request, "index.html")))
        .route("/fupan-checker.html", web::get().to(serve_checker))
        .route("/app/{file:.*}", web::get().to(file));
}

async fn serve_checker() -> HttpResponse {
    download::page("fupan-checker.html", html::checker())
}

fn serve(request: &HttpRequest, name: &str) -> Result<HttpResponse> {
    let file = if name.contains("..") { None } else { AppFiles::get(name) };
    let file = file.ok_or_else(|| Code::NotFound.because("there is no such file"))?;
    let mut media_type = file.metadata.mimetype().to_owned();
    if media_type.starts_with("text/") {
        media_type.push_str("; charset=utf-8");
    }
    Ok(unless_known(request, &hex::encode(file.metadata.sha256_hash()), |reply| {
        reply
            .content_type(media_type)
            .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
            .insert_header((header::REFERRER_POLICY, "no-referrer"))
            .body(file.data.into_owned())
    }))
}
