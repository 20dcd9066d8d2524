//! The queue: who is searching for a game, and the matches that are yet to be confirmed.

use fupan_engine::Seats;
use fupan_record::Timestamp;
use uuid::Uuid;

use super::db::statement::{Statement, statement};
use super::db::write::Write;
use super::{Attachments, Idempotency, Store, StoreError, StoredPlayer};

/// A player has one at most.
pub struct Search {
    pub id: Uuid,
    pub player: Uuid,
    /// Canonical JSON.
    pub terms: String,
    /// The same for all who want the same terms.
    pub pool: [u8; 32],
    pub seats: u32,
    pub rating: i64,
    pub started_at: Timestamp,
    pub seen_at: Timestamp,
    pub game: Option<Uuid>,
}

/// Somebody whose search has found no game yet.
pub struct Seeker {
    pub search: Uuid,
    pub player: StoredPlayer,
    pub rating: i64,
    pub started_at: Timestamp,
}

/// Finds a row if the player's search is still `search`, and has still found no game.
fn is_still_open(player: Uuid, search: Uuid) -> Statement {
    let query = "SELECT 1 FROM searches WHERE player = $1 AND id = $2 AND game IS NULL";
    statement!(query, player, search)
}

fn is_unchanged(player: Uuid, read: Option<&Search>) -> Statement {
    match read {
        None => statement!(
            "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM searches WHERE player = $1)",
            player
        ),
        Some(Search { id, game: None, .. }) => is_still_open(player, *id),
        Some(Search { game: Some(game), .. }) => {
            statement!("SELECT 1 FROM searches WHERE player = $1 AND game = $2", player, *game)
        }
    }
}

fn removal(player: Uuid) -> Statement {
    statement!("DELETE FROM searches WHERE player = $1", player)
}

impl Attachments {
    /// The write becomes a conflict if the search has been ended, or given another game.
    pub fn found_by(mut self, game: Uuid, player: Uuid, search: Uuid) -> Self {
        let update = "UPDATE searches SET game = $2 WHERE player = $1";
        self.write.statements.push(statement!(update, player, game));
        self.write = self.write.only_if([is_still_open(player, search)]);
        self
    }

    pub fn unconfirmed_match(mut self, game: Uuid, due: Timestamp) -> Self {
        let insert = "INSERT INTO unconfirmed_matches (game, due) VALUES ($1, $2)";
        self.write.statements.push(statement!(insert, game, due));
        self
    }
}

impl Store {
    pub async fn search_of(&self, player: Uuid) -> Result<Option<Search>, StoreError> {
        let query = "SELECT id, terms, pool, seats, rating, started_at, seen_at, game \
                     FROM searches WHERE player = $1";
        self.row(statement!(query, player), |row| {
            Ok(Search {
                player,
                id: row.id()?,
                terms: row.take()?,
                pool: row.bytes()?.0,
                seats: row.count()?,
                rating: row.take()?,
                started_at: row.time()?,
                seen_at: row.time()?,
                game: row.optional_id()?,
            })
        })
        .await
    }

    /// It is a conflict unless the player's search is still as `replaced` has it.
    pub async fn start_search(
        &self,
        search: &Search,
        replaced: Option<&Search>,
        idempotency: Option<Idempotency>,
    ) -> Result<(), StoreError> {
        let insert = statement!(
            "INSERT INTO searches (player, id, terms, pool, seats, rating, started_at, seen_at) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            search.player,
            search.id,
            search.terms.as_str(),
            search.pool,
            search.seats,
            search.rating,
            search.started_at,
            search.seen_at,
        );
        let write = Write::from(vec![removal(search.player), insert]);
        let write = write.only_if([is_unchanged(search.player, replaced)]);
        self.commit_idempotent(idempotency, search.id, write).await?;
        Ok(())
    }

    /// It is a conflict if the search has changed since it was read.
    pub async fn end_search(&self, search: &Search) -> Result<(), StoreError> {
        let write = Write::from(vec![removal(search.player)]);
        self.writer.commit(write.only_if([is_unchanged(search.player, Some(search))])).await
    }

    pub async fn note_seeker(&self, player: Uuid, now: Timestamp) -> Result<(), StoreError> {
        let update = "UPDATE searches SET seen_at = $2 WHERE player = $1";
        self.writer.commit(vec![statement!(update, player, now)]).await
    }

    pub async fn end_searches_unseen_since(&self, time: Timestamp) -> Result<(), StoreError> {
        if !self
            .finds(statement!("SELECT 1 FROM searches WHERE seen_at < $1 LIMIT 1", time))
            .await?
        {
            return Ok(());
        }
        self.writer.commit(vec![statement!("DELETE FROM searches WHERE seen_at < $1", time)]).await
    }

    /// The terms of each pool that has enough people for a table.
    pub async fn terms_in_demand(&self) -> Result<Vec<String>, StoreError> {
        let query = "SELECT MIN(terms) FROM searches WHERE game IS NULL \
                     GROUP BY pool HAVING COUNT(*) >= MIN(seats)";
        self.rows(statement!(query), |row| row.take()).await
    }

    /// Those who have waited longest come first.
    pub async fn seekers(
        &self,
        pool: [u8; 32],
        seen_since: Timestamp,
        limit: u32,
    ) -> Result<Vec<Seeker>, StoreError> {
        let query = "SELECT s.id, p.id, p.name, rating, started_at FROM searches s JOIN players p ON p.id = s.player \
                     WHERE pool = $1 AND game IS NULL AND s.seen_at >= $2 \
                     AND NOT EXISTS (SELECT 1 FROM erased_players e WHERE e.player = s.player) \
                     ORDER BY started_at, s.player LIMIT $3";
        self.rows(statement!(query, pool, seen_since, limit), |row| {
            Ok(Seeker {
                search: row.id()?,
                player: row.player()?,
                rating: row.take()?,
                started_at: row.time()?,
            })
        })
        .await
    }

    /// The game that the player's search has found, and their seat in it, unless it is over.
    pub async fn match_of(&self, player: Uuid) -> Result<Option<(Uuid, Seats)>, StoreError> {
        let query = "SELECT g.id, m.seats FROM searches s JOIN games g ON g.id = s.game \
                     JOIN progress p ON p.game = g.number JOIN members m ON m.game = g.number AND m.player = s.player \
                     WHERE s.player = $1 AND outcome IS NULL AND m.seats <> 0";
        self.row(statement!(query, player), |row| Ok((row.id()?, row.seats()?))).await
    }

    /// Those that are overdue, or that wait no longer.
    pub async fn matches_to_settle(
        &self,
        now: Timestamp,
        limit: u32,
    ) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT u.game FROM unconfirmed_matches u JOIN games g ON g.id = u.game \
                     JOIN progress p ON p.game = g.number WHERE u.due <= $1 OR status <> 'waiting' LIMIT $2";
        self.ids(statement!(query, now, limit)).await
    }

    /// The searches that found any of `called_off` go on, and keep their places.
    pub async fn settle_matches(
        &self,
        games: &[Uuid],
        called_off: &[Uuid],
    ) -> Result<(), StoreError> {
        let forget =
            |&game: &Uuid| statement!("DELETE FROM unconfirmed_matches WHERE game = $1", game);
        let resume =
            |&game: &Uuid| statement!("UPDATE searches SET game = NULL WHERE game = $1", game);
        let statements = games.iter().map(forget).chain(called_off.iter().map(resume));
        self.writer.commit(Vec::from_iter(statements)).await
    }
}
