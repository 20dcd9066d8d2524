//! An administrator's dealings with players: finding, renaming and banning them.

use fupan_record::{Name, Reason, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Administrator, ModerationAct, SubjectKind, no_such_player};
use crate::service::accounts::Ban;
use crate::service::safety::{Role, roles_of};
use crate::service::{Code, Page, Result, page_length};
use crate::store::ListedPlayer;

const LONGEST_SEARCH: usize = 100;

#[derive(Serialize, ToSchema)]
pub struct FoundPlayer {
    id: Uuid,
    /// For a pupil, their alias.
    name: String,
    /// Null for a guest, and for a pupil.
    #[schema(required)]
    username: Option<String>,
    pupil: bool,
    banned: bool,
    /// For a program.
    #[schema(required)]
    owner: Option<Uuid>,
    signed_up_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub struct PlayerFile {
    player: FoundPlayer,
    roles: Vec<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ban: Option<Ban>,
    /// Those that they teach.
    classes: Vec<TaughtClass>,
}

#[derive(Serialize, ToSchema)]
struct TaughtClass {
    id: Uuid,
    name: String,
    created_at: Timestamp,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Renaming {
    /// For a pupil it must be their alias, which then replaces any name that they gave to a seat.
    #[schema(min_length = 1, max_length = 100, example = "Player 7")]
    name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBan {
    /// The player is shown it.
    #[schema(min_length = 1, max_length = 1000)]
    reason: Option<String>,
}

impl From<ListedPlayer> for FoundPlayer {
    fn from(listed: ListedPlayer) -> Self {
        Self {
            id: listed.player.id,
            name: listed.player.name,
            username: listed.username,
            pupil: listed.is_pupil,
            banned: listed.is_banned,
            owner: listed.owner,
            signed_up_at: listed.signed_up_at,
        }
    }
}

impl Administrator {
    /// Newest first.
    pub async fn find_players(
        &self,
        text: &str,
        banned: Option<bool>,
        after: Option<Uuid>,
        limit: Option<u32>,
    ) -> Result<Page<FoundPlayer>> {
        let limit = page_length(limit)?;
        if text.chars().count() > LONGEST_SEARCH {
            return Err(Code::MalformedRequest
                .because(format!("a search has at most {LONGEST_SEARCH} characters")));
        }
        let found = self.store.find_players(text.trim(), banned, after, limit + 1).await?;
        let found = found.into_iter().map(FoundPlayer::from).collect();
        Ok(Page::first(found, limit, |player| player.id.to_string()))
    }

    async fn player(&self, id: Uuid) -> Result<FoundPlayer> {
        Ok(self.store.listed_player(id).await?.ok_or_else(no_such_player)?.into())
    }

    pub async fn file_on(&self, id: Uuid) -> Result<PlayerFile> {
        let player = self.player(id).await?;
        let taught = self.store.classes_of(id).await?.into_iter().filter(|class| class.teaches);
        let classes =
            taught.map(|it| TaughtClass { id: it.id, name: it.name, created_at: it.created_at });
        Ok(PlayerFile {
            player,
            roles: roles_of(&self.store, id).await?,
            ban: self.store.ban_of(id).await?.map(Ban::from),
            classes: classes.collect(),
        })
    }

    /// The account first and then each game, so a repeat finishes whatever was cut short.
    pub async fn rename(&self, id: Uuid, Renaming { name }: Renaming) -> Result<PlayerFile> {
        let player = self.player(id).await?;
        let name = Name::new(&name)?;
        let is_new = name.as_str() != player.name;
        if is_new && player.pupil {
            return Err(
                Code::Forbidden.because("a pupil keeps the alias that their class gave them")
            );
        }
        self.accounts.house_rules.check_name(name.as_str())?;
        let games = self.games.naming_otherwise(id, &name).await?;
        if is_new || !games.is_empty() {
            let line = self.line(Some(self.id), ModerationAct::Rename, SubjectKind::Player, id);
            let store = self.store.clone();
            let new_name = name.clone();
            let save = async move { store.impose_name(&line, new_name.as_str()).await };
            self.revocations.revoke(id, save).await?;
            self.games.put_names_right(id, &name).await?;
        }
        self.file_on(id).await
    }

    /// The ban first and then each game and tournament, so a repeat finishes whatever was cut short.
    pub async fn ban(&self, id: Uuid, NewBan { reason }: NewBan) -> Result<PlayerFile> {
        self.player(id).await?;
        if let Some(reason) = &reason {
            Reason::check_text(reason).map_err(|why| Code::InvalidAct.because(why))?;
        }
        if self.is_administrator(id).await? {
            return Err(Code::Forbidden
                .because("an administrator cannot be banned until the operator unmakes them"));
        }
        let line = self.line(Some(self.id), ModerationAct::Ban, SubjectKind::Player, id);
        let store = self.store.clone();
        self.revocations
            .revoke(id, async move { store.ban(&line, reason.as_deref()).await })
            .await?;
        for player in self.with_programs(id).await? {
            // Before resigning, which may end a round and so have the next one paired.
            self.tournaments.withdraw_banned(player).await?;
            self.games.walk_out(player).await?;
        }
        self.file_on(id).await
    }

    pub async fn unban(&self, id: Uuid) -> Result<()> {
        let line = self.line(Some(self.id), ModerationAct::Unban, SubjectKind::Player, id);
        let store = self.store.clone();
        self.revocations.revoke(id, async move { store.unban(&line).await }).await
    }
}
