//! The cards that pupils sign in with.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Teacher;
use crate::service::accounts::codes::{as_printed, new_code};
use crate::service::idempotency::idempotency_of;
use crate::service::runtime::random_draw;
use crate::service::{Page, Result};
use crate::store::Pupil;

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

impl Teacher {
    pub async fn cards(&self) -> Result<Page<Card>> {
        Ok(Page::whole(self.pupils().await?.into_iter().map(Card::from).collect()))
    }

    /// The old code stops working, and every device is signed out, as is the pupil's program.
    pub async fn reset_card(&self, pupil: Uuid, key: Option<&str>) -> Result<Card> {
        self.pupil(pupil).await?;
        self.replace_code(pupil, key).await?;
        Ok(self.pupil(pupil).await?.into())
    }

    /// For a pupil who is known to be in the class.
    pub(super) async fn replace_code(&self, pupil: Uuid, key: Option<&str>) -> Result<()> {
        let store = self.classes.store.clone();
        let code = new_code(&mut random_draw());
        let idempotency = idempotency_of(self.caller.id, key, &("card", pupil));
        let replace = async move { store.replace_code(pupil, &code, idempotency).await };
        self.classes.revocations.revoke(pupil, replace).await
    }
}
