//! Restores, and the erasures that must outlast one.

use fupan_record::{Hex, Restore, Timestamp};
use uuid::Uuid;

use super::db::rows::Columns;
use super::db::statement::{Statement, statement};
use super::{Location, OpenError, Store, StoreError};

const FIRST_KEY: &str = "SELECT public_key FROM signing_keys ORDER BY number LIMIT 1";
const LEDGER: &str = "SELECT 'restore', NULL, restored_at, backup_taken_at FROM restores \
                      UNION ALL SELECT 'class', class, 0, 0 FROM deleted_classes \
                      UNION ALL SELECT 'player', player, 0, 0 FROM erased_players";
const ROWS_A_WRITE: usize = 256;

/// The start of an installation's first public key, which all its backups share.
pub type InstallationId = Hex<4>;

/// Something that was done, and that a restore must not undo.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LedgerEntry {
    Restore(Restore),
    DeletedClass(Uuid),
    ErasedPlayer(Uuid),
}

impl LedgerEntry {
    fn read(row: &mut Columns) -> sqlx::Result<Self> {
        let kind: String = row.take()?;
        let id = row.optional_id()?.unwrap_or_default();
        Ok(match kind.as_str() {
            "class" => Self::DeletedClass(id),
            "player" => Self::ErasedPlayer(id),
            _ => Self::Restore(read_restore(row)?),
        })
    }

    fn insertion(&self) -> Statement {
        match *self {
            Self::Restore(it) => statement!(
                "INSERT INTO restores (restored_at, backup_taken_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                it.restored_at,
                it.backup_taken_at
            ),
            Self::DeletedClass(id) => {
                statement!(
                    "INSERT INTO deleted_classes (class) VALUES ($1) ON CONFLICT DO NOTHING",
                    id
                )
            }
            Self::ErasedPlayer(id) => {
                statement!(
                    "INSERT INTO erased_players (player) VALUES ($1) ON CONFLICT DO NOTHING",
                    id
                )
            }
        }
    }
}

fn read_restore(row: &mut Columns) -> sqlx::Result<Restore> {
    Ok(Restore { restored_at: row.time()?, backup_taken_at: row.time()? })
}

fn read_installation_id(row: &mut Columns) -> sqlx::Result<InstallationId> {
    Ok(Hex(row.bytes::<32>()?.0.as_chunks().0[0]))
}

impl Location {
    /// The ledger of a database that is being replaced, which is neither migrated nor changed. It is empty
    /// if that database is of another installation.
    pub async fn ledger(&self, of: InstallationId) -> Result<Vec<LedgerEntry>, OpenError> {
        let mut connection = self.as_it_is().await?;
        let entries: sqlx::Result<_> = async {
            let keys = connection.fetch(&statement!(FIRST_KEY)).await?;
            if keys.first().map(|row| read_installation_id(&mut row.columns())).transpose()?
                != Some(of)
            {
                return Ok(Vec::new());
            }
            let rows = connection.fetch(&statement!(LEDGER)).await?;
            rows.iter().map(|row| LedgerEntry::read(&mut row.columns())).collect()
        }
        .await;
        _ = connection.close().await;
        entries.map_err(|error| self.failed(error))
    }
}

impl Store {
    pub async fn installation_id(&self) -> Result<InstallationId, StoreError> {
        let id = self.row(statement!(FIRST_KEY), read_installation_id).await?;
        id.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    /// Oldest first.
    pub async fn restores(&self) -> Result<Vec<Restore>, StoreError> {
        let query = "SELECT restored_at, backup_taken_at FROM restores ORDER BY restored_at";
        self.rows(statement!(query), read_restore).await
    }

    /// Marks a database as a backup, unless it is marked, by the time of the last thing that it knows of.
    pub async fn mark_as_backup(&self) -> Result<(), StoreError> {
        let mark = "UPDATE installation SET backup_taken_at = (SELECT MAX(at) FROM \
                    (SELECT heartbeat AS at FROM installation UNION ALL SELECT MAX(created_at) FROM players \
                     UNION ALL SELECT MAX(created_at) FROM signing_keys \
                     UNION ALL SELECT MAX(at) FROM progress JOIN games ON number = game \
                               WHERE imported_signature IS NULL) AS times) \
                    WHERE backup_taken_at IS NULL";
        self.writer.commit(vec![statement!(mark)]).await
    }

    /// If the database is a backup, records that it has been restored: once, even if two servers start at once.
    pub async fn record_restore(&self, now: Timestamp) -> Result<Option<Restore>, StoreError> {
        let mark = statement!("SELECT backup_taken_at FROM installation");
        let Some(backup_taken_at) = self.row(mark, |row| row.optional_time()).await?.flatten()
        else {
            return Ok(None);
        };
        let record = "INSERT INTO restores (restored_at, backup_taken_at) SELECT $1, backup_taken_at \
                      FROM installation WHERE backup_taken_at IS NOT NULL";
        // Classes seem unused for all the time that was lost, so retention must give notice again.
        let unmark = "UPDATE installation SET backup_taken_at = NULL, backup_held_until = 0, \
                      class_retention_ms = NULL, classes_kept_until = NULL WHERE backup_taken_at IS NOT NULL";
        self.writer.commit(vec![statement!(record, now), statement!(unmark)]).await?;
        Ok(Some(Restore { restored_at: now, backup_taken_at }))
    }

    pub async fn ledger(&self) -> Result<Vec<LedgerEntry>, StoreError> {
        self.rows(statement!(LEDGER), LedgerEntry::read).await
    }

    /// It only grows.
    pub async fn ledger_length(&self) -> Result<u64, StoreError> {
        self.count(statement!(format!("SELECT COUNT(*) FROM ({LEDGER}) AS ledger"))).await
    }

    /// This erases nothing: it is for entries that have been applied, or are about what this database never had.
    pub async fn extend_ledger(&self, entries: &[LedgerEntry]) -> Result<(), StoreError> {
        for some in entries.chunks(ROWS_A_WRITE) {
            self.writer.commit(Vec::from_iter(some.iter().map(LedgerEntry::insertion))).await?;
        }
        Ok(())
    }
}
