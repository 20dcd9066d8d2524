//! Finding games by the index tables, without folding them.

use serde::Serialize;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;
use utoipa::ToSchema;
use uuid::Uuid;

use super::statement::{Argument, Statement, statement};
use super::{Store, StoreError, uuid};
use crate::engine::{Outcome, Seat, Seats};
use crate::record::{ClockRule, Header, Status, Timestamp, Visibility};

pub struct Filter {
    pub status: Option<Status>,
    pub ruleset: Option<String>,
    pub my_turn: Option<bool>,
    pub imported: bool,
    pub after: Option<Uuid>,
}

/// A line in a list of games.
#[derive(Serialize, ToSchema)]
#[schema(as = GameSummary)]
pub struct Listed {
    pub id: Uuid,
    ruleset: String,
    rules_version: u32,
    visibility: Visibility,
    practice: bool,
    imported: bool,
    /// One a seat; null for an open seat.
    pub names: Vec<Option<String>>,
    /// The seats that anybody with an invite, or in a public game anybody, can take.
    open_seats: Vec<Seat>,
    /// Those that you hold, or that are kept for you.
    pub my_seats: Vec<Seat>,
    my_turn: bool,
    status: Status,
    pub seq: u32,
    pub waiting_for: Vec<Seat>,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    clock: Option<ClockRule>,
    created_at: Timestamp,
    /// The time of the last entry.
    updated_at: Timestamp,
}

/// A game of the campaign.
pub struct Attempt {
    pub game: Uuid,
    pub level: u8,
    pub outcome: Option<Outcome>,
}

impl Store {
    /// Oldest first.
    pub async fn campaign_attempts(&self, player: Uuid) -> Result<Vec<Attempt>, StoreError> {
        let query = statement!(
            "SELECT id, campaign_level, outcome FROM games JOIN progress ON game = number \
             WHERE owner = $1 AND campaign_level IS NOT NULL ORDER BY number",
            player
        );
        let attempt = |row: &SqliteRow| {
            let outcome =
                row.try_get::<Option<&str>, _>(2)?.and_then(|it| serde_json::from_str(it).ok());
            Ok(Attempt {
                game: uuid(row.try_get(0)?),
                level: row.try_get::<i64, _>(1)? as u8,
                outcome,
            })
        };
        query.query().fetch_all(&self.readers).await?.iter().map(attempt).collect()
    }

    /// A player's games, newest first.
    pub async fn games_of(
        &self,
        player: Uuid,
        filter: &Filter,
        limit: u32,
    ) -> Result<Vec<Listed>, StoreError> {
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
        self.summaries(query).await
    }

