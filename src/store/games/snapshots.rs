//! How a class's or a tournament's games stand, from the index.

use fupan_record::Snapshot;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{GameNumber, Store, StoreError};

pub struct StoredSnapshot {
    number: GameNumber,
    pub id: Uuid,
    pub snapshot: Option<Snapshot>,
    /// By seat.
    pub names: Vec<Option<String>>,
}

impl Store {
    /// In no order. A game with no row in the index is left out.
    pub async fn snapshots(&self, games: &[Uuid]) -> Result<Vec<StoredSnapshot>, StoreError> {
        let query =
            "SELECT number, id, snapshot FROM games JOIN progress ON game = number WHERE id IN";
        let mut found = self
            .rows_for(query, games.to_vec(), "", |row| {
                Ok(StoredSnapshot {
                    number: GameNumber(row.take()?),
                    id: row.id()?,
                    snapshot: row.json().unwrap_or(None),
                    names: Vec::new(),
                })
            })
            .await?;
        let mut seats = self.listed_seats(found.iter().map(|game| game.number).collect()).await?;
        for game in &mut found {
            game.names =
                seats.remove(&game.number).into_iter().flatten().map(|it| it.name).collect();
        }
        Ok(found)
    }

    /// For games that have none. If one has been written to meanwhile, it keeps the one that it got then.
    pub async fn add_snapshots(&self, games: &[(GameNumber, Snapshot)]) -> Result<(), StoreError> {
        let update = "UPDATE progress SET snapshot = $2 WHERE game = $1 AND snapshot IS NULL";
        let updates = games
            .iter()
            .map(|(game, snapshot)| statement!(update, *game, fupan_engine::json(snapshot).get()));
        self.writer.commit(Vec::from_iter(updates)).await
    }
}
