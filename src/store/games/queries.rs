//! Finding the ids of games, for the server's own work.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Store, StoreError};

impl Store {
    pub async fn is_member(&self, player: Uuid, game: Uuid) -> Result<bool, StoreError> {
        let query = statement!(
            "SELECT 1 FROM members JOIN games ON number = game WHERE player = $1 AND id = $2",
            player,
            game
        );
        self.finds(query).await
    }

    /// In the order of their making, from just `after` one of them.
    pub async fn games_in_batch(
        &self,
        batch: Uuid,
        after: Option<Uuid>,
        only_unfinished: bool,
    ) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT id FROM games LEFT JOIN progress ON game = number \
                     WHERE batch = $1 AND number > COALESCE((SELECT number FROM games WHERE id = $2), 0) \
                     AND ($3 = 0 OR outcome IS NULL) ORDER BY number";
        self.ids(statement!(query, batch, after, only_unfinished)).await
    }

    /// The batch of one of a host's games.
    pub async fn batch_of(&self, host: Uuid, game: Uuid) -> Result<Option<Uuid>, StoreError> {
        let query = statement!("SELECT batch FROM games WHERE id = $1 AND host = $2", game, host);
        self.row(query, |row| row.id()).await
    }

    pub async fn is_deal_in_play(&self, deal: Uuid) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM games LEFT JOIN progress ON game = number WHERE deal = $1 AND outcome IS NULL LIMIT 1";
        self.finds(statement!(query, deal)).await
    }

    pub async fn is_deal_of_game_in_play(&self, game: Uuid) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM games LEFT JOIN progress ON game = number \
                     WHERE deal = (SELECT deal FROM games WHERE id = $1) AND outcome IS NULL LIMIT 1";
        self.finds(statement!(query, game)).await
    }

    pub async fn deals_in_play(&self, host: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT DISTINCT deal FROM games LEFT JOIN progress ON game = number \
                     WHERE host = $1 AND deal IS NOT NULL AND outcome IS NULL";
        self.ids(statement!(query, host)).await
    }

    pub async fn games_of_host(&self, host: Uuid) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT id FROM games WHERE host = $1", host)).await
    }

    pub async fn unfinished_games_of_host(&self, host: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT id FROM games JOIN progress ON game = number WHERE host = $1 AND outcome IS NULL";
        self.ids(statement!(query, host)).await
    }

    pub async fn games_seating(&self, player: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query =
            "SELECT id FROM members JOIN games ON number = game WHERE player = $1 AND seats <> 0";
        self.ids(statement!(query, player)).await
    }

    pub async fn games_imported_by(&self, player: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT id FROM members JOIN games ON number = game \
                     WHERE player = $1 AND imported_signature IS NOT NULL";
        self.ids(statement!(query, player)).await
    }

    pub async fn unfinished_games_of(&self, player: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT id FROM members m JOIN games ON number = m.game JOIN progress p ON p.game = m.game \
                     WHERE player = $1 AND outcome IS NULL";
        self.ids(statement!(query, player)).await
    }

    /// The player's games that have no host, and have not begun.
    pub async fn waiting_tables_of(&self, player: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT id FROM members m JOIN games ON number = m.game JOIN progress p ON p.game = m.game \
                     WHERE player = $1 AND host IS NULL AND status = 'waiting'";
        self.ids(statement!(query, player)).await
    }

    /// The unfinished games with no entry since `time`.
    pub async fn idle_since(&self, time: Timestamp) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!(
            "SELECT id FROM progress JOIN games ON number = game WHERE outcome IS NULL AND at <= $1",
            time,
        ))
        .await
    }

    /// The games in which a server must act by itself before `time`, and when.
    pub async fn due_before(&self, time: Timestamp) -> Result<Vec<(Uuid, Timestamp)>, StoreError> {
        let query = "SELECT id, due FROM progress JOIN games ON number = game WHERE due < $1";
        self.rows(statement!(query, time), |row| Ok((row.id()?, row.time()?))).await
    }

    pub async fn is_anything_due(&self) -> Result<bool, StoreError> {
        self.finds(statement!("SELECT 1 FROM progress WHERE due IS NOT NULL LIMIT 1")).await
    }

    /// A page of all games, oldest first.
    pub async fn games_after(
        &self,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!(
            "SELECT id FROM games WHERE number > COALESCE((SELECT number FROM games WHERE id = $1), 0) \
             ORDER BY number LIMIT $2",
            after, limit,
        ))
        .await
    }

    pub async fn count_games(&self) -> Result<u64, StoreError> {
        self.count(statement!("SELECT COUNT(*) FROM games")).await
    }
}
