//! Each analysed game's mistakes, kept apart from its analysis so that a class's can be summed quickly.

use fupan_engine::json;
use fupan_record::bots::{Analysis, Mistake};

use crate::store::db::statement::{Statement, statement};
use crate::store::{GameNumber, Store, StoreError};

/// A quick pass never replaces what a full analysis found.
pub(super) fn saving(game: GameNumber, quick: bool, list: Option<Vec<Mistake>>) -> Statement {
    statement!(
        "INSERT INTO mistakes (game, method, quick, list) VALUES ($1, $2, $3, $4) ON CONFLICT (game) \
         DO UPDATE SET method = excluded.method, quick = excluded.quick, list = excluded.list \
         WHERE excluded.quick = 0 OR mistakes.method <> excluded.method",
        game,
        Analysis::METHOD,
        quick,
        list.map(|list| json(&list).get().to_owned()),
    )
}

impl Store {
    /// From a quick pass or a full analysis.
    pub async fn has_mistakes(&self, game: GameNumber) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM mistakes WHERE game = $1 AND method = $2";
        self.finds(statement!(query, game, Analysis::METHOD)).await
    }

    pub async fn save_quick_pass(
        &self,
        game: GameNumber,
        analysis: &Analysis,
    ) -> Result<(), StoreError> {
        self.writer.commit(vec![saving(game, true, Some(analysis.mistakes()))]).await
    }

    /// For a game that never began or is damaged, so that its class does not wait for it for ever.
    pub async fn save_as_unanalysable(&self, game: GameNumber) -> Result<(), StoreError> {
        self.writer.commit(vec![saving(game, false, None)]).await
    }
}
