//! How a game ended.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Seat, Seats};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
#[allow(missing_docs, reason = "these comments are also the API's, where `winners` needs none")]
pub struct Outcome {
    pub winners: Vec<Seat>,
    /// A stable word, which the catalogue explains under `reason.`.
    #[schema(value_type = String)]
    pub reason: Cow<'static, str>,
    /// Tells a draw from a lost solo game or an aborted one, which have no winners either.
    pub draw: bool,
    /// In games that keep a score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub score: Option<u32>,
}

impl Outcome {
    /// The reason of a game that ended because a seat left it. If the seat ran out of time, the
    /// record says `timeout` instead.
    pub const RESIGNATION: &str = "resignation";

    /// `winners` is empty in a solo game that was lost.
    pub fn won(winners: Seats, reason: &'static str) -> Self {
        Self { winners: winners.to_vec(), reason: reason.into(), draw: false, score: None }
    }

    /// The same, in a game that keeps a score.
    #[must_use]
    pub fn with_score(self, score: u32) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Nobody won or lost.
    pub fn drawn(reason: &'static str) -> Self {
        Self { draw: true, ..Self::won(Seats::EMPTY, reason) }
    }
}
