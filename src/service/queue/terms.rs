//! What somebody in the queue wants. Only those who want exactly the same are seated together.

use fupan_engine::Rulesets;
use fupan_engine::hash::digest;
use fupan_record::{AnyOptions, ClockRule, Timestamp, json, seat_count_for};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::live::{GamePlan, Occasion, PlannedSeat};
use crate::service::{Code, Result};

const FEWEST_SEATS: u8 = 2;

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSearch {
    /// An `id` from `/v1/rulesets`.
    #[schema(example = "knight-race")]
    ruleset: String,
    /// By default the number that the options call for, or else 2, or the fewest that the game allows.
    #[schema(minimum = 2, example = 2)]
    seats: Option<u8>,
    /// Every option has a default.
    #[schema(value_type = Option<AnyOptions>, example = json!({}))]
    options: Option<Value>,
    #[schema(example = json!(null))]
    clock: Option<ClockRule>,
    /// A rated game, against players of about your rating. It has the default options.
    #[serde(default)]
    rated: bool,
}

#[derive(Deserialize, Serialize, ToSchema)]
pub struct QueueTerms {
    pub(super) ruleset: String,
    pub(super) seats: u8,
    #[schema(value_type = AnyOptions)]
    options: Value,
    #[schema(required)]
    pub(super) clock: Option<ClockRule>,
    pub(super) rated: bool,
}

impl NewSearch {
    /// It refuses whatever the game itself would be refused for.
    pub(super) fn terms(self, rulesets: &Rulesets) -> Result<QueueTerms> {
        let ruleset = rulesets.named(&self.ruleset)?;
        let options = self.options.unwrap_or_else(|| serde_json::json!({}));
        let fewest = FEWEST_SEATS.max(*ruleset.seats().start());
        let seats = self.seats.unwrap_or_else(|| seat_count_for(ruleset, &options, fewest));
        if seats < FEWEST_SEATS {
            return Err(Code::InvalidOptions.because("the queue is for games of two seats or more"));
        }
        self.clock.as_ref().map_or(Ok(()), ClockRule::check)?;
        let terms = QueueTerms {
            options: ruleset.resolve(&options, seats.into())?,
            ruleset: self.ruleset,
            seats,
            clock: self.clock.map(ClockRule::normalised),
            rated: self.rated,
        };
        let trial = terms.plan(rulesets, Uuid::nil(), vec![PlannedSeat::Open; seats.into()])?;
        trial.header(Timestamp(0))?;
        Ok(terms)
    }
}

impl QueueTerms {
    pub(in crate::service) fn read(stored: &str) -> Result<Self> {
        serde_json::from_str(stored)
            .map_err(|_| Code::Internal.because("a stored search cannot be read"))
    }

    pub(super) fn pool(&self) -> [u8; 32] {
        digest("pool", &[json::canonical(self).as_bytes()])
    }

    pub(super) fn plan(
        &self,
        rulesets: &Rulesets,
        creator: Uuid,
        seats: Vec<PlannedSeat>,
    ) -> Result<GamePlan> {
        Ok(GamePlan {
            clock: self.clock,
            rated: self.rated,
            occasion: Some(Occasion::Match),
            ..GamePlan::new(creator, rulesets.named(&self.ruleset)?, &self.options, seats)?
        })
    }
}
