//! Lists of games, from the index tables and without folding them.

use std::collections::HashMap;

use fupan_engine::{Outcome, Seat, Seats};
use fupan_record::{ClockRule, Header, Status, Timestamp, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use super::load::read_host;
use crate::store::db::rows::Columns;
use crate::store::db::statement::{Statement, statement};
use crate::store::safety::is_open_to;
use crate::store::{GameNumber, Host, Store, StoreError};

#[derive(Default)]
pub struct GameFilter {
    pub status: Option<Status>,
    pub ruleset: Option<String>,
    pub my_turn: Option<bool>,
    pub only_unfinished: bool,
    pub only_seated: bool,
    pub opponent: Option<Uuid>,
    pub imported: bool,
    pub after: Option<Uuid>,
}

/// What the indexes say of a game.
pub struct ListedGame {
    number: GameNumber,
    pub id: Uuid,
    pub ruleset: String,
    pub terms: ListedTerms,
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
    pub asked: Seats,
    pub out_of_play: Seats,
    pub paused: bool,
    pub rematch_of: Option<Uuid>,
    /// With no referees.
    pub host: Option<Host>,
    pub embargoed: bool,
}

/// What lists show of a header.
#[derive(Serialize, Deserialize)]
pub struct ListedTerms {
    pub rules_version: u32,
    pub practice: bool,
    pub clock: Option<ClockRule>,
    pub created_at: Timestamp,
    /// With no `setup`.
    #[serde(default)]
    pub options: Value,
    #[serde(default)]
    pub rated: bool,
    #[serde(default)]
    pub signed: bool,
}

pub(super) struct ListedSeat {
    pub name: Option<String>,
    has_invite: bool,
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

    /// A player's games, newest first. Those under embargo are given whatever their status, since the
    /// player may be told another.
    pub async fn games_of(
        &self,
        player: Uuid,
        filter: &GameFilter,
        limit: u32,
    ) -> Result<Vec<ListedGame>, StoreError> {
        // A cursor counts only if it is one of the player's own games, so it reveals no other.
        let query = statement!(
            "SELECT * FROM (SELECT number, id, ruleset, terms, \
             CASE WHEN EXISTS (SELECT 1 FROM unlisted WHERE subject = g.id) THEN 0 ELSE public END AS public, \
             $5 AS imported, m.seats, seq, at, status, \
             awaited, outcome, asked, out_of_play, paused, rematch_of, host, batch, deal, \
             (SELECT COUNT(*) FROM tournaments t WHERE t.id = host) AS is_tournament, \
             CASE WHEN deal IS NULL THEN 0 ELSE (SELECT COUNT(*) FROM games d JOIN progress dp ON dp.game = d.number \
                 WHERE d.deal = g.deal AND dp.outcome IS NULL) END AS playing_the_deal \
             FROM members m JOIN games g ON number = m.game JOIN progress p ON p.game = m.game \
             JOIN listings l ON l.game = m.game \
             WHERE m.player = $1 AND ($9 = 0 OR m.seats <> 0) \
               AND ($3 IS NULL OR ruleset = $3) \
               AND ($10 IS NULL OR (m.seats <> 0 AND $10 <> $1 AND EXISTS \
                   (SELECT 1 FROM members o WHERE o.player = $10 AND o.game = m.game AND o.seats <> 0))) \
               AND ($4 IS NULL OR ((awaited & m.seats) <> 0) = ($4 <> 0)) \
               AND (imported_signature IS NOT NULL) = ($5 <> 0) \
               AND m.game < CASE WHEN $6 IS NULL THEN 9223372036854775807 ELSE \
                   (SELECT game FROM members JOIN games c ON c.number = game WHERE player = $1 AND c.id = $6) END \
             ) AS listed \
             WHERE (($2 IS NULL OR status = $2) AND ($8 = 0 OR outcome IS NULL)) OR playing_the_deal > 0 \
             ORDER BY number DESC LIMIT $7",
            player,
            serde_json::json!(filter.status).as_str(),
            filter.ruleset.as_deref(),
            filter.my_turn,
            filter.imported,
            filter.after,
            limit,
            filter.only_unfinished,
            filter.only_seated,
            filter.opponent,
        );
        self.listed_games(query).await
    }

    /// Public games that are waiting with an open seat which `caller` may take, unless their creator is
    /// away. Newest first.
    pub async fn open_games(
        &self,
        caller: Option<Uuid>,
        ruleset: Option<&str>,
        after: Option<Uuid>,
        limit: u32,
        now: Timestamp,
    ) -> Result<Vec<ListedGame>, StoreError> {
        let is_open_to_caller = is_open_to("$4");
        self.listed_games(statement!(
            format!("SELECT number, id, ruleset, terms, public, CAST(0 AS BIGINT), CAST(0 AS BIGINT), \
             seq, at, status, awaited, outcome, asked, out_of_play, paused, rematch_of, host, batch, deal, \
             (SELECT COUNT(*) FROM tournaments t WHERE t.id = host), CAST(0 AS BIGINT) \
             FROM progress p JOIN games ON number = p.game JOIN listings l ON l.game = p.game \
             WHERE status = 'waiting' AND public <> 0 AND ($1 IS NULL OR ruleset = $1) \
               AND EXISTS (SELECT 1 FROM seats s WHERE s.game = p.game AND invite IS NOT NULL AND name IS NULL) \
               AND NOT EXISTS (SELECT 1 FROM waiting_creators w WHERE w.game = games.id AND here_until < $5) \
               AND p.game < CASE WHEN $2 IS NULL THEN 9223372036854775807 ELSE \
                   (SELECT c.number FROM games c WHERE c.id = $2 AND c.public <> 0) END \
               AND {is_open_to_caller} \
             ORDER BY p.game DESC LIMIT $3"),
            ruleset,
            after,
            limit,
            caller,
            now,
        ))
        .await
    }

    /// Those of `games` that are the first of a tournament's table, each with its round's number.
    pub async fn rounds_opened_by(&self, games: &[Uuid]) -> Result<HashMap<Uuid, u32>, StoreError> {
        let query = "SELECT id, opens_round FROM games WHERE opens_round IS NOT NULL AND id IN";
        let rounds = self.rows_for(query, games.to_vec(), "", |row| Ok((row.id()?, row.count()?)));
        Ok(rounds.await?.into_iter().collect())
    }

    async fn listed_games(&self, query: Statement) -> Result<Vec<ListedGame>, StoreError> {
        // A game whose rows make no sense refuses when it is opened; it must not take the list too.
        let rows = self.rows(query, |row| Ok(listed(row).ok())).await?;
        let mut games: Vec<_> = rows.into_iter().flatten().collect();
        let mut seats = self.listed_seats(games.iter().map(|game| game.number).collect()).await?;
        for game in &mut games {
            for ListedSeat { name, has_invite } in seats.remove(&game.number).unwrap_or_default() {
                if name.is_none() && has_invite && game.status == Status::Waiting {
                    game.open_seats.push(Seat(game.names.len() as u8));
                }
                game.names.push(name);
            }
        }
        Ok(games)
    }

    /// Each game's seats, in order.
    pub(super) async fn listed_seats(
        &self,
        games: Vec<GameNumber>,
    ) -> Result<HashMap<GameNumber, Vec<ListedSeat>>, StoreError> {
        let query = "SELECT game, name, invite FROM seats WHERE game IN";
        let seats = self.rows_for(query, games, "ORDER BY game, seat", |row| {
            let game = GameNumber(row.take()?);
            let name = row.take()?;
            Ok((game, ListedSeat { name, has_invite: row.optional_bytes::<16>()?.is_some() }))
        });
        let mut by_game = HashMap::<_, Vec<_>>::new();
        for (game, seat) in seats.await? {
            by_game.entry(game).or_default().push(seat);
        }
        Ok(by_game)
    }
}

/// Writes a game's row of `listings`.
pub(super) fn listing(game: Uuid, header: &Header) -> Statement {
    let Header { rules_version, practice, clock, created_at, rated, signed, .. } = *header;
    let options = header.public_options();
    statement!(
        "INSERT INTO listings (game, terms) SELECT number, $2 FROM games WHERE id = $1 \
         ON CONFLICT (game) DO UPDATE SET terms = excluded.terms",
        game,
        json::canonical(&ListedTerms {
            rules_version,
            practice,
            clock,
            created_at,
            options,
            rated,
            signed
        }),
    )
}

fn listed(row: &mut Columns) -> sqlx::Result<ListedGame> {
    Ok(ListedGame {
        number: GameNumber(row.take()?),
        id: row.id()?,
        ruleset: row.take()?,
        terms: row.json()?,
        public: row.flag()?,
        imported: row.flag()?,
        own_seats: row.seats()?,
        seq: row.count()?,
        updated_at: row.time()?,
        status: row.word()?,
        awaited: row.seats()?,
        outcome: row.json()?,
        asked: row.seats()?,
        out_of_play: row.seats()?,
        paused: row.flag()?,
        rematch_of: row.optional_id()?,
        host: read_host(row)?,
        embargoed: row.flag()?,
        names: Vec::new(),
        open_seats: Vec::new(),
    })
}
