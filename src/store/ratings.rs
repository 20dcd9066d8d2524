//! Ratings, which are an index of the record.
//!
//! An erased player's history stays, as their games do: their opponents' ratings depend on it.

use fupan_engine::Seat;
use uuid::Uuid;

use super::db::rows::Columns;
use super::db::statement::{Statement, statement};
use super::db::write::Write;
use super::{FeedPosition, GameNumber, Store, StoreError, StoredPlayer};

/// What is known of one player's skill at one ruleset, in thousandths of a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub games: u32,
    pub mean: i64,
    pub deviation: i64,
}

/// A player of a rated game, as that game leaves them.
pub struct RatedSeat {
    pub seat: Seat,
    pub player: Uuid,
    pub skill: Skill,
    pub provisional: bool,
}

pub struct RankedPlayer {
    pub player: StoredPlayer,
    pub skill: Skill,
}

fn skill(row: &mut Columns) -> sqlx::Result<Skill> {
    Ok(Skill { games: row.count()?, mean: row.take()?, deviation: row.take()? })
}

fn rows_of(game: GameNumber, ruleset: &str, rated: &RatedSeat) -> [Statement; 2] {
    let Skill { games, mean, deviation } = rated.skill;
    let seat = u32::from(rated.seat.0);
    let history = "INSERT INTO rating_history (player, ruleset, games, mean, deviation, game, seat) \
                   VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let latest = "INSERT INTO ratings (player, ruleset, games, mean, deviation, provisional) \
                  SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (SELECT 1 FROM erased_players WHERE player = $1) \
                  ON CONFLICT (player, ruleset) DO UPDATE SET games = excluded.games, mean = excluded.mean, \
                  deviation = excluded.deviation, provisional = excluded.provisional";
    [
        statement!(history, rated.player, ruleset, games, mean, deviation, game, seat),
        statement!(latest, rated.player, ruleset, games, mean, deviation, rated.provisional),
    ]
}

/// A write that moves the ratings' place on the feed, and is a conflict if another has moved it first.
fn advance(from: FeedPosition, to: FeedPosition) -> Write {
    let update = statement!("UPDATE installation SET rated_until = $1", to.0);
    let is_there = statement!("SELECT 1 FROM installation WHERE rated_until = $1", from.0);
    Write::from(vec![update]).only_if([is_there])
}

impl Store {
    /// The place on the feed of the last game that the ratings count.
    pub async fn rated_until(&self) -> Result<FeedPosition, StoreError> {
        let position = self.count(statement!("SELECT rated_until FROM installation")).await?;
        Ok(FeedPosition(position as i64))
    }

    pub async fn next_rated_ending(
        &self,
        after: FeedPosition,
    ) -> Result<Option<(FeedPosition, Uuid)>, StoreError> {
        let query = "SELECT e.number, g.id FROM endings e JOIN games g ON g.number = e.game \
                     WHERE e.number > $1 AND g.rated <> 0 ORDER BY e.number LIMIT 1";
        self.row(statement!(query, after.0), |row| Ok((FeedPosition(row.take()?), row.id()?))).await
    }

    /// Counts the game at `to`. It is a conflict unless the last one counted is that at `from`.
    pub async fn count_rated_game(
        &self,
        from: FeedPosition,
        to: FeedPosition,
        game: GameNumber,
        ruleset: &str,
        seats: &[RatedSeat],
    ) -> Result<(), StoreError> {
        let mut write = advance(from, to);
        write.statements.extend(seats.iter().flat_map(|seat| rows_of(game, ruleset, seat)));
        self.writer.commit(write).await
    }

    /// As `count_rated_game`, for one that rates nobody.
    pub async fn skip_rated_game(
        &self,
        from: FeedPosition,
        to: FeedPosition,
    ) -> Result<(), StoreError> {
        self.writer.commit(advance(from, to)).await
    }

    pub async fn forget_ratings(&self) -> Result<(), StoreError> {
        let statements = vec![
            statement!("DELETE FROM rating_history"),
            statement!("DELETE FROM ratings"),
            statement!("UPDATE installation SET rated_until = 0"),
        ];
        self.writer.commit(statements).await
    }

    /// It is known for an erased player too.
    pub async fn skill_of(&self, player: Uuid, ruleset: &str) -> Result<Option<Skill>, StoreError> {
        let query = "SELECT games, mean, deviation FROM rating_history \
                     WHERE player = $1 AND ruleset = $2 ORDER BY games DESC LIMIT 1";
        self.row(statement!(query, player, ruleset), skill).await
    }

    /// By ruleset.
    pub async fn skills_of(&self, player: Uuid) -> Result<Vec<(String, Skill)>, StoreError> {
        let query = "SELECT ruleset, games, mean, deviation FROM ratings WHERE player = $1 ORDER BY ruleset";
        self.rows(statement!(query, player), |row| Ok((row.take()?, skill(row)?))).await
    }

    /// For each seat of a game that has been counted: the mean before, unless it was their first, and after.
    pub async fn means_around(
        &self,
        game: GameNumber,
    ) -> Result<Vec<(Seat, Option<i64>, i64)>, StoreError> {
        let query = "SELECT h.seat, b.mean, h.mean FROM rating_history h LEFT JOIN rating_history b \
                     ON b.player = h.player AND b.ruleset = h.ruleset AND b.games = h.games - 1 \
                     WHERE h.game = $1 ORDER BY h.seat";
        self.rows(statement!(query, game), |row| {
            Ok((Seat(row.count()? as u8), row.take()?, row.take()?))
        })
        .await
    }

    /// The best first, and provisional ratings after all others. Pupils and the banned are left out.
    pub async fn leaders(
        &self,
        ruleset: &str,
        limit: u32,
    ) -> Result<Vec<RankedPlayer>, StoreError> {
        let query = "SELECT p.id, p.name, r.games, r.mean, r.deviation FROM ratings r JOIN players p ON p.id = r.player \
                     WHERE r.ruleset = $1 AND NOT EXISTS (SELECT 1 FROM pupils u WHERE u.player = r.player) \
                     AND NOT EXISTS (SELECT 1 FROM bans b WHERE b.player = r.player) \
                     ORDER BY r.provisional, r.mean DESC, r.player LIMIT $2";
        self.rows(statement!(query, ruleset, limit), |row| {
            Ok(RankedPlayer { player: row.player()?, skill: skill(row)? })
        })
        .await
    }
}
