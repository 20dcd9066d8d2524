//! Which moves of a tournament's game were automatic passes. Only the audit reads them.

use crate::store::db::statement::{Statement, statement};
use crate::store::{GameNumber, GameWrite, HostKind, Store, StoreError};

pub struct StoredPasses {
    /// The entries, in order.
    pub automatic: Vec<u32>,
    /// The last entry from before they were recorded, or 0.
    pub unrecorded_until: u32,
}

pub(super) fn recording(number: GameNumber, game: GameWrite) -> impl Iterator<Item = Statement> {
    let is_audited = game.meta.hosted_by(HostKind::Tournament).is_some();
    let passes = if is_audited { game.automatic_passes } else { &[] };
    let insert = "INSERT INTO automatic_passes (game, seq) VALUES ($1, $2)";
    passes.iter().map(move |&seq| statement!(insert, number, seq))
}

impl Store {
    /// They tell what a seat could not do, so they are as secret as its hand.
    pub async fn passes(&self, game: GameNumber) -> Result<StoredPasses, StoreError> {
        let automatic = "SELECT seq FROM automatic_passes WHERE game = $1 ORDER BY seq";
        let automatic = self.rows(statement!(automatic, game), |row| row.count()).await?;
        let unrecorded = "SELECT seq FROM unrecorded_passes WHERE game = $1";
        let unrecorded = self.row(statement!(unrecorded, game), |row| row.count()).await?;
        Ok(StoredPasses { automatic, unrecorded_until: unrecorded.unwrap_or(0) })
    }
}
