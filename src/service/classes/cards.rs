//! The cards that pupils sign in with.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Teacher;
use crate::service::accounts::codes::{as_printed, as_stored, new_code};
use crate::service::games::create::once;
use crate::service::{Code, Credentials, Page, Result, Service, fresh_luck};
use crate::store::{Proof, Pupil};

#[derive(Serialize, ToSchema)]
#[schema(as = SignInCard)]
pub struct Card {
    pub pupil: Uuid,
    name: String,
    #[schema(required)]
    number: Option<String>,
    alias: String,
    /// For `POST /v1/sessions`.
    code: String,
}

impl From<Pupil> for Card {
    fn from(Pupil { id, name, number, alias, code, .. }: Pupil) -> Self {
        Self { pupil: id, name, number, alias, code: as_printed(&code) }
    }
}

impl Service {
    pub(in crate::service) async fn sign_in_by_card(
        &self,
        typed: &str,
        key: Option<&str>,
    ) -> Result<Credentials> {
        let (code, wrong) =
            (as_stored(typed), || Code::WrongCard.because("that is not the code on any card"));
        let Some(pupil) = self.store.pupil_with_code(&code).await? else {
            return self.redeem_entry_code(&code, key).await?.ok_or_else(wrong);
        };
        self.store.note_presence(pupil.id, self.now()).await?;
        self.issue_token(pupil, Proof::Card(&code)).await
    }
}

impl Teacher {
    pub async fn cards(&self) -> Result<Page<Card>> {
        Ok(Page::whole(self.pupils().await?.into_iter().map(Card::from).collect()))
    }

    /// The old code stops working, and every device is signed out.
    pub async fn reset_card(&self, pupil: Uuid, key: Option<&str>) -> Result<Card> {
        self.pupil(pupil).await?;
        let (service, code) = (self.service.clone(), new_code(&mut fresh_luck()));
        let once = key.map(|key| once(self.caller.id, key, &("card", pupil)));
        let replace = async move { service.store.replace_code(pupil, &code, once).await };
        self.service.revoking(replace).await?;
        Ok(self.pupil(pupil).await?.into())
    }
}
