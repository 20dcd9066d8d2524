//! Entering: one at a time, or from a class.

use fupan_engine::Level;
use fupan_record::Name;
use fupan_record::tournament::{Act, Contestant, KeyProof};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::entrants::checked_details;
use super::{Entrant, TournamentWriter};
use crate::service::accounts::codes::matches_secret;
use crate::service::accounts::marks::is_program;
use crate::service::games::SentProof;
use crate::service::idempotency::idempotency_of;
use crate::service::{Code, Page, Result};
use crate::store::{Attachments, EntrantDetails};

// As in `NewTournament`, what the first release lacked is left out while it is not given.
#[derive(Clone, Deserialize, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum NewEntrant {
    /// The caller, with the tournament's `invite`. An organiser needs none.
    Me {
        invite: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        club: Option<String>,
        /// Their own id, such as a federation's.
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<String>,
        /// In a signed tournament, it binds their first key as they enter.
        #[serde(default, skip_serializing_if = "SentProof::is_absent")]
        #[schema(value_type = Option<KeyProof>)]
        proof: SentProof,
    },
    /// By an organiser.
    Player {
        player: Uuid,
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        club: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<String>,
    },
    /// By an organiser.
    Bot {
        level: Level,
        name: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<u32>,
    },
    /// A program that the caller owns, with the tournament's `invite`. An organiser needs none.
    Program { program: Uuid, invite: Option<String> },
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassEntry {
    /// One that you teach. Its pupils enter under their aliases.
    class: Uuid,
    /// Enter the pupils' programs instead.
    #[serde(default)]
    programs: bool,
}

impl NewEntrant {
    fn invite(&self) -> Option<&str> {
        match self {
            Self::Me { invite, .. } | Self::Program { invite, .. } => invite.as_deref(),
            Self::Player { .. } | Self::Bot { .. } => None,
        }
    }

    fn rating(&self) -> Option<u32> {
        match *self {
            Self::Me { rating, .. } | Self::Player { rating, .. } | Self::Bot { rating, .. } => {
                rating
            }
            Self::Program { .. } => None,
        }
    }

    fn key_proof(&self) -> Result<Option<KeyProof>> {
        match self {
            Self::Me { proof, .. } => proof.clone().read_as(),
            Self::Player { .. } | Self::Bot { .. } | Self::Program { .. } => Ok(None),
        }
    }

    fn details(&self) -> Result<EntrantDetails> {
        match self {
            Self::Me { number, club, .. } | Self::Player { number, club, .. } => {
                checked_details(number.as_deref(), club.as_deref())
            }
            Self::Bot { .. } | Self::Program { .. } => Ok(EntrantDetails::default()),
        }
    }
}

pub(super) fn entry_of(player: Uuid, rating: Option<u32>) -> Act {
    Act::Enter { entrant: Uuid::new_v4(), contestant: Contestant::Player { player }, rating }
}

impl TournamentWriter {
    pub async fn enter(mut self, request: NewEntrant, key: Option<&str>) -> Result<Entrant> {
        let idempotency = idempotency_of(self.by, key, &(self.id(), &request));
        let is_invited = request.invite().is_some_and(|it| matches_secret(self.invite, it));
        if !is_invited && !self.is_organiser() {
            return Err(
                Code::Forbidden.because("entering needs the tournament's invite, or its organiser")
            );
        }
        let details = request.details()?;
        let proof = request.key_proof()?;
        let contestant = self.contestant(&request).await?;
        if let Some(earlier) = self.tournaments.store.created_with(idempotency).await? {
            self.read_again().await?;
            return self.entrant(earlier);
        }
        let player = contestant.player();
        let is_own = self.act_for(player).await?;
        if let Some(entered) = player.and_then(|player| self.state.entrant_for(player)) {
            let (entrant, has_withdrawn) = (entered.id, entered.withdrawn);
            if let Some(proof) = proof {
                self.bind_key(entrant, false, proof).await?;
            }
            if has_withdrawn {
                let with = Attachments::default().idempotent(idempotency, entrant);
                self.change_attendance(entrant, true, None, with).await?;
            } else if is_own {
                self.note_answer(true).await?;
            }
            return self.entrant(entrant);
        }
        self.require_unfinished()?;
        self.require_may_give(&details)?;
        if let Some(player) = player {
            self.require_welcome(player).await?;
        }
        let entrant = Uuid::new_v4();
        let invitee = player.filter(|_| !is_own);
        let mut with = self.invitation_for(invitee).await?.idempotent(idempotency, entrant);
        if let Some(player) = player.filter(|_| details != EntrantDetails::default()) {
            with = with.entrant_details(self.id(), player, &details);
        }
        if is_own {
            with = with.acceptance(self.id(), self.by);
        }
        let mut acts = vec![Act::Enter { entrant, contestant, rating: request.rating() }];
        if let Some(proof) = proof {
            self.require_key_is_free(proof.key)?;
            acts.push(Act::BindKey { entrant, lost: false, proof });
        }
        self.append_with(acts, None, Vec::new(), with).await?;
        self.entrant(entrant)
    }