    /// Public games that are waiting with an open seat, newest first.
    pub async fn open_games(
        &self,
        ruleset: Option<&str>,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Listed>, StoreError> {
        self.summaries(statement!(
            "SELECT number, id, header, public, imported_signature, 0 AS seats, seq, at, status, awaited, outcome \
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

    async fn summaries(&self, query: Statement) -> Result<Vec<Listed>, StoreError> {
        let rows = query.query().fetch_all(&self.readers).await?;
        // A game whose rows make no sense refuses when it is opened; it must not take the list too.
        let mut games: Vec<_> = rows.iter().filter_map(listed).collect();
        if !games.is_empty() {
            let numbers: Vec<[Argument; 1]> = games.iter().map(|game| [game.0.into()]).collect();
            let seats = Statement::of_rows(
                "SELECT game, name, invite FROM seats WHERE game IN (VALUES",
                &numbers,
                ") ORDER BY seat",
            );
            for seat in seats.query().persistent(false).fetch_all(&self.readers).await? {
                let number: i64 = seat.try_get("game")?;
                if let Some((_, game)) = games.iter_mut().find(|game| game.0 == number) {
                    let (name, invite): (Option<String>, Option<&[u8]>) =
                        (seat.try_get("name")?, seat.try_get("invite")?);
                    if name.is_none() && invite.is_some() && game.status == Status::Waiting {
                        game.open_seats.push(Seat(game.names.len() as u8));
                    }
                    game.names.push(name);
                }
            }
        }
        Ok(games.into_iter().map(|(_, game)| game).collect())
    }

    pub async fn is_member(&self, player: Uuid, game: Uuid) -> Result<bool, StoreError> {
        let query = statement!(
            "SELECT 1 FROM members JOIN games ON number = game WHERE player = $1 AND id = $2",
            player,
            game
        );
        Ok(query.query().fetch_optional(&self.readers).await?.is_some())
    }

    /// In the order of their making.
    pub async fn games_in_batch(&self, batch: Uuid) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT id FROM games WHERE batch = $1 ORDER BY number", batch)).await
    }

    pub async fn is_deal_in_play(&self, deal: Uuid) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM games LEFT JOIN progress ON game = number WHERE deal = $1 AND outcome IS NULL";
        self.finds(statement!(query, deal)).await
    }

    pub async fn games_of_host(&self, host: Uuid) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT id FROM games WHERE host = $1", host)).await
    }

    pub async fn unfinished_games_of_host(&self, host: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query = "SELECT id FROM games JOIN progress ON game = number WHERE host = $1 AND outcome IS NULL";
        self.ids(statement!(query, host)).await
    }

    pub async fn games_seating(&self, player: Uuid) -> Result<Vec<Uuid>, StoreError> {
        let query =
            "SELECT id FROM members JOIN games ON number = game WHERE player = $1 AND seats <> 0";
        self.ids(statement!(query, player)).await
    }

    /// The unfinished games with no entry since `time`.
    pub async fn idle_since(&self, time: Timestamp) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!(
            "SELECT id FROM progress JOIN games ON number = game WHERE outcome IS NULL AND at <= $1",
            time,
        ))
        .await
    }

    /// Every game in which the server must act by itself, and when.
    pub async fn agenda(&self) -> Result<Vec<(Uuid, Timestamp)>, StoreError> {
        let query = statement!(
            "SELECT id, due FROM progress JOIN games ON number = game WHERE due IS NOT NULL"
        );
        let rows = query.query().fetch_all(&self.readers).await?;
        rows.iter()
            .map(|row| Ok((uuid(row.try_get("id")?), Timestamp(row.try_get("due")?))))
            .collect()
    }

    /// A page of all games, oldest first.
    pub async fn games_after(
        &self,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!(
            "SELECT id FROM games WHERE number > COALESCE((SELECT number FROM games WHERE id = $1), 0) \
             ORDER BY number LIMIT $2",
            after, limit,
        ))
        .await
    }

    async fn ids(&self, query: Statement) -> Result<Vec<Uuid>, StoreError> {
        let rows = query.query().fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok(uuid(row.try_get(0)?))).collect()
    }
}

fn listed(row: &SqliteRow) -> Option<(i64, Listed)> {
    let integer = |column| row.try_get::<i64, _>(column).ok();
    let text = |column| row.try_get::<Option<&str>, _>(column).ok().flatten();
    let seats = |column| integer(column).map(|bits| Seats::from_bits(bits as u16 as u128));
    let header: Header = serde_json::from_str(text("header")?).ok()?;
    let (mine, awaited) = (seats("seats")?, seats("awaited")?);
    let game = Listed {
        id: uuid(row.try_get("id").ok()?),
        ruleset: header.ruleset,
        rules_version: header.rules_version,
        visibility: if integer("public")? != 0 { Visibility::Public } else { Visibility::Private },
        practice: header.practice,
        imported: text("imported_signature").is_some(),
        names: Vec::new(),
        open_seats: Vec::new(),
        clock: header.clock,
        my_seats: mine.to_vec(),
        my_turn: !(mine & awaited).is_empty(),
        status: serde_json::from_value(text("status")?.into()).ok()?,
        seq: integer("seq")? as u32,
        waiting_for: awaited.to_vec(),
        outcome: text("outcome").and_then(|outcome| serde_json::from_str(outcome).ok()),
        created_at: header.created_at,
        updated_at: Timestamp(integer("at")?),
    };
    Some((integer("number")?, game))
}
