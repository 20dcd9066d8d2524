//! Who is an administrator, and who is approved to teach or to organise.

use uuid::Uuid;

use super::ModerationLine;
use crate::store::accounts::is_not_erased;
use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

const HAS_ROLE: &str = "EXISTS (SELECT 1 FROM roles WHERE player = $1 AND role = $3)";

impl Store {
    pub async fn roles_of(&self, player: Uuid) -> Result<Vec<String>, StoreError> {
        let query = "SELECT role FROM roles WHERE player = $1 ORDER BY role";
        self.rows(statement!(query, player), |row| row.take()).await
    }

    pub async fn role_holders(&self) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT DISTINCT player FROM roles ORDER BY player")).await
    }

    pub async fn grant_role(&self, line: &ModerationLine, role: &str) -> Result<(), StoreError> {
        let insert = "INSERT INTO roles (player, role) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        let write = Write::from(vec![
            line.logged_if(&format!("NOT {HAS_ROLE}"), Some(role)),
            statement!(insert, line.subject, role),
        ]);
        self.writer.commit(write.only_if([is_not_erased(line.subject)])).await
    }

    pub async fn revoke_role(&self, line: &ModerationLine, role: &str) -> Result<(), StoreError> {
        let delete = "DELETE FROM roles WHERE player = $1 AND role = $2";
        let statements =
            vec![line.logged_if(HAS_ROLE, Some(role)), statement!(delete, line.subject, role)];
        self.writer.commit(statements).await
    }
}
