//! Entrants: one at a time, from a class, or from a roster file.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Alongside, Because, Chair, Desk, Entrant};
use crate::engine::Level;
use crate::record::{Name, likeness};
use crate::service::accounts::codes::{as_printed, new_code};
use crate::service::games::access::is_secret;
use crate::service::games::create::once;
use crate::service::{Code, Page, Result, RosterImport, fresh_luck};

use crate::store::Player;
use crate::tournament::{Act, Contestant};

#[derive(Clone, Deserialize, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum NewEntrant {
    /// The caller, with the tournament's `invite`. The organiser needs none.
    Me { invite: Option<String> },
    /// By the organiser.
    Player { player: Uuid },
    /// By the organiser.
    Bot { level: Level, name: Option<String> },
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassEntry {
    /// One that you teach. Its pupils enter under their aliases.
    class: Uuid,
}

/// It works once, so an organiser cannot use it unnoticed.
#[derive(Serialize, ToSchema)]
pub struct EntryCard {
    pub player: Uuid,
    name: String,
    /// For `POST /v1/sessions`.
    code: String,
}

fn entry_of(player: Uuid) -> Act {
    Act::Enter { entrant: Uuid::new_v4(), contestant: Contestant::Player { player } }
}

impl Chair {
    pub async fn enter(mut self, request: NewEntrant, key: Option<&str>) -> Result<Entrant> {
        let (service, once) = (
            self.desk.service.clone(),
            key.map(|key| once(self.by, key, &(self.desk.event.plan.id, &request))),
        );
        if !matches!(&request, NewEntrant::Me { invite: Some(invite) } if is_secret(self.desk.invite, invite))
            && !self.desk.is_organiser()
        {
            return Err(
                Code::Forbidden.because("entering needs the tournament's invite, or its organiser")
            );
        }
        let contestant = match request {
            NewEntrant::Me { .. } => Contestant::Player { player: self.by },
            NewEntrant::Player { player } if service.store.has_player(player).await? => {
                Contestant::Player { player }
            }
            NewEntrant::Player { player } => {
                return Err(Code::UnknownPlayer.because(format!("there is no player {player}")));
            }
            NewEntrant::Bot { level, name } => {
                let taken: Vec<_> = self.desk.names().await?.into_iter().map(Some).collect();
                let name = Name::new(&name.unwrap_or_else(|| format!("Bot ({level})")))?;
                Contestant::Bot { level, name: name.told_apart_from(&taken).into() }
            }
        };
        let entered = contestant
            .player()
            .and_then(|player| self.desk.event.entrant_for(player))
            .map(|it| it.id);
        if let Some(earlier) = service.store.created_with(once).await?.or(entered) {
            return self.desk.entrant(earlier).await;
        }
        let entrant = Uuid::new_v4();
        let with = Alongside { once: once.map(|once| (once, entrant)), ..Alongside::default() };
        self.enact(vec![Act::Enter { entrant, contestant }], None, with).await?;
        self.desk.entrant(entrant).await
    }

    pub async fn enter_class(mut self, ClassEntry { class }: ClassEntry) -> Result<Page<Entrant>> {
        self.desk.require_organiser()?;
        let store = &self.desk.service.store;
        if !store.teaches(self.by, class).await? {
            return Err(Code::InvalidAct.because("you teach no such class"));
        }
        // In the order of their aliases, since the roster's would tell who is who.
        let mut pupils = store.pupils(class).await?;
        pupils.retain(|pupil| self.desk.event.entrant_for(pupil.id).is_none());
        pupils.sort_by(|one, other| one.alias.cmp(&other.alias));
        self.enact(
            pupils.iter().map(|pupil| entry_of(pupil.id)).collect(),
            None,
            Alongside::default(),
        )
        .await?;
        self.desk.entrants().await.map(Page::whole)
    }

    /// A row is passed over for each entrant who already has its name.
    pub async fn enter_roster(
        mut self,
        file: Vec<u8>,
        encoding: Option<String>,
        preview: bool,
    ) -> Result<RosterImport> {
        self.desk.require_organiser()?;
        let read = self.desk.service.read_roster(file, encoding).await?;
        let mut known: Vec<_> =
            self.desk.names().await?.iter().map(|name| likeness(name)).collect();
        let (mut draw, mut players) = (fresh_luck(), Vec::new());
        for name in read.rows.iter().map(|row| &row.name) {
            let wanted = likeness(name);
            match known.iter().position(|it| *it == wanted) {
                Some(place) => _ = known.swap_remove(place),
                None => players
                    .push((Player { id: Uuid::new_v4(), name: name.clone() }, new_code(&mut draw))),
            }
        }
        let (added, acts) =
            (players.len(), players.iter().map(|(player, _)| entry_of(player.id)).collect());
        if !preview {
            self.enact(acts, None, Alongside { players, ..Alongside::default() }).await?;
        }
        Ok(RosterImport::of(read, added, Vec::new()))
    }

    /// Checks an entrant in, or else withdraws them.
    pub async fn set_attendance(
        mut self,
        entrant: Uuid,
        comes: bool,
        why: Because,
    ) -> Result<Entrant> {
        let now = self
            .desk
            .event
            .registration(entrant)
            .map_err(|why| Code::NotFound.because(why.to_string()))?;
        if now.contestant.player() != Some(self.by) {
            self.desk.require_organiser()?;
        }
        if (now.checked_in, now.withdrawn) != (comes, !comes) {
            let act = if comes { Act::CheckIn { entrant } } else { Act::Withdraw { entrant } };
            self.enact(vec![act], why.reason, Alongside::default()).await?;
        }
        self.desk.entrant(entrant).await
    }
}

impl Desk {
    pub async fn cards(&self) -> Result<Page<EntryCard>> {
        self.require_organiser()?;
        let card = |(Player { id, name }, code): (Player, String)| EntryCard {
            player: id,
            name,
            code: as_printed(&code),
        };
        Ok(Page::whole(
            self.service
                .store
                .entry_codes(self.event.plan.id)
                .await?
                .into_iter()
                .map(card)
                .collect(),
        ))
    }
}
