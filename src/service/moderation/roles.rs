//! Granting roles. Only the operator makes and unmakes administrators.

use uuid::Uuid;

use super::{Administrator, Moderation, ModerationAct, SubjectKind, no_such_player};
use crate::service::accounts::marks::is_program;
use crate::service::safety::{Role, roles_of, word_for};
use crate::service::{Code, Result};
use crate::store::ListedPlayer;

impl Moderation {
    /// For the operator. `who` is a player's id, or else a username. It gives that player's name.
    pub async fn set_role_of(&self, who: &str, role: Role, holds: bool) -> Result<String> {
        // An id first, since anybody could take another's id as their username.
        let player = match who.parse() {
            Ok(id) => self.store.player(id).await?,
            Err(_) => self.store.account_named(who).await?.map(|account| account.player),
        };
        let unknown = || Code::NotFound.because("no player has that username or id");
        let player = player.ok_or_else(unknown)?;
        self.set_role(None, player.id, role, holds).await?;
        Ok(player.name)
    }

    /// For the operator.
    pub async fn role_holders(&self) -> Result<Vec<(ListedPlayer, Vec<Role>)>> {
        let mut holders = Vec::new();
        for id in self.store.role_holders().await? {
            if let Some(player) = self.store.listed_player(id).await? {
                holders.push((player, roles_of(&self.store, id).await?));
            }
        }
        Ok(holders)
    }

    async fn set_role(
        &self,
        by: Option<Uuid>,
        player: Uuid,
        role: Role,
        holds: bool,
    ) -> Result<()> {
        let act = match (role, holds) {
            (Role::Administrator, true) => ModerationAct::GrantAdministrator,
            (Role::Administrator, false) => ModerationAct::RevokeAdministrator,
            (Role::Teacher, true) => ModerationAct::GrantTeacher,
            (Role::Teacher, false) => ModerationAct::RevokeTeacher,
            (Role::Organiser, true) => ModerationAct::GrantOrganiser,
            (Role::Organiser, false) => ModerationAct::RevokeOrganiser,
        };
        let line = self.line(by, act, SubjectKind::Player, player);
        if !holds {
            return Ok(self.store.revoke_role(&line, &word_for(role)).await?);
        }
        if self.can_be_opened_by_another(player).await? {
            return Err(Code::InvalidAct.because(
                "a pupil, a program or an account that only a card opens can have no role",
            ));
        }
        Ok(self.store.grant_role(&line, &word_for(role)).await?)
    }

    /// By its owner, its teacher, or the organiser who can give it a new card.
    async fn can_be_opened_by_another(&self, player: Uuid) -> Result<bool> {
        if is_program(player) || self.store.is_pupil(player).await? {
            return Ok(true);
        }
        Ok(self.store.is_from_a_roster(player).await?
            && self.store.account_of(player).await?.is_none())
    }
}

impl Administrator {
    pub async fn approve(&self, player: Uuid, role: Role, holds: bool) -> Result<()> {
        if role == Role::Administrator {
            return Err(Code::Forbidden
                .because("administrators are made and unmade only at the command line"));
        }
        if !self.store.has_player(player).await? {
            return Err(no_such_player());
        }
        self.set_role(Some(self.id), player, role, holds).await
    }
}
