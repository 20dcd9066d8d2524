//! QR codes, so that a client needs no encoder of its own.

use actix_web::{post, web};
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::auth::Caller;
use crate::http::input::Body;
use crate::service::{Code, Result};

const LONGEST_TEXT: usize = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewQrCode {
    /// At most 500 bytes.
    #[schema(max_length = 500)]
    text: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = QrCode)]
struct Modules {
    /// From the top, with `1` for dark and `0` for light. Leave four light modules all round.
    rows: Vec<String>,
}

/// Encode a link as a QR code
///
/// It is a POST so that a secret in the link stays out of URLs. Nothing is stored.
#[utoipa::path(
    tag = "links", security(("token" = [])), request_body = NewQrCode,
    responses((status = 200, description = "The code.", body = Modules)),
)]
#[post("/v1/qr-codes")]
pub async fn create_qr_code(
    _caller: Caller,
    body: Result<Body<NewQrCode>>,
) -> Result<web::Json<Modules>> {
    let text = Some(body?.0.text).filter(|text| text.len() <= LONGEST_TEXT);
    let too_long =
        || Code::MalformedRequest.because(format!("`text` has at most {LONGEST_TEXT} bytes"));
    let code = text.and_then(|text| QrCode::new(text).ok()).ok_or_else(too_long)?;
    let row = |modules: &[Color]| modules.iter().map(|module| module.select('1', '0')).collect();
    Ok(web::Json(Modules { rows: code.to_colors().chunks(code.width()).map(row).collect() }))
}
