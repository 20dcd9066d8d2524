//! Finished analyses. They can always be made again, so any may be deleted.

use sqlx::Row;

use super::statement::statement;
use super::{GameNumber, Store, StoreError};
use crate::bots::Analysis;
use crate::engine::json;

impl Store {
    pub async fn analysis(&self, game: GameNumber) -> Result<Option<String>, StoreError> {
        let query = statement!(
            "SELECT body FROM analyses WHERE game = $1 AND method = $2",
            game.0,
            Analysis::METHOD
        );
        let row = query.query().fetch_optional(&self.readers).await?;
        Ok(row.map(|row| row.try_get(0)).transpose()?)
    }

    pub async fn save_analysis(
        &self,
        game: GameNumber,
        analysis: &Analysis,
    ) -> Result<(), StoreError> {
        let save = statement!(
            "INSERT INTO analyses (game, method, summaries, body) VALUES ($1, $2, $3, $4) ON CONFLICT (game) \
             DO UPDATE SET method = excluded.method, summaries = excluded.summaries, body = excluded.body",
            game.0,
            Analysis::METHOD,
            json(&analysis.summaries()).get(),
            json(analysis).get(),
        );
        self.writer.commit(vec![save]).await
    }
}
