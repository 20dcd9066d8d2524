//! Entrants: one at a time, from a class, or from a roster file.

use fupan_engine::Level;
use fupan_record::tournament::{Act, Contestant};
use fupan_record::{Name, likeness};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{ActReason, Entrant, TournamentReader, TournamentWriter};
use crate::service::accounts::codes::{as_printed, matches_secret, new_code};
use crate::service::idempotency::idempotency_of;
use crate::service::rosters::parse_roster;
use crate::service::runtime::random_draw;
use crate::service::{Code, Page, Result, RosterImport, RosterOptions};
use crate::store::{Attachments, StoredPlayer};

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

impl TournamentWriter {
    pub async fn enter(mut self, request: NewEntrant, key: Option<&str>) -> Result<Entrant> {
        let idempotency = idempotency_of(self.by, key, &(self.id(), &request));
        let is_invited = match &request {
            NewEntrant::Me { invite: Some(invite) } => matches_secret(self.invite, invite),
            _ => false,
        };
        if !is_invited && !self.is_organiser() {
            return Err(
                Code::Forbidden.because("entering needs the tournament's invite, or its organiser")
            );
        }
        let contestant = self.contestant(request).await?;
        if let Some(earlier) = self.tournaments.store.created_with(idempotency).await? {
            return self.entrant(earlier).await;
        }
        if let Some(player) = contestant.player()
            && let Some(entered) = self.state.entrant_for(player)
        {
            if player == self.by {
                self.note_answer(true).await?;
            }
            return self.entrant(entered.id).await;
        }
        let entrant = Uuid::new_v4();
        let with = self.invitation_for(&contestant).await?.idempotent(idempotency, entrant);
        self.append_with(vec![Act::Enter { entrant, contestant }], None, Vec::new(), with).await?;
        self.entrant(entrant).await
    }

    async fn contestant(&self, request: NewEntrant) -> Result<Contestant> {
        match request {
            NewEntrant::Me { .. } => Ok(Contestant::Player { player: self.by }),
            NewEntrant::Player { player } => {
                if !self.tournaments.store.has_player(player).await? {
                    return Err(Code::UnknownPlayer.because(format!("there is no player {player}")));
                }
                Ok(Contestant::Player { player })
            }
            NewEntrant::Bot { level, name } => {
                let taken: Vec<_> = self.names().await?.into_iter().map(Some).collect();
                let name = Name::new(&name.unwrap_or_else(|| format!("Bot ({level})")))?;
                Ok(Contestant::Bot { level, name: name.told_apart_from(&taken).into() })
            }
        }
    }

    pub async fn enter_class(mut self, ClassEntry { class }: ClassEntry) -> Result<Page<Entrant>> {
        self.require_organiser()?;
        let store = &self.tournaments.store;
        if !store.teaches(self.by, class).await? {
            return Err(Code::InvalidAct.because("you teach no such class"));
        }
        let mut pupils = store.pupils(class).await?;
        pupils.retain(|pupil| self.state.entrant_for(pupil.id).is_none());
        // In the order of their aliases, since the roster's would tell who is who.
        pupils.sort_by(|one, other| one.alias.cmp(&other.alias));
        let acts = pupils.iter().map(|pupil| entry_of(pupil.id)).collect();
        self.append_with(acts, None, Vec::new(), Attachments::default()).await?;
        Ok(Page::whole(self.entrants().await?))
    }

    /// A row is passed over for each entrant who already has its name.
    pub async fn enter_roster(
        mut self,
        file: Vec<u8>,
        options: RosterOptions,
    ) -> Result<RosterImport> {
        self.require_organiser()?;
        self.tournaments.accounts.require_may_make_accounts(self.by).await?;
        let read = parse_roster(&self.tournaments.blocking, file, &options).await?;
        let mut unmatched: Vec<_> = self.names().await?.iter().map(|name| likeness(name)).collect();
        let mut draw = random_draw();
        let mut newcomers = Vec::new();
        for row in &read.rows {
            let wanted = likeness(&row.name);
            if let Some(place) = unmatched.iter().position(|it| *it == wanted) {
                unmatched.swap_remove(place);
            } else {
                let player = StoredPlayer { id: Uuid::new_v4(), name: row.name.clone() };
                newcomers.push((player, new_code(&mut draw)));
            }
        }
        if !options.preview {
            let acts = newcomers.iter().map(|(player, _)| entry_of(player.id)).collect();
            let now = self.tournaments.clock.now();
            let with = Attachments::default().new_entrants(self.id(), &newcomers, now);
            self.append_with(acts, None, Vec::new(), with).await?;
        }
        Ok(RosterImport::of(read, newcomers.len(), Vec::new(), options.language))
    }

    /// Checks an entrant in, or else withdraws them. By the entrant, it also accepts or refuses.
    pub async fn set_attendance(
        mut self,
        entrant: Uuid,
        attends: bool,
        why: ActReason,
    ) -> Result<Entrant> {
        let registration = self
            .state
            .registration(entrant)
            .map_err(|why| Code::NotFound.because(why.to_string()))?;
        let player = registration.contestant.player();
        if player == Some(self.by) {
            self.note_answer(attends).await?;
        } else {
            self.require_organiser()?;
            if attends && let Some(player) = player {
                self.require_may_bring_back(player).await?;
            }
        }
        let is_so_already = registration.checked_in == attends && registration.withdrawn != attends;
        if !is_so_already {
            let act = if attends { Act::CheckIn { entrant } } else { Act::Withdraw { entrant } };
            self.append(act, why.reason).await?;
        }
        self.entrant(entrant).await
    }
}

impl TournamentReader {
    pub async fn cards(&self) -> Result<Page<EntryCard>> {
        self.require_organiser()?;
        let codes = self.tournaments.store.entry_codes(self.id()).await?;
        let cards = codes.into_iter().map(|(player, code)| EntryCard {
            player: player.id,
            name: player.name,
            code: as_printed(&code),
        });
        Ok(Page::whole(cards.collect()))
    }
}
