//! The games that a class's pupils have ended, in its assignments and in its teachers' tournaments.

use fupan_engine::Seat;
use fupan_record::Timestamp;
use fupan_record::bots::{Analysis, Mistake};
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{GameNumber, Store, StoreError};

/// Each pupil's seat in the tournaments of their own teachers. A tournament's organiser owns its games.
const TOURNAMENT_SEATS: &str = "pupils p JOIN members m ON m.player = p.player AND m.seats <> 0 \
    JOIN games g ON g.number = m.game JOIN tournaments t ON t.id = g.host \
    JOIN teachers o ON o.player = g.owner AND o.class = p.class";

/// A teacher is no referee in a tournament, so they too wait until both games of a deal are over.
const DEAL_IS_OVER: &str = "NOT EXISTS (SELECT 1 FROM games d LEFT JOIN progress r ON r.game = d.number \
    WHERE d.deal = g.deal AND r.outcome IS NULL)";

/// One pupil's seat in a game that is over.
pub struct PlayedSeat {
    pub pupil: Uuid,
    pub seat: Seat,
    /// The assignment or the tournament.
    pub lesson: Uuid,
    pub game: Uuid,
    pub game_number: GameNumber,
    pub ruleset: String,
    pub ended_at: Timestamp,
    /// Whether its full analysis has yet to be made.
    pub pending: bool,
    /// That seat's, which are a quick pass's while it is `pending`. `None` if it has not been analysed.
    pub mistakes: Option<Vec<Mistake>>,
}

impl Store {
    /// A class's, or one pupil's, newest first.
    pub async fn played_seats(
        &self,
        class: Uuid,
        pupil: Option<Uuid>,
    ) -> Result<Vec<PlayedSeat>, StoreError> {
        let query = format!(
            "SELECT pupil, seats, lesson, id, s.number, ruleset, at, COALESCE(quick, 1), list FROM \
             (SELECT pupil, CAST(1 AS BIGINT) << CAST(seat AS INTEGER) AS seats, a.id AS lesson, g.id, g.number, g.ruleset \
              FROM assignments a JOIN placements p ON assignment = a.id JOIN games g ON g.id = p.game \
              WHERE class = $1 AND ($2 IS NULL OR pupil = $2) \
              UNION ALL SELECT p.player, m.seats, t.id, g.id, g.number, g.ruleset FROM {TOURNAMENT_SEATS} \
              WHERE p.class = $1 AND ($2 IS NULL OR p.player = $2) AND {DEAL_IS_OVER}) AS s \
             JOIN progress ON progress.game = s.number \
             LEFT JOIN mistakes ON mistakes.game = s.number AND method = $3 \
             WHERE outcome IS NOT NULL ORDER BY s.number DESC, seats"
        );
        self.rows(statement!(query, class, pupil, Analysis::METHOD), |row| {
            let pupil = row.id()?;
            let seat = row.seats()?.first().unwrap_or_default();
            let own = |all: Vec<Mistake>| all.into_iter().filter(|it| it.seat == seat).collect();
            Ok(PlayedSeat {
                pupil,
                seat,
                lesson: row.id()?,
                game: row.id()?,
                game_number: GameNumber(row.take()?),
                ruleset: row.take()?,
                ended_at: row.time()?,
                pending: row.flag()?,
                mistakes: row.json::<Option<_>>()?.map(own),
            })
        })
        .await
    }

    /// A class that counts this tournament game as its own, if any does.
    pub async fn class_in_tournament_game(
        &self,
        game: GameNumber,
    ) -> Result<Option<Uuid>, StoreError> {
        let query = format!("SELECT p.class FROM {TOURNAMENT_SEATS} WHERE g.number = $1 LIMIT 1");
        self.row(statement!(query, game), |row| row.id()).await
    }
}
