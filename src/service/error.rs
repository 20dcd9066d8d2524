//! Why a request was refused.

use fupan_engine::InvalidOptions;
use fupan_record::signing::BadProof;
use fupan_record::{Closure, Damage, InvalidName, Refusal};
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How often a write is tried while it loses races. Each loss means that another server has made progress.
pub const MOST_ATTEMPTS: usize = 20;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub code: Code,
    pub detail: String,
    /// With `stale_prompt`: why the prompt closed.
    pub reason: Option<Closure>,
    /// With `wrong_card`.
    pub is_used_card: bool,
    /// With `rate_limited` and `overloaded`: how long the caller should wait.
    pub retry_after_seconds: u32,
    /// For the operator's log, and never for the caller.
    pub cause: Option<StoreError>,
}

/// A stable name for a kind of error. More may be added.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ErrorCode)]
pub enum Code {
    MalformedRequest,
    TooLarge,
    UnsupportedMediaType,
    MethodNotAllowed,
    Unauthenticated,
    Forbidden,
    WrongPassword,
    SignUpClosed,
    #[expect(clippy::enum_variant_names, reason = "it is another kind of code")]
    WrongSignUpCode,
    WrongCard,
    WrongIdToken,
    Banned,
    CannotMeet,
    NotFound,
    StalePrompt,
    NotYourTurn,
    GameOver,
    GameRunning,
    GameNotStarted,
    GamePaused,
    Embargoed,
    NotNow,
    CannotTakeBack,
    LimitReached,
    SeatTaken,
    UsernameTaken,
    IdentityTaken,
    IllegalMove,
    BadProof,
    InvalidPassword,
    InvalidOptions,
    InvalidName,
    InvalidRuling,
    InvalidRoster,
    InvalidComment,
    InvalidAct,
    UnknownPlayer,
    IdempotencyKeyReused,
    UnsoundReplay,
    UnsupportedVersion,
    ProviderUnavailable,
    RateLimited,
    Overloaded,
    RecordAltered,
    RulesDrifted,
    Internal,
}

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Error {
        Error {
            code: self,
            detail: detail.into(),
            reason: None,
            is_used_card: false,
            retry_after_seconds: 1,
            cause: None,
        }
    }
}

impl Error {
    /// The same words for a game that does not exist and one that is not the caller's to see.
    pub fn no_such_game() -> Self {
        Code::NotFound.because("there is no such game")
    }

    /// For a request about a game that is known to be stored. A private one that is damaged is said not to
    /// be found.
    pub(super) fn means_damage(&self) -> bool {
        self.is_damage() || self.code == Code::NotFound
    }

    /// Whether it says outright that a record is damaged, which no retry will mend.
    pub(super) fn is_damage(&self) -> bool {
        matches!(self.code, Code::RecordAltered | Code::RulesDrifted)
    }

    /// Whether nothing was stored because another server wrote first.
    pub(super) fn is_lost_race(&self) -> bool {
        matches!(self.cause, Some(StoreError::Conflict))
    }

    /// Whether the database failed or refused, and not because another write got there first.
    pub(super) fn is_of_the_database(&self) -> bool {
        self.cause.is_some() && !self.is_lost_race()
    }
}

/// Makes `attempt` again each time that another server writes first.
pub(super) async fn until_no_race_is_lost<T, Attempt>(attempt: impl Fn() -> Attempt) -> Result<T>
where
    Attempt: Future<Output = Result<T>>,
{
    let mut attempts = 1;
    loop {
        match attempt().await {
            Err(error) if error.is_lost_race() && attempts < MOST_ATTEMPTS => attempts += 1,
            done => return done,
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::GameOver => Code::GameOver,
            Refusal::GameRunning => Code::GameRunning,
            Refusal::NotStarted => Code::GameNotStarted,
            Refusal::SeatTaken(_) => Code::SeatTaken,
            Refusal::NotInPlay(_) | Refusal::NotAsked { .. } => Code::NotYourTurn,
            Refusal::InvalidRuling(_) => Code::InvalidRuling,
            Refusal::Paused => Code::GamePaused,
            Refusal::OutOfTime(_) => Code::StalePrompt,
            Refusal::CannotTakeBack(_) => Code::CannotTakeBack,
            Refusal::CannotDraw(_) | Refusal::OutOfOrder(_) => Code::NotNow,
            Refusal::UnfitForRating | Refusal::SecondSignedSeat => Code::Forbidden,
            Refusal::BadProof(ref why) if why.is_a_limit() => Code::LimitReached,
            Refusal::BadProof(_) => Code::BadProof,
            Refusal::LimitReached(_) => Code::LimitReached,
            Refusal::Illegal(_) => Code::IllegalMove,
            Refusal::Malformed(_) => Code::MalformedRequest,
        };
        code.because(refusal.to_string())
    }
}

impl From<BadProof> for Error {
    fn from(why: BadProof) -> Self {
        Refusal::from(why).into()
    }
}

impl From<&Damage> for Error {
    fn from(damage: &Damage) -> Self {
        match damage {
            Damage::Altered { .. } | Damage::CutShort { .. } => {
                Code::RecordAltered.because(damage.to_string())
            }
            // The reason could quote a secret move, so it goes to the operator alone.
            Damage::Drifted { seq, .. } => {
                Code::RulesDrifted.because(format!("the rules no longer agree with entry {seq}"))
            }
            Damage::Unproved { .. } => Code::RecordAltered.because(damage.to_string()),
            Damage::Unsupported { .. } => Code::RulesDrifted.because(damage.to_string()),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        let refusal = match error {
            StoreError::KeyReused => return Code::IdempotencyKeyReused.because(error.to_string()),
            StoreError::Unencodable => return Code::MalformedRequest.because(error.to_string()),
            StoreError::Refused(_) => {
                let refusal = Code::Internal.because("the database refused to store this");
                return Self { cause: Some(error), ..refusal };
            }
            StoreError::Busy | StoreError::Conflict => format!("{error}; send the request again"),
            StoreError::Failed(_) => {
                "the database could not be read or written; send the request again".into()
            }
        };
        Self { cause: Some(error), ..Code::Overloaded.because(refusal) }
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a task did not finish");
        Code::Internal.because("the server failed while working on this request")
    }
}

impl From<InvalidOptions> for Error {
    fn from(invalid: InvalidOptions) -> Self {
        Code::InvalidOptions.because(invalid.0)
    }
}

impl From<InvalidName> for Error {
    fn from(invalid: InvalidName) -> Self {
        Code::InvalidName.because(invalid.0)
    }
}
