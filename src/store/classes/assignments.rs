//! Assignments, and each pupil's game in them.

use fupan_engine::{Outcome, Seat, Seats};
use fupan_record::bots::{Analysis, Summary};
use fupan_record::{Status, Timestamp};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Attachments, GameNumber, Store, StoreError};

#[derive(Clone)]
pub struct StoredAssignment {
    pub id: Uuid,
    pub title: String,
    pub kind: StoredAssignmentKind,
    pub ruleset: String,
    pub created_at: Timestamp,
    pub games: u32,
    /// It is open until this is 0.
    pub unfinished: u32,
    /// Whether it is an exercise whose deal is still being played, in it or in another.
    pub embargoed: bool,
    /// For an exercise.
    pub deal: Option<Uuid>,
    /// Whether its games begin at a step of another.
    pub from_a_step: bool,
    pub frozen: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredAssignmentKind {
    Pairs,
    Exercise,
}

#[derive(Clone, Copy)]
pub struct Placement {
    pub game: Uuid,
    pub seat: Seat,
    pub pupil: Uuid,
}

/// One pupil's game.
pub struct Work {
    /// It grows with each new one.
    pub number: i64,
    pub assignment: Uuid,
    pub placement: Placement,
    pub game_number: GameNumber,
    pub reviewed: bool,
    pub status: Status,
    pub awaited: Seats,
    pub out_of_play: Seats,
    pub paused: bool,
    pub outcome: Option<Outcome>,
    pub updated_at: Timestamp,
    /// By seat.
    pub summaries: Option<Vec<Summary>>,
}

impl Attachments {
    /// The assignment that the games are for. It is a conflict if a pupil has been erased meanwhile.
    pub fn assignment(
        mut self,
        class: Uuid,
        assignment: &StoredAssignment,
        placements: &[Placement],
    ) -> Self {
        let StoredAssignment { id, title, kind, ruleset, created_at, from_a_step, .. } = assignment;
        self.write.statements.push(statement!(
            "INSERT INTO assignments (id, class, title, kind, ruleset, created_at, from_a_step) \
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            *id,
            class,
            title.as_str(),
            serde_json::json!(kind).as_str(),
            ruleset.as_str(),
            *created_at,
            *from_a_step,
        ));
        let place = "INSERT INTO placements (assignment, game, seat, pupil, reviewed) VALUES ($1, $2, $3, $4, 0)";
        let place =
            |it: &Placement| statement!(place, *id, it.game, u32::from(it.seat.0), it.pupil);
        self.write.statements.extend(placements.iter().map(place));
        let is_not_erased =
            |it: &Placement| statement!("SELECT 1 FROM pupils WHERE player = $1", it.pupil);
        self.write = self.write.only_if(placements.iter().map(is_not_erased));
        self
    }
}

impl Store {
    /// Newest first.
    pub async fn assignments(&self, class: Uuid) -> Result<Vec<StoredAssignment>, StoreError> {
        let query = statement!(
            "SELECT a.id, title, kind, a.ruleset, created_at, COUNT(*), COUNT(*) - COUNT(outcome), \
             (SELECT COUNT(*) FROM games d JOIN progress dp ON dp.game = d.number WHERE dp.outcome IS NULL \
              AND d.deal = (SELECT deal FROM games WHERE batch = a.id LIMIT 1)), \
             (SELECT deal FROM games WHERE batch = a.id LIMIT 1), from_a_step, frozen \
             FROM assignments a JOIN games g ON g.batch = a.id JOIN progress ON game = g.number \
             WHERE class = $1 GROUP BY a.id ORDER BY MIN(g.number) DESC",
            class
        );
        self.rows(query, |row| {
            Ok(StoredAssignment {
                id: row.id()?,
                title: row.take()?,
                kind: row.word()?,
                ruleset: row.take()?,
                created_at: row.time()?,
                games: row.count()?,
                unfinished: row.count()?,
                embargoed: row.flag()?,
                deal: row.optional_id()?,
                from_a_step: row.flag()?,
                frozen: row.flag()?,
            })
        })
        .await
    }

    /// A class's, or one pupil's, oldest first.
    pub async fn work(&self, class: Uuid, pupil: Option<Uuid>) -> Result<Vec<Work>, StoreError> {
        let query = statement!(
            "SELECT p.number, assignment, p.game, seat, pupil, g.number, reviewed, status, awaited, out_of_play, paused, \
             outcome, at, summaries \
             FROM assignments a JOIN placements p ON assignment = a.id JOIN games g ON g.id = p.game \
             JOIN progress ON progress.game = g.number \
             LEFT JOIN analyses ON analyses.game = g.number AND method = $3 \
             WHERE class = $1 AND ($2 IS NULL OR pupil = $2) ORDER BY p.number",
            class,
            pupil,
            Analysis::METHOD,
        );
        self.rows(query, |row| {
            Ok(Work {
                number: row.take()?,
                assignment: row.id()?,
                placement: Placement {
                    game: row.id()?,
                    seat: Seat(row.take::<i64>()? as u8),
                    pupil: row.id()?,
                },
                game_number: GameNumber(row.take()?),
                reviewed: row.flag()?,
                status: row.word()?,
                awaited: row.seats()?,
                out_of_play: row.seats()?,
                paused: row.flag()?,
                outcome: row.json()?,
                updated_at: row.time()?,
                summaries: row.json()?,
            })
        })
        .await
    }

    /// For the assignments that the class has now. One that is set later is not frozen.
    pub async fn set_frozen(&self, class: Uuid, frozen: bool) -> Result<(), StoreError> {
        let update = "UPDATE assignments SET frozen = $2 WHERE class = $1";
        self.writer.commit(vec![statement!(update, class, frozen)]).await
    }

    pub async fn is_frozen(&self, assignment: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!(
            "SELECT 1 FROM assignments WHERE id = $1 AND frozen <> 0",
            assignment
        ))
        .await
    }

    pub async fn set_reviewed(
        &self,
        game: Uuid,
        pupil: Uuid,
        reviewed: bool,
    ) -> Result<(), StoreError> {
        let update = "UPDATE placements SET reviewed = $3 WHERE game = $1 AND pupil = $2";
        self.writer.commit(vec![statement!(update, game, pupil, reviewed)]).await
    }
}
