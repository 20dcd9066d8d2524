//! Sending a table as a file.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::sheets::Sheet;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SheetFormat {
    Csv,
    Xlsx,
}

impl SheetFormat {
    pub fn attachment(self, stem: &'static str, sheet: &Sheet) -> HttpResponse {
        self.send(stem, self.write(sheet))
    }

    pub fn write(self, sheet: &Sheet) -> Vec<u8> {
        match self {
            Self::Csv => sheet.to_csv(),
            Self::Xlsx => sheet.to_xlsx(),
        }
    }

    /// `file` is what `write` gave.
    pub fn send(self, stem: &'static str, file: Vec<u8>) -> HttpResponse {
        let (extension, media_type) = match self {
            Self::Csv => ("csv", "text/csv; charset=utf-8"),
            Self::Xlsx => {
                ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
            }
        };
        let name = ContentDisposition::attachment(format!("{stem}.{extension}"));
        HttpResponse::Ok().content_type(media_type).insert_header(name).body(file)
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SheetQuery {
    /// By default, a page of JSON. A file has every row.
    #[param(inline)]
    pub format: Option<SheetFormat>,
}
