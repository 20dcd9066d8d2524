//! Errors as RFC 9457 problem documents.

use actix_web::body::BoxBody;
use actix_web::dev::ServiceResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpResponse, ResponseError};
use fupan_engine::Language;
use fupan_record::Closure;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{chinese, negotiate};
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
    /// The cause, in English or Chinese by `Accept-Language`.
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
            Forbidden | WrongPassword | WrongCard | WrongIdToken | SignUpClosed
            | WrongSignUpCode | Banned | CannotMeet => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            StalePrompt | NotYourTurn | GameOver | GameRunning | GameNotStarted | GamePaused
            | Embargoed | NotNow | CannotTakeBack | LimitReached | SeatTaken | UsernameTaken
            | IdentityTaken => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            UnsupportedMediaType => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            IllegalMove | BadProof | InvalidOptions | InvalidName | InvalidPassword
            | InvalidRuling | InvalidRoster | InvalidComment | InvalidAct | UnknownPlayer
            | IdempotencyKeyReused | UnsoundReplay | UnsupportedVersion => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            // Not a 5xx, for which a balancer would count this server as failing.
            ProviderUnavailable => StatusCode::FAILED_DEPENDENCY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            RecordAltered | RulesDrifted | Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Overloaded => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn error_response(&self) -> HttpResponse {
        let status = self.status_code();
        let mut response = HttpResponse::build(status);
        if let Some(seconds) = retry_after(self) {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.code == Code::Unauthenticated {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type(MEDIA_TYPE).json(Problem::new(self, Language::English))
    }
}

/// The seconds to wait, if the request should simply be sent again.
pub fn retry_after(error: &Error) -> Option<u32> {
    matches!(error.code, Code::RateLimited | Code::Overloaded).then_some(error.retry_after_seconds)
}

impl Problem {
    pub fn new(error: &Error, language: Language) -> Self {
        let english = match error.detail.char_indices().nth(LONGEST_DETAIL) {
            Some((end, _)) => format!("{}…", &error.detail[..end]),
            None => error.detail.clone(),
        };
        let detail = match language {
            Language::English => english,
            Language::Chinese => chinese::detail(error.code, &english),
        };
        let status = error.status_code();
        Self {
            kind: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code: error.code,
            detail,
            reason: error.reason,
            used: error.is_used_card.then_some(true),
        }
    }
}

/// An error is first written in English, since it does not know its request.
pub fn in_callers_language(mut response: ServiceResponse) -> ServiceResponse {
    let Some(error) = response.response().error().and_then(|it| it.as_error::<Error>()) else {
        return response;
    };
    let language = negotiate::language(response.request());
    let translated = (language != Language::English).then(|| json!(Problem::new(error, language)));
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(language.tag()));
    headers.append(header::VARY, HeaderValue::from_static("accept-language"));
    match translated {
        Some(problem) => response.map_body(|_, _| BoxBody::new(problem.to_string())),
        None => response,
    }
}
