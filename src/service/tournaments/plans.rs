//! From what an organiser asks for to a tournament's plan.

use std::collections::BTreeMap;

use chrono::DateTime;
use fupan_engine::{InvalidOptions, Ruleset, Rulesets, Scoring};
use fupan_record::tournament::{DrawnKnockout, Format, Plan, Policy, Seeding, TieBreakKind};
use fupan_record::{AnyOptions, ClockRule, Name, Sides, Timestamp, json, seat_count_for};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::{Code, Result};

const USUAL_TABLE: u8 = 4;

// A field that the first release lacked is left out while it is not given, so that a repeat of one of
// that release's requests is still known by its hash.
#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    #[schema(min_length = 1, max_length = 100, example = "Spring Open")]
    name: String,
    #[schema(example = "knight-race")]
    ruleset: String,
    format: Format,
    /// For `swiss` and `tables`.
    #[schema(minimum = 1, maximum = 50)]
    rounds: Option<u32>,
    #[schema(value_type = Option<AnyOptions>)]
    options: Option<Value>,
    clock: Option<ClockRule>,
    /// For `tables`: the most at one, 4 by default. A game of teams has its own number, in any format.
    table_size: Option<u8>,
    /// From 1 to 200. The seats are exchanged after each.
    games_per_pairing: Option<u8>,
    /// Pair only those who have checked in.
    #[serde(default)]
    check_in: bool,
    #[serde(default)]
    drawn_knockout: DrawnKnockout,
    /// For `tables` of Sanguosha: what a win is worth in each role. By default 2, and 4 for a Renegade.
    #[serde(default)]
    role_points: BTreeMap<String, u32>,
    /// Play each deal twice, once from each side. `games_per_pairing` must be even.
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicate: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seeding: Option<Seeding>,
    /// In order. By default, the format's usual ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    tie_breaks: Option<Vec<TieBreakKind>>,
    /// When round 1 starts by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = DateTime)]
    starts_at: Option<String>,
    /// Start each round after the first as soon as the one before is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    auto_rounds: Option<bool>,
    /// With `auto_rounds`, the wait between rounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    break_seconds: Option<u32>,
    /// The default time: whoever has not joined their game by then forfeits it.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit_after_seconds: Option<u32>,
    /// Make every game signed, and bind each entrant's key in the log. Not with `duplicate`.
    #[serde(skip_serializing_if = "Option::is_none")]
    signed: Option<bool>,
}

/// Any fields of a `NewTournament`. Null gives one its default, and the rest stay as they are.
#[derive(Clone, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub struct TournamentEdit(Map<String, Value>);

impl NewTournament {
    pub(super) fn into_plan(self, id: Uuid, rulesets: &Rulesets) -> Result<Plan> {
        let ruleset = rulesets.named(&self.ruleset)?;
        let options = self.options.unwrap_or_else(|| serde_json::json!({}));
        let usual_table_size = if self.format == Format::Tables { USUAL_TABLE } else { 2 };
        let table_size = match table_of_teams(ruleset, &options) {
            // The error names the number that the game takes.
            Some(seats) => {
                ruleset.resolve(&options, self.table_size.unwrap_or(seats).into()).map(|_| seats)?
            }
            None => self.table_size.unwrap_or(usual_table_size),
        };
        let plan = Plan {
            id,
            name: Name::new(&self.name)?.into(),
            ruleset: ruleset.id().into(),
            rules_version: ruleset.version(),
            options,
            clock: self.clock,
            format: self.format,
            rounds: self.rounds,
            table_size,
            games_per_pairing: self.games_per_pairing.unwrap_or(1),
            check_in: self.check_in,
            drawn_knockout: self.drawn_knockout,
            role_points: role_points(ruleset, self.role_points)?,
            policy: Policy::LATEST,
            duplicate: self.duplicate.unwrap_or(false),
            seeding: self.seeding.unwrap_or_default(),
            tie_breaks: self.tie_breaks,
            starts_at: self.starts_at.as_deref().map(start_time).transpose()?,
            auto_rounds: self.auto_rounds.unwrap_or(false),
            break_seconds: self.break_seconds,
            forfeit_after_seconds: self.forfeit_after_seconds,
            signed: self.signed.unwrap_or(false),
        };
        plan.check(rulesets)?;
        Ok(plan)
    }
}

impl TournamentEdit {
    pub(super) fn applied_to(self, plan: &Plan, rulesets: &Rulesets) -> Result<Plan> {
        let Value::Object(mut fields) = serde_json::json!(plan) else {
            unreachable!("a plan is a struct")
        };
        let mut forgotten = vec!["id", "rules_version", "policy"];
        let is_changed = |name| self.0.get(name).is_some_and(|value| *value != fields[name]);
        if is_changed("ruleset") {
            forgotten.extend(["options", "role_points"]);
        }
        let ruleset = plan.ruleset(rulesets)?;
        if is_changed("format") || plan.sides(ruleset).is_some() {
            forgotten.push("table_size");
        }
        let gives_table_size = self.0.contains_key("table_size");
        fields.retain(|name, _| !forgotten.contains(&name.as_str()));
        fields.extend(self.0);
        fields.retain(|_, value| !value.is_null());
        let mut request: NewTournament =
            json::typed(&fields.into()).map_err(|why| Code::MalformedRequest.because(why))?;
        if let Some(options) = &request.options
            && table_of_teams(rulesets.named(&request.ruleset)?, options).is_some()
            && !gives_table_size
        {
            request.table_size = None;
        }
        request.into_plan(plan.id, rulesets)
    }
}

/// The number of seats, if the options call for a game between two teams.
fn table_of_teams(ruleset: &dyn Ruleset, options: &Value) -> Option<u8> {
    let seats = seat_count_for(ruleset, options, 2);
    Sides::of(ruleset, options, seats.into()).map(|_| seats)
}

/// The ruleset's own, with those that are `given` instead.
fn role_points(
    ruleset: &dyn Ruleset,
    given: BTreeMap<String, u32>,
) -> Result<BTreeMap<String, u32>> {
    let roles = match ruleset.scoring() {
        Scoring::Roles(roles) => roles,
        Scoring::Wins | Scoring::Places => &[],
    };
    let mut points: BTreeMap<_, _> =
        roles.iter().map(|&(role, points)| (role.to_owned(), points)).collect();
    if let Some(role) = given.keys().find(|&role| !points.contains_key(role)) {
        return Err(InvalidOptions(format!("{} has no role {role:?}", ruleset.id())).into());
    }
    points.extend(given);
    Ok(points)
}

fn start_time(typed: &str) -> Result<Timestamp, InvalidOptions> {
    let time = DateTime::parse_from_rfc3339(typed).ok().map(|it| Timestamp(it.timestamp_millis()));
    // An offset can carry a time past year 9999, which the log could not read back.
    time.filter(|time| DateTime::parse_from_rfc3339(&time.to_string()).is_ok()).ok_or_else(|| {
        InvalidOptions("`starts_at` is a time with its zone, like 2027-01-31T09:30:00+08:00".into())
    })
}
