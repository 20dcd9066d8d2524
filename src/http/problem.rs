//! Errors as RFC 9457 problem documents.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use fupan_record::Closure;
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::{Code, Error};

pub const MEDIA_TYPE: &str = "application/problem+json";
/// An error may quote the input, which can be long.
const LONGEST_DETAIL: usize = 1000;

/// Every error. Act on `code`; show `detail`.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`.
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    status: u16,
    code: Code,
    detail: String,
    /// With `stale_prompt`: why the prompt closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reason: Option<Closure>,
    /// With `wrong_card`: true if it is a tournament's card that has been used already.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    used: Option<bool>,
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        use Code::*;
        match self.code {
            MalformedRequest => StatusCode::BAD_REQUEST,
            Unauthenticated => StatusCode::UNAUTHORIZED,
            Forbidden | WrongPassword | WrongCard | SignUpClosed | WrongSignUpCode => {
                StatusCode::FORBIDDEN
            }
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            StalePrompt | NotYourTurn | GameOver | GameRunning | GameNotStarted | GamePaused
            | Embargoed | NotNow | CannotTakeBack | LimitReached | SeatTaken | UsernameTaken => {
                StatusCode::CONFLICT
            }
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            UnsupportedMediaType => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            IllegalMove | InvalidOptions | InvalidName | InvalidPassword | InvalidRuling
            | InvalidRoster | InvalidComment | InvalidAct | UnknownPlayer
            | IdempotencyKeyReused | UnsoundReplay | UnsupportedVersion => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            RecordAltered | RulesDrifted | Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Overloaded => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn error_response(&self) -> HttpResponse {
        let status = self.status_code();
        let mut response = HttpResponse::build(status);
        match self.code {
            Code::RateLimited | Code::Overloaded => {
                _ = response.insert_header((header::RETRY_AFTER, self.retry_after_seconds))
            }
            Code::Unauthenticated => {
                _ = response.insert_header((header::WWW_AUTHENTICATE, "Bearer"))
            }
            _ => {}
        }
        let detail = match self.detail.char_indices().nth(LONGEST_DETAIL) {
            Some((end, _)) => format!("{}…", &self.detail[..end]),
            None => self.detail.clone(),
        };
        let title = status.canonical_reason().unwrap_or_default();
        let problem = Problem {
            kind: "about:blank",
            title,
            status: status.as_u16(),
            code: self.code,
            detail,
            reason: self.reason,
            used: self.is_used_card.then_some(true),
        };
        response.content_type(MEDIA_TYPE).json(problem)
    }
}
