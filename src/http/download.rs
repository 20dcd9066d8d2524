//! Sending a file that is held in memory, against its reader's quota.

use std::convert::Infallible;

use actix_web::body::{MessageBody, SizedStream};
use actix_web::web::Bytes;

use super::quotas::Reservation;

/// actix copies each piece into the connection's buffer, which then stays that large.
const PIECE: usize = 32 * 1024;

/// `reservation` is given back when the last piece has gone, or the reader has.
pub fn body(file: String, reservation: Reservation) -> impl MessageBody {
    let length = file.len() as u64;
    let mut rest = Bytes::from(file);
    let pieces = std::iter::from_fn(move || {
        let _held = &reservation;
        let piece = rest.split_to(PIECE.min(rest.len()));
        (!piece.is_empty()).then_some(Ok::<_, Infallible>(piece))
    });
    SizedStream::new(length, futures_util::stream::iter(pieces))
}
