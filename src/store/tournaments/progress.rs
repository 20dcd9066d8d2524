//! How far a tournament has got, and when the server must next look at it.

use fupan_record::{Hex, Timestamp};
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Attachments, Store, StoreError};

/// It changes whenever anything that is shown of a tournament may have, but for its games in play.
#[derive(Clone, Copy, PartialEq)]
pub struct TournamentStamp {
    /// Whoever has it may enter. It never changes.
    pub invite: Hex<16>,
    /// The log's last entry.
    pub seq: u32,
    pub revision: i64,
    /// Those that have not been accepted. Between two entries, it can only fall.
    pub invitations: u32,
    /// The last place on the feed of ended games, whoever's they are.
    pub endings: i64,
}

impl TournamentStamp {
    pub fn is_as_new_as(self, other: Self) -> bool {
        let has_its_log = self.seq > other.seq
            || (self.seq == other.seq && self.invitations <= other.invitations);
        has_its_log && self.revision >= other.revision && self.endings >= other.endings
    }
}

impl Attachments {
    /// Has the server look at what the tournament's plan calls for.
    pub fn tournament_due(mut self, tournament: Uuid, now: Timestamp) -> Self {
        let update = "UPDATE tournaments SET due = $2 WHERE id = $1";
        self.write.statements.push(statement!(update, tournament, now));
        self
    }
}

impl Store {
    pub async fn tournament_stamp(&self, id: Uuid) -> Result<Option<TournamentStamp>, StoreError> {
        let query = "SELECT invite, COALESCE((SELECT MAX(seq) FROM tournament_entries WHERE tournament = $1), 0), \
                     revision, (SELECT COUNT(*) FROM invitations WHERE subject = $1), \
                     COALESCE((SELECT MAX(number) FROM endings), 0) FROM tournaments WHERE id = $1";
        self.row(statement!(query, id), |row| {
            Ok(TournamentStamp {
                invite: row.bytes()?,
                seq: row.count()?,
                revision: row.take()?,
                invitations: row.count()?,
                endings: row.take()?,
            })
        })
        .await
    }

    /// The tournament's games that ended between two stamps, each with the time.
    pub async fn ended_between(
        &self,
        id: Uuid,
        earlier: TournamentStamp,
        later: TournamentStamp,
    ) -> Result<Vec<(Uuid, Option<Timestamp>)>, StoreError> {
        // `CROSS` has SQLite begin with the few endings, and not with all the tournament's games.
        let query = "SELECT g.id, p.at FROM endings e CROSS JOIN games g CROSS JOIN progress p \
                     WHERE e.number > $2 AND e.number <= $3 AND g.number = e.game AND g.host = $1 AND p.game = e.game";
        let query = statement!(query, id, earlier.endings, later.endings);
        self.rows(query, |row| Ok((row.id()?, row.optional_time()?))).await
    }

    /// Those of `games` that are not known to be going on, each with the time of its last entry.
    pub async fn ended_among(
        &self,
        games: Vec<Uuid>,
    ) -> Result<Vec<(Uuid, Option<Timestamp>)>, StoreError> {
        let query = "SELECT id, at FROM games LEFT JOIN progress ON game = number \
                     WHERE (outcome IS NOT NULL OR game IS NULL) AND id IN";
        self.rows_for(query, games, "", |row| Ok((row.id()?, row.optional_time()?))).await
    }

    /// Those of `games` that have not begun.
    pub async fn waiting_among(&self, games: Vec<Uuid>) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT id FROM games JOIN progress ON game = number WHERE status = 'waiting' AND id IN";
        self.rows_for(query, games, "", |row| row.id()).await
    }

    pub async fn tournaments_due(&self, now: Timestamp) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT id FROM tournaments WHERE due <= $1", now)).await
    }

    /// Does nothing if the log has an entry after `seq`, since that may call for something sooner.
    pub async fn put_tournament_off(
        &self,
        id: Uuid,
        seq: u32,
        until: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        let update = "UPDATE tournaments SET due = $3 WHERE id = $1 \
                      AND NOT EXISTS (SELECT 1 FROM tournament_entries WHERE tournament = $1 AND seq > $2)";
        self.writer.commit(vec![statement!(update, id, seq, until)]).await
    }
}
