//! Restores and backups.

use actix_web::{get, web};
use fupan_record::RestoreRecord;

use crate::http::Ctx;
use crate::service::Result;

/// Get the record of restores
///
/// Each time that the database was put back to a backup, signed. A restore loses moves that receipts were
/// given for, and `fupan verify --restores` says which receipts it covers.
#[utoipa::path(tag = "server", responses((status = 200, description = "The record.", body = RestoreRecord)))]
#[get("/v1/restores")]
pub async fn get_restores(context: Ctx) -> Result<web::Json<RestoreRecord>> {
    Ok(web::Json(context.service.restores.record().await?))
}
