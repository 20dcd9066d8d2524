//! Sending a file as it is made, against its reader's quota.

use actix_web::HttpResponse;
use actix_web::body::{BodyStream, MessageBody};
use actix_web::http::header::ContentDisposition;
use actix_web::web::Bytes;
use futures_util::{Stream, TryStreamExt, stream};

use super::quotas::Reservation;
use crate::service::Result;

/// actix copies each piece into the connection's buffer, which then stays that large.
const PIECE: usize = 32 * 1024;

/// A page is saved rather than shown, so that it never runs where the web app keeps its token and keys.
pub fn page(name: impl Into<String>, body: impl MessageBody + 'static) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("text/html; charset=utf-8")
        .insert_header(ContentDisposition::attachment(name))
        .body(body)
}

/// `reservation` is given back when the last piece has gone, or the reader has.
pub fn body(
    parts: impl Stream<Item = Result<String>>,
    reservation: Reservation,
) -> impl MessageBody {
    let in_pieces = move |part: String| {
        let _held = &reservation;
        let mut rest = Bytes::from(part);
        stream::iter(std::iter::from_fn(move || {
            let piece = rest.split_to(PIECE.min(rest.len()));
            (!piece.is_empty()).then_some(Result::<Bytes>::Ok(piece))
        }))
    };
    BodyStream::new(parts.map_ok(in_pieces).try_flatten())
}
