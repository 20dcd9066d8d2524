//! How to read an uploaded list, for a class or a tournament.

use actix_web::http::header::AcceptLanguage;
use actix_web::{HttpMessage, HttpRequest};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::negotiate::language;
use crate::service::RosterOptions;
use crate::sheets::RosterChoices;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RosterQuery {
    /// Read the file, and write nothing.
    preview: Option<bool>,
    /// Such as `GBK`, `Big5`, `UTF-8`, `UTF-16LE` or `windows-1252`. By default it is guessed.
    encoding: Option<String>,
    /// The name of a workbook's sheet. By default it is guessed.
    sheet: Option<String>,
    /// The letters of the column of names, or of given names, such as `B`.
    name_column: Option<String>,
    /// The letters of the column of surnames, or `none`. With `name_column`, the default is `none`.
    surname_column: Option<String>,
    /// The letters of the column of numbers, or `none`.
    number_column: Option<String>,
    /// Rows, or cells from `candidates`, to leave out, such as `4,B7`.
    skip: Option<String>,
    /// Rows or cells to read though they would be passed over.
    keep: Option<String>,
    /// Give the sheets, columns and candidates, even of a list that would be refused. `people` is
    /// empty, and nothing is written.
    outline: Option<bool>,
}

impl RosterQuery {
    pub fn options(self, request: &HttpRequest) -> RosterOptions {
        let preferred = request.get_header::<AcceptLanguage>().map(|it| it.preference());
        let outline = self.outline.unwrap_or(false);
        RosterOptions {
            preview: outline || self.preview.unwrap_or(false),
            outline,
            language: language(request),
            choices: RosterChoices {
                language_tag: preferred.map(|tag| tag.to_string()).unwrap_or_default(),
                encoding: self.encoding,
                sheet: self.sheet,
                name_column: self.name_column,
                surname_column: self.surname_column,
                number_column: self.number_column,
                skip: self.skip,
                keep: self.keep,
                is_entry_list: false,
            },
        }
    }
}
