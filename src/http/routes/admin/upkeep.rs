//! What may need an administrator though nobody has reported it.

use actix_web::{get, web};

use crate::http::Ctx;
use crate::http::input::ListQuery;
use crate::http::pages::{Paging, page_schema};
use crate::service::moderation::{Administrator, ClassWithoutTeacher};
use crate::service::recovery::BackupStatus;
use crate::service::{Page, Result};

page_schema!(ClassWithoutTeacherPage, ClassWithoutTeacher);

/// List the classes that have no teacher
///
/// A banned teacher who deletes their account leaves one, and so can a restore. Each needs a rescue.
#[utoipa::path(
    tag = "admin", security(("token" = [])), params(Paging),
    responses((status = 200, description = "A page of them.", body = ClassWithoutTeacherPage)),
)]
#[get("/v1/admin/classes-without-teachers")]
pub async fn list_classes_without_teachers(
    administrator: Administrator,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<ClassWithoutTeacher>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(administrator.classes_without_teachers(paging.cursor()?, paging.limit).await?))
}

/// Read the state of scheduled backups
#[utoipa::path(
    tag = "admin", security(("token" = [])),
    responses((status = 200, description = "Their state.", body = BackupStatus)),
)]
#[get("/v1/admin/backups")]
pub async fn get_backup_status(
    context: Ctx,
    _administrator: Administrator,
) -> Result<web::Json<BackupStatus>> {
    Ok(web::Json(context.service.backups.status().await?))
}
