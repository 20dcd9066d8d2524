//! Loading a game.

use fupan_engine::{Rulesets, Seats};
use fupan_record::{Damage, Entry, Fold, Hex, Labels, Reason, Seed, Visibility};
use uuid::Uuid;

use crate::store::db::rows::Columns;
use crate::store::db::statement::statement;
use crate::store::{GameMeta, GameNumber, Host, HostKind, Revision, Store, StoreError};

pub struct StoredGame {
    pub number: GameNumber,
    pub revision: Revision,
    meta: GameMeta,
    header: String,
    seed: Seed,
    entries: Vec<Entry>,
    /// The last `seq` according to the index.
    indexed_seq: Option<u32>,
    is_unlisted: bool,
}

impl StoredGame {
    /// About how many plies folding it will play.
    pub fn size(&self) -> usize {
        size(self.entries.len(), self.header.len())
    }

    /// Takes the log as whole, even if the index remembers later entries.
    pub fn trust_the_log(&mut self) {
        self.indexed_seq = None;
    }

    pub fn fold(self, rulesets: &Rulesets) -> (GameMeta, Result<Fold, Damage>) {
        // A chain cut short is still a chain. Only the index remembers that there was more.
        let next = self.entries.len() as u32;
        let fold = Fold::load(rulesets, &self.header, self.seed, self.entries).and_then(|fold| {
            let public =
                self.meta.imported.is_none() && fold.header().visibility == Visibility::Public;
            if self.indexed_seq >= Some(next) {
                Err(Damage::CutShort { entries: next })
            } else if self.meta.labels.names.len() != fold.occupants().len()
                || self.meta.public != public
            {
                Err(Damage::Altered { seq: 0 })
            } else {
                Ok(fold)
            }
        });
        // An unlisted game is treated as a private one, whatever its header says.
        (GameMeta { public: self.meta.public && !self.is_unlisted, ..self.meta }, fold)
    }
}

/// A fork's header holds the plies that it inherits.
fn size(entries: usize, header_bytes: usize) -> usize {
    const BYTES_A_PLY: usize = 32;
    entries + header_bytes / BYTES_A_PLY
}

impl Store {
    /// What [`StoredGame::size`] would be, without reading the game.
    pub async fn size_of_game(&self, id: Uuid) -> Result<Option<usize>, StoreError> {
        let query = "SELECT COALESCE(seq, 0), CAST(octet_length(header) AS BIGINT) \
                     FROM games LEFT JOIN progress ON game = number WHERE id = $1";
        self.row(statement!(query, id), |row| {
            Ok(size(row.count()? as usize, row.count()? as usize))
        })
        .await
    }

    /// The revision is read first and the metadata last. So if another server writes meanwhile, the
    /// metadata is no older than the log, and the revision shows that the game must be read again.
    pub async fn load_game(&self, id: Uuid) -> Result<Option<StoredGame>, StoreError> {
        let query = statement!(
            "SELECT number, COALESCE(version, 0), COALESCE(amended, 0), seq, header, seed, \
             owner, public, imported_signature, host, batch, deal, \
             (SELECT COUNT(*) FROM tournaments t WHERE t.id = host), rematch_of, \
             (SELECT COUNT(*) FROM unlisted WHERE subject = $1) \
             FROM games LEFT JOIN progress ON game = number WHERE id = $1",
            id,
        );
        let Some(mut game) = self.row(query, |row| bare_game(id, row)).await? else {
            return Ok(None);
        };
        game.entries = self.entries_of(game.number).await?;
        self.load_labels(game.number, &mut game.meta).await?;
        if let Some(host) = &mut game.meta.host {
            host.referees = self.teachers(host.id).await?.iter().map(|it| it.id).collect();
        }
        Ok(Some(game))
    }

    async fn load_labels(&self, game: GameNumber, meta: &mut GameMeta) -> Result<(), StoreError> {
        let seats = "SELECT name, invite, auto_pass FROM seats WHERE game = $1 ORDER BY seat";
        let seats = self
            .rows(statement!(seats, game), |row| {
                Ok(((row.take()?, row.optional_bytes()?), row.flag()?))
            })
            .await?;
        meta.auto_pass = Seats::first_n(seats.len().min(u16::BITS as usize))
            .filter(|seat| seats[seat.index()].1);
        (meta.labels.names, meta.invites) = seats.into_iter().map(|(seat, _)| seat).unzip();
        let reasons = "SELECT seq, words, salt FROM reasons WHERE game = $1 ORDER BY seq";
        meta.labels.reasons = self
            .rows(statement!(reasons, game), |row| {
                Ok(Reason { seq: row.count()?, text: row.take()?, salt: row.bytes()? })
            })
            .await?;
        Ok(())
    }
}

/// A game less its entries, its labels and its host's referees.
fn bare_game(id: Uuid, row: &mut Columns) -> sqlx::Result<StoredGame> {
    Ok(StoredGame {
        number: GameNumber(row.take()?),
        revision: Revision { version: row.take()?, amended: row.take()? },
        indexed_seq: row.take::<Option<i64>>()?.map(|seq| seq as u32),
        // The chain rejects either, if it cannot be read.
        header: row.take().unwrap_or_default(),
        seed: Seed::new(row.bytes().unwrap_or(Hex([0; 32])).0),
        entries: Vec::new(),
        meta: GameMeta {
            id,
            owner: row.id()?,
            public: row.flag()?,
            imported: row.json()?,
            labels: Labels { names: Vec::new(), reasons: Vec::new() },
            invites: Vec::new(),
            auto_pass: Seats::EMPTY,
            host: read_host(row)?,
            rematch_of: row.optional_id()?,
        },
        is_unlisted: row.flag()?,
    })
}

pub(super) fn read_host(row: &mut Columns) -> sqlx::Result<Option<Host>> {
    let id = row.optional_id()?;
    let batch = row.optional_id()?;
    let deal = row.optional_id()?;
    let kind = HostKind::read(row)?;
    Ok(id.zip(batch).map(|(id, batch)| Host { id, kind, batch, referees: Vec::new(), deal }))
}