    async fn contestant(&self, request: &NewEntrant) -> Result<Contestant> {
        let store = &self.tournaments.store;
        match *request {
            NewEntrant::Me { .. } => Ok(Contestant::Player { player: self.by }),
            NewEntrant::Player { player, .. } if is_program(player) => Err(Code::InvalidAct
                .because("that is a program, which only its owner or its owner's teacher enters")),
            NewEntrant::Player { player, .. } => {
                if !store.has_player(player).await? {
                    return Err(Code::UnknownPlayer.because(format!("there is no player {player}")));
                }
                Ok(Contestant::Player { player })
            }
            NewEntrant::Program { program, .. } => {
                if !self.owns(program).await? || !store.has_player(program).await? {
                    return Err(Code::UnknownPlayer.because("you have no such program"));
                }
                Ok(Contestant::Player { player: program })
            }
            NewEntrant::Bot { level, name: ref typed, .. } => {
                // Only public names, since the bot's own will be one.
                let taken: Vec<_> = self.people.public_names.iter().cloned().map(Some).collect();
                let name = Name::new(&typed.clone().unwrap_or_else(|| format!("Bot ({level})")))?;
                if typed.is_some() {
                    self.require_may_say(name.as_str(), Code::InvalidName)?;
                }
                Ok(Contestant::Bot { level, name: name.told_apart_from(&taken).into() })
            }
        }
    }

    pub(super) fn require_unfinished(&self) -> Result<()> {
        if self.is_finished() {
            return Err(Code::NotNow.because("the tournament is over"));
        }
        Ok(())
    }

    pub async fn enter_class(mut self, request: ClassEntry) -> Result<Page<Entrant>> {
        self.require_organiser()?;
        let store = &self.tournaments.store;
        if !store.teaches(self.by, request.class).await? {
            return Err(Code::InvalidAct.because("you teach no such class"));
        }
        let mut pupils = store.pupils(request.class).await?;
        // In the order of their aliases, since the roster's would tell who is who.
        pupils.sort_by(|one, other| one.alias.cmp(&other.alias));
        let mut players: Vec<_> = pupils.iter().map(|pupil| pupil.id).collect();
        if request.programs {
            players = self.programs_of(players).await?;
        }
        players.retain(|&player| self.state.entrant_for(player).is_none());
        if !players.is_empty() {
            players = self.welcome(players).await?;
        }
        if !players.is_empty() {
            self.require_unfinished()?;
            let acts = players.into_iter().map(|player| entry_of(player, None)).collect();
            self.append_with(acts, None, Vec::new(), Attachments::default()).await?;
        }
        Ok(Page::whole(self.entrants()))
    }

    async fn programs_of(&self, owners: Vec<Uuid>) -> Result<Vec<Uuid>> {
        let mut programs = Vec::new();
        for owner in owners {
            let made = self.tournaments.store.programs_of(owner).await?;
            programs.extend(made.into_iter().filter(|it| !it.deleted).map(|it| it.player.id));
        }
        Ok(programs)
    }
}
