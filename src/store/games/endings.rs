//! The feed of ended games, and its readers' cursors.
//!
//! A game is added in the transaction of its last entry. Positions rise in the order of commits, with
//! gaps. An imported replay did not end here, and is not on the feed.

use fupan_engine::Seats;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{GameNumber, HostKind, Store, StoreError};

const REBUILT_A_WRITE: u32 = 16_384;

/// A place on the feed. The default is before its first game.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct FeedPosition(pub(in crate::store) i64);

#[derive(Clone, Copy)]
pub struct EndedGame {
    pub position: FeedPosition,
    pub number: GameNumber,
    pub id: Uuid,
    pub host: Option<(HostKind, Uuid)>,
    pub rated: bool,
}

/// The end of a game in which a player has a seat, or had one kept.
pub struct OwnEnding {
    pub game: Uuid,
    pub seq: u32,
    pub seats: Seats,
    pub shares_a_deal: bool,
    pub tournament: Option<Uuid>,
}

impl Store {
    pub async fn end_of_feed(&self) -> Result<FeedPosition, StoreError> {
        let last = self.count(statement!("SELECT COALESCE(MAX(number), 0) FROM endings")).await?;
        Ok(FeedPosition(last as i64))
    }

    /// The first of a player's games that lie beyond `after`, and not beyond `until`.
    pub async fn endings_of(
        &self,
        player: Uuid,
        after: FeedPosition,
        until: FeedPosition,
        limit: u32,
    ) -> Result<Vec<OwnEnding>, StoreError> {
        let query = statement!(
            "SELECT g.id, p.seq, m.seats, g.deal, (SELECT t.id FROM tournaments t WHERE t.id = g.host) \
             FROM endings e JOIN members m ON m.game = e.game JOIN games g ON g.number = e.game \
             JOIN progress p ON p.game = e.game \
             WHERE m.player = $1 AND m.seats <> 0 AND e.number > $2 AND e.number <= $3 \
             ORDER BY e.number LIMIT $4",
            player,
            after.0,
            until.0,
            limit,
        );
        self.rows(query, |row| {
            Ok(OwnEnding {
                game: row.id()?,
                seq: row.count()?,
                seats: row.seats()?,
                shares_a_deal: row.optional_id()?.is_some(),
                tournament: row.optional_id()?,
            })
        })
        .await
    }

    /// Gives a new reader a cursor at the start of the feed.
    pub async fn ensure_cursor(&self, reader: &str) -> Result<(), StoreError> {
        if self.finds(statement!("SELECT 1 FROM feed_cursors WHERE reader = $1", reader)).await? {
            return Ok(());
        }
        let insert =
            "INSERT INTO feed_cursors (reader, position) VALUES ($1, 0) ON CONFLICT DO NOTHING";
        self.writer.commit(vec![statement!(insert, reader)]).await
    }

    /// The first games that lie beyond both the reader's stored cursor and `after`.
    pub async fn unread_endings(
        &self,
        reader: &str,
        after: FeedPosition,
        limit: u32,
    ) -> Result<Vec<EndedGame>, StoreError> {
        let query = statement!(
            "SELECT e.number, e.game, g.id, g.host, (SELECT COUNT(*) FROM tournaments t WHERE t.id = g.host), \
             g.rated FROM endings e JOIN games g ON g.number = e.game \
             WHERE e.number > COALESCE((SELECT position FROM feed_cursors WHERE reader = $1 AND position > $2), $2) \
             ORDER BY e.number LIMIT $3",
            reader,
            after.0,
            limit,
        );
        self.rows(query, |row| {
            let position = FeedPosition(row.take()?);
            let number = GameNumber(row.take()?);
            let id = row.id()?;
            let host = row.optional_id()?;
            let kind = HostKind::read(row)?;
            let rated = row.flag()?;
            Ok(EndedGame { position, number, id, host: host.map(|host| (kind, host)), rated })
        })
        .await
    }

    /// A cursor never moves back, though several servers may read under one name.
    pub async fn advance_cursor(&self, reader: &str, to: FeedPosition) -> Result<(), StoreError> {
        let advance = "UPDATE feed_cursors SET position = $2 WHERE reader = $1 AND position < $2";
        self.writer.commit(vec![statement!(advance, reader, to.0)]).await
    }

    /// Makes the feed agree with `progress`. Rows that are right keep their places, and missing ones go
    /// to the end, where every reader will come to them.
    pub async fn rebuild_endings(&self) -> Result<(), StoreError> {
        let strays =
            "DELETE FROM endings WHERE game IN (SELECT game FROM progress WHERE outcome IS NULL)";
        self.writer.commit(vec![statement!(strays)]).await?;
        let missing = "SELECT p.game FROM progress p JOIN games g ON g.number = p.game \
                       WHERE outcome IS NOT NULL AND imported_signature IS NULL \
                       AND NOT EXISTS (SELECT 1 FROM endings e WHERE e.game = p.game) \
                       ORDER BY at, p.game LIMIT $1";
        loop {
            let query = statement!(missing, REBUILT_A_WRITE);
            let ended_earlier = self.rows(query, |row| row.take().map(GameNumber)).await?;
            if ended_earlier.is_empty() {
                return Ok(());
            }
            self.writer.commit(Write { ended_earlier, ..Write::default() }).await?;
        }
    }
}
