//! Lists of games, from the index tables and without folding them.

use fupan_engine::{Outcome, Seat, Seats};
use fupan_record::{Header, Status, Timestamp};
use uuid::Uuid;

use crate::store::db::rows::Columns;
use crate::store::db::statement::{Statement, statement};
use crate::store::{GameNumber, Store, StoreError};

#[derive(Default)]
pub struct GameFilter {
    pub status: Option<Status>,
    pub ruleset: Option<String>,
    pub my_turn: Option<bool>,
    pub imported: bool,
    pub after: Option<Uuid>,
}

/// What the indexes say of a game.
pub struct ListedGame {
    number: GameNumber,
    pub id: Uuid,
    pub header: Header,
    pub public: bool,
    pub imported: bool,
    /// Those that the player whose list it is holds, or that are kept for them.
    pub own_seats: Seats,
    pub seq: u32,
    pub updated_at: Timestamp,
    pub status: Status,
    pub awaited: Seats,
    pub outcome: Option<Outcome>,
    /// By seat.
    pub names: Vec<Option<String>>,
    pub open_seats: Vec<Seat>,
}

/// A game of the campaign.
pub struct CampaignAttempt {
    pub game: Uuid,
    pub level: u8,
    pub outcome: Option<Outcome>,
}

impl Store {
    /// Oldest first.
    pub async fn campaign_attempts(
        &self,
        player: Uuid,
    ) -> Result<Vec<CampaignAttempt>, StoreError> {
        let query = statement!(
            "SELECT id, campaign_level, outcome FROM games JOIN progress ON game = number \
             WHERE owner = $1 AND campaign_level IS NOT NULL ORDER BY number",
            player
        );
        self.rows(query, |row| {
            Ok(CampaignAttempt {
                game: row.id()?,
                level: row.count()? as u8,
                outcome: row.json().ok().flatten(),
            })
        })
        .await
    }

    /// A player's games, newest first.
    pub async fn games_of(
        &self,
        player: Uuid,
        filter: &GameFilter,
        limit: u32,
    ) -> Result<Vec<ListedGame>, StoreError> {
        // A cursor counts only if it is one of the player's own games, so it reveals no other.
        let query = statement!(
            "SELECT number, id, header, public, imported_signature, m.seats, seq, at, status, awaited, outcome \
             FROM members m JOIN games ON number = m.game JOIN progress p ON p.game = m.game \
             WHERE m.player = $1 \
               AND ($2 IS NULL OR status = $2) \
               AND ($3 IS NULL OR ruleset = $3) \
               AND ($4 IS NULL OR ((awaited & m.seats) <> 0) = ($4 <> 0)) \
               AND (imported_signature IS NOT NULL) = ($5 <> 0) \
               AND m.game < CASE WHEN $6 IS NULL THEN 9223372036854775807 ELSE \
                   (SELECT game FROM members JOIN games c ON c.number = game WHERE player = $1 AND c.id = $6) END \
             ORDER BY m.game DESC LIMIT $7",
            player,
            serde_json::json!(filter.status).as_str(),
            filter.ruleset.as_deref(),
            filter.my_turn,
            filter.imported,
            filter.after,
            limit,
        );
        self.listed_games(query).await
    }

    /// Public games that are waiting with an open seat, newest first.
    pub async fn open_games(
        &self,
        ruleset: Option<&str>,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<ListedGame>, StoreError> {
        self.listed_games(statement!(
            "SELECT number, id, header, public, imported_signature, CAST(0 AS BIGINT), seq, at, status, awaited, outcome \
             FROM progress p JOIN games ON number = p.game \
             WHERE status = 'waiting' AND public <> 0 AND ($1 IS NULL OR ruleset = $1) \
               AND EXISTS (SELECT 1 FROM seats s WHERE s.game = p.game AND invite IS NOT NULL AND name IS NULL) \
               AND p.game < CASE WHEN $2 IS NULL THEN 9223372036854775807 ELSE \
                   (SELECT c.number FROM games c WHERE c.id = $2 AND c.public <> 0) END \
             ORDER BY p.game DESC LIMIT $3",
            ruleset,
            after,
            limit,
        ))
        .await
    }

    async fn listed_games(&self, query: Statement) -> Result<Vec<ListedGame>, StoreError> {
        // A game whose rows make no sense refuses when it is opened; it must not take the list too.
        let rows = self.rows(query, |row| Ok(listed(row).ok())).await?;
        let mut games: Vec<_> = rows.into_iter().flatten().collect();
        let Some(any) = games.first().map(|game| game.number) else { return Ok(Vec::new()) };
        // Each length is a prepared statement of its own, so there should be few.
        let numbers = games.iter().map(|game| game.number).chain(std::iter::repeat(any));
        let numbers = numbers.take(games.len().next_power_of_two()).map(Into::into).collect();
        let seats = "SELECT game, name, invite FROM seats WHERE game IN (VALUES";
        let seats = self.rows(Statement::of_rows(seats, 1, numbers, ") ORDER BY seat"), |row| {
            Ok((row.take::<i64>()?, row.take::<Option<String>>()?, row.optional_bytes::<16>()?))
        });
        for (number, name, invite) in seats.await? {
            if let Some(game) = games.iter_mut().find(|game| game.number.0 == number) {
                if name.is_none() && invite.is_some() && game.status == Status::Waiting {
                    game.open_seats.push(Seat(game.names.len() as u8));
                }
                game.names.push(name);
            }
        }
        Ok(games)
    }
}

fn listed(row: &mut Columns) -> sqlx::Result<ListedGame> {
    Ok(ListedGame {
        number: GameNumber(row.take()?),
        id: row.id()?,
        header: row.json()?,
        public: row.flag()?,
        imported: row.take::<Option<&str>>()?.is_some(),
        own_seats: row.seats()?,
        seq: row.count()?,
        updated_at: row.time()?,
        status: row.word()?,
        awaited: row.seats()?,
        outcome: row.json()?,
        names: Vec::new(),
        open_seats: Vec::new(),
    })
}
