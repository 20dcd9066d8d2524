//! Creating, listing, editing and deleting tournaments.

use std::sync::Arc;

use fupan_record::tournament::{Act, Format, TournamentState};
use fupan_record::{Hex, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{NewTournament, Tournament, TournamentEdit, TournamentWriter, Tournaments};
use crate::service::idempotency::idempotency_of;
use crate::service::runtime::random_bytes;
use crate::service::safety::{Role, is_sheltered, only_aliases};
use crate::service::{Code, Page, Result};
use crate::store::{Attachments, ListedTournament};

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    pub id: Uuid,
    name: String,
    ruleset: String,
    format: Format,
    /// The chief organiser.
    organiser: Uuid,
    /// Whether you are the chief or a co-organiser.
    organising: bool,
    created_at: Timestamp,
}

impl TournamentSummary {
    fn of((listed, organising): (ListedTournament, bool)) -> Self {
        let ListedTournament { plan, organiser, created_at } = listed;
        Self {
            id: plan.id,
            name: plan.name,
            ruleset: plan.ruleset,
            format: plan.format,
            organiser,
            organising,
            created_at,
        }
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
        let id = Uuid::new_v4();
        let plan = request.into_plan(id, &self.rulesets)?;
        if is_sheltered(&self.store, organiser).await? {
            return Err(only_aliases());
        }
        let house_rules = &self.accounts.house_rules;
        house_rules.require_role(&self.store, organiser, Role::Organiser).await?;
        house_rules.check_words(&plan.name, Code::InvalidName)?;
        let due = plan.starts_at;
        let first = TournamentState::creation(plan, organiser, self.clock.now());
        let invite = Hex(random_bytes());
        let id = self.store.insert_tournament(id, invite, &first, due, idempotency).await?;
        Ok(self.read(id, Some(organiser)).await?.tournament())
    }

    pub async fn list(&self, player: Uuid) -> Result<Page<TournamentSummary>> {
        let listed = self.store.tournaments_of(player).await?;
        Ok(Page::whole(listed.into_iter().map(TournamentSummary::of).collect()))
    }
}

impl TournamentWriter {
    pub async fn edit(mut self, edit: TournamentEdit) -> Result<Tournament> {
        self.require_organiser()?;
        self.state.require_unstarted("edited")?;
        let plan = edit.applied_to(&self.state.plan, &self.tournaments.rulesets)?;
        if plan.name != self.state.plan.name {
            self.require_may_say(&plan.name, Code::InvalidName)?;
        }
        if plan != self.state.plan {
            self.append(Act::Edit { plan: plan.into() }, None).await?;
        }
        Ok(self.tournament())
    }

    /// Its log stays in the database, as every log does, but nothing is shown of it again.
    pub async fn delete(self) -> Result<()> {
        self.prepare(vec![Act::Delete {}], None, Vec::new(), Attachments::default())?.await
    }
}
