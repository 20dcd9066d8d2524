//! The tournaments that a class's pupils are in, in person or by their programs.

use std::collections::HashMap;

use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Store, StoreError};

impl Store {
    /// Each program's owner, for the programs that a class's pupils have ever made.
    pub async fn program_owners(&self, class: Uuid) -> Result<HashMap<Uuid, Uuid>, StoreError> {
        let query = "SELECT g.player, owner FROM pupils p JOIN programs g ON owner = p.player WHERE class = $1";
        let rows = self.rows(statement!(query, class), |row| Ok((row.id()?, row.id()?))).await?;
        Ok(rows.into_iter().collect())
    }

    /// Those in which both a teacher and a pupil of the class have had a part of any kind.
    pub async fn tournaments_of_class(&self, class: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT DISTINCT tournament FROM tournament_members m \
                     WHERE player IN (SELECT player FROM teachers WHERE class = $1) \
                     AND EXISTS (SELECT 1 FROM tournament_members e LEFT JOIN programs g ON g.player = e.player \
                                 JOIN pupils p ON p.player = COALESCE(g.owner, e.player) \
                                 WHERE e.tournament = m.tournament AND p.class = $1)";
        self.ids(statement!(query, class)).await
    }
}
