//! Creating and listing tournaments.

use std::collections::BTreeMap;
use std::sync::Arc;

use fupan_engine::InvalidOptions;
use fupan_record::tournament::{Act, DrawnKnockout, Format, LogEntry, Plan, TournamentState};
use fupan_record::{AnyOptions, ClockRule, Hex, Name, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Tournament, Tournaments};
use crate::service::idempotency::idempotency_of;
use crate::service::runtime::random_bytes;
use crate::service::{Page, Result};

const USUAL_TABLE: u8 = 4;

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
    /// For `tables`: the most at one, 4 by default.
    table_size: Option<u8>,
    /// 1, or 2 for a second game with the seats exchanged.
    games_per_pairing: Option<u8>,
    /// Pair only those who have checked in.
    #[serde(default)]
    check_in: bool,
    #[serde(default)]
    drawn_knockout: DrawnKnockout,
    /// For `tables` of Sanguosha: what a win is worth in each role. By default 2, and 4 for a Renegade.
    #[serde(default)]
    role_points: BTreeMap<String, u32>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    pub id: Uuid,
    name: String,
    ruleset: String,
    format: Format,
    organiser: Uuid,
    created_at: Timestamp,
}

impl TournamentSummary {
    fn of(first: LogEntry) -> Option<Self> {
        let Act::Create { plan } = first.act else { return None };
        Some(Self {
            id: plan.id,
            name: plan.name,
            ruleset: plan.ruleset,
            format: plan.format,
            organiser: first.by,
            created_at: first.at,
        })
    }
}

impl Tournaments {
    pub async fn create(
        self: &Arc<Self>,
        organiser: Uuid,
        request: NewTournament,
        key: Option<&str>,
    ) -> Result<Tournament> {
        let idempotency = idempotency_of(organiser, key, &request);
        let ruleset = self.rulesets.named(&request.ruleset)?;
        let mut role_points: BTreeMap<_, _> =
            ruleset.roles().iter().map(|&(role, points)| (role.to_owned(), points)).collect();
        if let Some(role) = request.role_points.keys().find(|&role| !role_points.contains_key(role))
        {
            return Err(InvalidOptions(format!("{} has no role {role:?}", ruleset.id())).into());
        }
        role_points.extend(request.role_points);
        let usual_table_size = if request.format == Format::Tables { USUAL_TABLE } else { 2 };
        let plan = Plan {
            id: Uuid::new_v4(),
            name: Name::new(&request.name)?.into(),
            ruleset: ruleset.id().into(),
            rules_version: ruleset.version(),
            options: request.options.unwrap_or_else(|| serde_json::json!({})),
            clock: request.clock,
            format: request.format,
            rounds: request.rounds,
            table_size: request.table_size.unwrap_or(usual_table_size),
            games_per_pairing: request.games_per_pairing.unwrap_or(1),
            check_in: request.check_in,
            drawn_knockout: request.drawn_knockout,
            role_points,
        };
        plan.check(&self.rulesets)?;
        let id = plan.id;
        let first = TournamentState::creation(plan, organiser, self.clock.now());
        let id = self.store.insert_tournament(id, Hex(random_bytes()), &first, idempotency).await?;
        self.read(id, Some(organiser)).await?.tournament().await
    }

    pub async fn list(&self, player: Uuid) -> Result<Page<TournamentSummary>> {
        let firsts = self.store.tournaments_of(player).await?;
        Ok(Page::whole(firsts.into_iter().filter_map(TournamentSummary::of).collect()))
    }
}
