//! What is settled when a tournament is created, and never changes.

use std::collections::BTreeMap;

use fupan_engine::Rulesets;
use fupan_engine::{InvalidOptions, Ruleset};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DrawnKnockout, Format};
use crate::AnyOptions;
use crate::ClockRule;

const MOST_ROUNDS: u32 = 50;
pub(super) const MOST_POINTS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentPlan)]
pub struct Plan {
    pub id: Uuid,
    pub name: String,
    pub ruleset: String,
    pub rules_version: u32,
    /// As given. Defaults can depend on the size of a table.
    #[schema(value_type = AnyOptions)]
    pub options: Value,
    #[schema(required)]
    pub clock: Option<ClockRule>,
    pub format: Format,
    /// Null where the format and the field decide it.
    #[schema(required)]
    pub rounds: Option<u32>,
    pub table_size: u8,
    /// With 2, the second game has the seats exchanged.
    pub games_per_pairing: u8,
    /// Whether only those who have checked in are paired.
    pub check_in: bool,
    pub drawn_knockout: DrawnKnockout,
    /// At tables in a game with roles, what a win is worth in each.
    pub role_points: BTreeMap<String, u32>,
}

impl Plan {
    pub fn ruleset(&self, rulesets: &Rulesets) -> Result<&'static dyn Ruleset, InvalidOptions> {
        let unknown = || {
            format!(
                "this program does not have version {} of {:?}",
                self.rules_version, self.ruleset
            )
        };
        rulesets.find(&self.ruleset, self.rules_version).ok_or_else(|| InvalidOptions(unknown()))
    }

    pub fn check(&self, rulesets: &Rulesets) -> Result<(), InvalidOptions> {
        let ruleset = self.ruleset(rulesets)?;
        let tables = self.format == Format::Tables;
        let refuse = |why: &str| Err(InvalidOptions(why.into()));
        match (self.rounds, tables || self.format == Format::Swiss) {
            (Some(rounds), true) => {
                InvalidOptions::unless_within("rounds", rounds, 1..=MOST_ROUNDS)?
            }
            (None, true) => return refuse("this format needs `rounds`"),
            (Some(_), false) => {
                return refuse("in this format the field decides the number of `rounds`");
            }
            (None, false) => {}
        }
        InvalidOptions::unless_within(
            "table_size",
            self.table_size.into(),
            if tables { 3..=10 } else { 2..=2 },
        )?;
        InvalidOptions::unless_within(
            "games_per_pairing",
            self.games_per_pairing.into(),
            1..=if tables { 1 } else { 2 },
        )?;
        for (role, &points) in &self.role_points {
            InvalidOptions::unless_within(&format!("role_points.{role}"), points, 0..=MOST_POINTS)?;
        }
        self.clock.as_ref().map_or(Ok(()), ClockRule::check)?;
        for seats in 2..=self.table_size {
            if !ruleset.resolve(&self.options, seats.into())?["setup"].is_null() {
                return refuse("a tournament's games cannot be arranged by `setup`");
            }
        }
        Ok(())
    }
}
