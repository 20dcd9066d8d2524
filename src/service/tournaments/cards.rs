//! The cards that sign entrants in. Each works once, so an organiser cannot use one unnoticed.

use fupan_record::tournament::{Act, Registration};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{TournamentReader, TournamentWriter};
use crate::service::accounts::codes::{as_printed, new_code};
use crate::service::accounts::marks::is_program;
use crate::service::idempotency::idempotency_of;
use crate::service::runtime::random_draw;
use crate::service::{Code, Page, Result};
use crate::store::{Attachments, EntrantDetails, StoredPlayer};

#[derive(Serialize, ToSchema)]
pub struct EntryCard {
    pub player: Uuid,
    entrant: Uuid,
    name: String,
    #[schema(required)]
    number: Option<String>,
    #[schema(required)]
    club: Option<String>,
    /// For `POST /v1/sessions`. It works once.
    code: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = NewEntryCard)]
pub struct NewCard {
    #[serde(flatten)]
    card: EntryCard,
    /// Whether it opens the account that they had, with its games in play. If not, it opens a new
    /// one, which plays for them from the next round on.
    same_player: bool,
}

impl TournamentReader {
    /// Those that have not been used, by name.
    pub async fn cards(&self) -> Result<Page<EntryCard>> {
        self.require_organiser()?;
        let codes = self.tournaments.store.entry_codes(self.id()).await?;
        let card = |(player, code): (StoredPlayer, String)| {
            let entrant = self.state.entrant_for(player.id)?;
            let EntrantDetails { number, club } = self.details_of(entrant);
            Some(EntryCard {
                player: player.id,
                entrant: entrant.id,
                name: self.people.names[self.state.number_of(entrant.id).ok()?].clone(),
                number,
                club,
                code: as_printed(&code),
            })
        };
        Ok(Page::whole(codes.into_iter().filter_map(card).collect()))
    }
}

impl TournamentWriter {
    pub async fn give_card(mut self, id: Uuid, key: Option<&str>) -> Result<NewCard> {
        self.require_organiser()?;
        let idempotency = idempotency_of(self.by, key, &("card", self.id(), id));
        let holder = match self.tournaments.store.created_with(idempotency).await? {
            Some(earlier_holder) => earlier_holder,
            None => {
                let entrant = self.find_entrant(id)?;
                self.require_unfinished()?;
                let holder = self.holder_who_may_have_a_card(entrant).await?;
                let with = Attachments::default().idempotent(idempotency, holder);
                self.replace_card(entrant, holder, with).await?;
                holder
            }
        };
        self.read_again().await?;
        let card = self.cards().await?.items.into_iter().find(|card| card.entrant == id);
        let card = card.ok_or_else(|| Code::NotNow.because("that card has been used"))?;
        Ok(NewCard { same_player: card.player == holder, card })
    }

    async fn holder_who_may_have_a_card(&self, entrant: &Registration) -> Result<Uuid> {
        let store = &self.tournaments.store;
        let Some(holder) = entrant.contestant.player().filter(|&player| !is_program(player)) else {
            return Err(Code::InvalidAct.because("a bot or a program needs no card"));
        };
        self.require_not_erased(holder).await?;
        if store.is_pupil(holder).await? {
            return Err(Code::InvalidAct.because("a pupil's new card comes from their class"));
        }
        if !self.people.has_accepted(holder) {
            return Err(Code::Forbidden.because("they have not accepted being an entrant"));
        }
        if self.state.is_organiser(holder) {
            return Err(Code::Forbidden.because("an organiser cannot be given a card"));
        }
        Ok(holder)
    }

    /// An organiser may open only an account that this tournament made, and that holds nothing else.
    async fn replace_card(
        &self,
        entrant: &Registration,
        holder: Uuid,
        with: Attachments,
    ) -> Result<()> {
        let tournaments = &self.tournaments;
        let code = new_code(&mut random_draw());
        let has_card = self.people.member(&entrant.contestant).is_some_and(|it| it.has_card);
        if has_card && tournaments.store.is_only_for(self.id(), holder).await? {
            let act = Act::NewCard { entrant: entrant.id, player: holder };
            let with = with.new_entry_code(self.id(), holder, &code);
            let stored = self.prepare(vec![act], None, Vec::new(), with)?;
            return tournaments.revocations.revoke(holder, stored).await;
        }
        tournaments.accounts.require_may_make_accounts(self.by).await?;
        let player = Uuid::new_v4();
        let account = StoredPlayer { id: player, name: self.people.name_of(holder).into() };
        let with = with
            .without_entry_code(self.id(), holder)
            .new_entrants(self.id(), &[(account, code)], tournaments.clock.now())
            .entrant_details(self.id(), player, &self.details_of(entrant));
        let act = Act::NewCard { entrant: entrant.id, player };
        self.prepare(vec![act], None, Vec::new(), with)?.await
    }
}
