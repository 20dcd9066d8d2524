//! Switching a class's safe mode. [`crate::service::safety`] has what it means.

use fupan_record::Name;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Class, Teacher};
use crate::service::Result;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassChange {
    safe_mode: bool,
}

impl Teacher {
    /// The switch first and then each pupil's games, so a repeat finishes whatever was cut short.
    pub async fn change(mut self, ClassChange { safe_mode }: ClassChange) -> Result<Class> {
        self.classes.store.set_safe_mode(self.class.id, safe_mode).await?;
        self.0.class.safe_mode = safe_mode;
        if safe_mode {
            self.shelter_pupils().await?;
        }
        self.class().await
    }

    async fn shelter_pupils(&self) -> Result<()> {
        let games = &self.classes.games;
        for pupil in self.pupils().await? {
            games.part_company(pupil.id).await?;
            games.put_names_right(pupil.id, &Name::new(&pupil.alias)?).await?;
        }
        for program in self.classes.store.program_owners(self.class.id).await?.into_keys() {
            games.part_company(program).await?;
        }
        Ok(())
    }
}
