//! What an administrator may look up. No query here reads a log, a seed or a pupil's real name.

use fupan_record::{Timestamp, stored_likeness};
use uuid::Uuid;

use crate::store::db::rows::Columns;
use crate::store::db::statement::statement;
use crate::store::{Store, StoreError, StoredPlayer};

pub struct ListedPlayer {
    pub player: StoredPlayer,
    /// `None` for a pupil, since theirs may be their real name.
    pub username: Option<String>,
    pub is_pupil: bool,
    pub is_banned: bool,
    pub owner: Option<Uuid>,
    pub signed_up_at: Timestamp,
}

/// The players who have not been erased.
const PLAYERS: &str = "SELECT y.id, y.name, a.username, (SELECT COUNT(*) FROM pupils WHERE player = y.id), \
    (SELECT COUNT(*) FROM bans WHERE player = y.id), (SELECT owner FROM programs WHERE player = y.id), y.created_at \
    FROM players y LEFT JOIN accounts a ON a.player = y.id AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = y.id) \
    WHERE NOT EXISTS (SELECT 1 FROM erased_players WHERE player = y.id)";

fn listed(row: &mut Columns) -> sqlx::Result<ListedPlayer> {
    Ok(ListedPlayer {
        player: row.player()?,
        username: row.take()?,
        is_pupil: row.flag()?,
        is_banned: row.flag()?,
        owner: row.optional_id()?,
        signed_up_at: row.time()?,
    })
}

/// For `LIKE`, whose escape character is `!`.
fn containing(text: &str) -> String {
    format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

impl Store {
    pub async fn listed_player(&self, id: Uuid) -> Result<Option<ListedPlayer>, StoreError> {
        self.row(statement!(format!("{PLAYERS} AND y.id = $1"), id), listed).await
    }

    /// Those who have `text` in their name or username, or as their id. Newest first.
    pub async fn find_players(
        &self,
        text: &str,
        banned: Option<bool>,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<ListedPlayer>, StoreError> {
        let query = format!(
            "{PLAYERS} AND (LOWER(y.name) LIKE $1 ESCAPE '!' OR a.likeness LIKE $2 ESCAPE '!' OR y.id = $3) \
             AND ($4 IS NULL OR EXISTS (SELECT 1 FROM bans WHERE player = y.id) = ($4 <> 0)) \
             AND ($5 IS NULL OR (y.created_at, y.id) < (SELECT created_at, id FROM players WHERE id = $5)) \
             ORDER BY y.created_at DESC, y.id DESC LIMIT $6"
        );
        let name = containing(&text.to_ascii_lowercase());
        let username = containing(&stored_likeness(text));
        let id = text.parse::<Uuid>().ok();
        self.rows(statement!(query, name, username, id, banned, after, limit), listed).await
    }

    pub async fn class_name(&self, class: Uuid) -> Result<Option<String>, StoreError> {
        self.row(statement!("SELECT name FROM classes WHERE id = $1", class), |row| row.take())
            .await
    }

    /// Its creator, players and referees.
    pub async fn members_of(&self, game: Uuid) -> Result<Vec<StoredPlayer>, StoreError> {
        let query = "SELECT y.id, y.name FROM games g JOIN members m ON m.game = g.number \
                     JOIN players y ON y.id = m.player WHERE g.id = $1 ORDER BY y.name, y.id";
        self.rows(statement!(query, game), |row| row.player()).await
    }

    /// A game's seat names, and its referees' reasons unless it has a host: a teacher's may name a pupil.
    pub async fn texts_in(&self, game: Uuid, limit: u32) -> Result<Vec<String>, StoreError> {
        let query = "SELECT name, 0 AS part, seat AS place FROM seats JOIN games ON number = game \
                     WHERE id = $1 AND name IS NOT NULL \
                     UNION ALL SELECT words, 1, seq FROM reasons JOIN games ON number = game \
                     WHERE id = $1 AND host IS NULL ORDER BY part, place LIMIT $2";
        self.rows(statement!(query, game, limit), |row| row.take()).await
    }

    /// `None` if there is no such game.
    pub async fn is_a_tournaments_game(&self, game: Uuid) -> Result<Option<bool>, StoreError> {
        let query = "SELECT (SELECT COUNT(*) FROM tournaments t WHERE t.id = g.host) FROM games g WHERE g.id = $1";
        self.row(statement!(query, game), |row| row.flag()).await
    }
}
