//! Reading a game's entries. PostgreSQL finds them by a key. SQLite keeps them in the order of their
//! commits, and finds them through `entry_index`, which its migration describes.

use fupan_record::{Entry, Hex, Timestamp};

use super::Readers;
use super::abbreviation::expand;
use super::rows::Columns;
use super::statement::statement;
use crate::store::{GameNumber, Store, StoreError};

/// Only SQLite has this table, and the column `number` of `entries`.
pub(super) const INDEX_TABLE: &str = "entry_index";
const ENTRIES_A_BLOCK: u64 = 2048;
const BLOCKS_A_COMMIT: u64 = 64;
/// JSON cannot hold it.
const RECORD_SEPARATOR: char = '\u{1e}';

/// The whole log as one value, since sqlx hands each row from SQLite's thread on its own.
const FROM_SQLITE: &str = "\
    WITH last (block) AS (SELECT (MAX(number) + 1) / 2048 FROM entries) \
    SELECT CAST(group_concat(concat_ws(' ', seq, at, hex(fingerprint), hex(head), action), char(30)) AS BLOB) \
    FROM ( \
        SELECT seq, at, fingerprint, head, action \
        FROM entry_index i CROSS JOIN json_each(places) place CROSS JOIN entries e \
        WHERE i.game = $1 AND i.block < (SELECT block FROM last) \
        AND number = i.block * 2048 + place.value AND e.game = $1 \
        UNION ALL \
        SELECT seq, at, fingerprint, head, action FROM entries \
        WHERE number >= (SELECT block FROM last) * 2048 AND game = $1)";
const FROM_POSTGRES: &str =
    "SELECT seq, at, action, fingerprint, head FROM entries WHERE game = $1";

impl Store {
    /// In order. An entry that cannot even be read leaves a gap, which the fold reports as altered.
    pub(in crate::store) async fn entries_of(
        &self,
        game: GameNumber,
    ) -> Result<Vec<Entry>, StoreError> {
        let mut entries = match self.readers {
            Readers::Sqlite(_) => {
                let log = self.row(statement!(FROM_SQLITE, game), read_joined_entries).await?;
                log.unwrap_or_default()
            }
            Readers::Postgres(_) => {
                let rows =
                    self.rows(statement!(FROM_POSTGRES, game), |row| Ok(read_entry(row).ok()));
                rows.await?.into_iter().flatten().collect()
            }
        };
        entries.sort_by_key(|entry| entry.seq);
        Ok(entries)
    }

    /// Writes `entry_index` afresh from the entries.
    pub async fn reindex_entries(&self) -> Result<(), StoreError> {
        if let Readers::Postgres(_) = self.readers {
            return Ok(());
        }
        let reindex = "REPLACE INTO entry_index (game, block, places) \
                       SELECT game, number / 2048, json_group_array(number % 2048) FROM entries \
                       WHERE number >= $1 AND number < $2 GROUP BY 1, 2";
        let last = self.count(statement!("SELECT COALESCE(MAX(number), 0) FROM entries")).await?;
        let step = ENTRIES_A_BLOCK * BLOCKS_A_COMMIT;
        for first in (0..=last).step_by(step as usize) {
            let end = first + step;
            self.writer.commit(vec![statement!(reindex, first as i64, end as i64)]).await?;
        }
        Ok(())
    }
}

pub(in crate::store) fn read_entry(row: &mut Columns) -> sqlx::Result<Entry> {
    Ok(Entry {
        seq: row.count()?,
        at: row.time()?,
        action: expand(row.take()?).into(),
        fingerprint: row.bytes()?,
        head: row.bytes()?,
    })
}

fn read_joined_entries(row: &mut Columns) -> sqlx::Result<Vec<Entry>> {
    let joined = row.take::<Option<&[u8]>>()?.unwrap_or_default();
    // An entry that is not UTF-8 has been altered, which its link in the chain will show.
    Ok(String::from_utf8_lossy(joined).split(RECORD_SEPARATOR).filter_map(parse_entry).collect())
}

fn parse_entry(record: &str) -> Option<Entry> {
    let mut fields = record.splitn(5, ' ');
    Some(Entry {
        seq: fields.next()?.parse().ok()?,
        at: Timestamp(fields.next()?.parse().ok()?),
        fingerprint: parse_hex(fields.next()?)?,
        head: parse_hex(fields.next()?)?,
        action: expand(fields.next()?).into(),
    })
}

fn parse_hex<const N: usize>(digits: &str) -> Option<Hex<N>> {
    let mut bytes = [0; N];
    // The `hex` crate branches on each digit, which is slow for hashes.
    let length = base16ct::upper::decode(digits, &mut bytes).ok()?.len();
    (length == N).then_some(Hex(bytes))
}
