//! Finished analyses. They can always be made again, so any may be deleted.

use sqlx::Row;

use super::statement::statement;
use super::{GameNumber, Store, StoreError};

impl Store {
    pub async fn analysis(
        &self,
        game: GameNumber,
        method: u32,
    ) -> Result<Option<String>, StoreError> {
        let query =
            statement!("SELECT body FROM analyses WHERE game = $1 AND method = $2", game.0, method);
        let row = query.query().fetch_optional(&self.readers).await?;
        Ok(row.map(|row| row.try_get(0)).transpose()?)
    }

    pub async fn save_analysis(
        &self,
        game: GameNumber,
        method: u32,
        body: &str,
    ) -> Result<(), StoreError> {
        let save = statement!(
            "INSERT INTO analyses (game, method, body) VALUES ($1, $2, $3) \
             ON CONFLICT (game) DO UPDATE SET method = excluded.method, body = excluded.body",
            game.0,
            method,
            body,
        );
        self.writer.commit(vec![save]).await
    }
}
