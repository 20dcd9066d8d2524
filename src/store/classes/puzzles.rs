//! The puzzles that a class has been set, and its pupils' attempts.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::exists;
use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

/// Of one pupil at one puzzle. More are marked, but not counted.
const MOST_WRONG_ATTEMPTS: u32 = 100;

pub struct NewStoredPuzzle {
    pub game: Uuid,
    pub seq: u32,
    /// Whose mistake it was, if a pupil's.
    pub pupil: Option<Uuid>,
    pub theme: String,
    pub created_at: Timestamp,
}

pub struct StoredPuzzle {
    pub id: Uuid,
    pub game: Uuid,
    pub seq: u32,
    pub theme: String,
    pub created_at: Timestamp,
    pub ruleset: String,
    /// The game's, if it was an exercise.
    pub deal: Option<Uuid>,
}

pub enum StoredAttempt {
    Move { hash: [u8; 32], solved: bool },
    GaveUp,
}

/// How one pupil has got on with one puzzle.
pub struct StoredResult {
    pub puzzle: Uuid,
    pub pupil: Uuid,
    pub attempts: u32,
    pub solved: bool,
    pub gave_up: bool,
}

impl Store {
    /// Newest first.
    pub async fn puzzles(&self, class: Uuid) -> Result<Vec<StoredPuzzle>, StoreError> {
        let query = "SELECT p.id, game, seq, theme, created_at, ruleset, deal \
                     FROM puzzles p JOIN games g ON g.id = game WHERE class = $1 ORDER BY p.number DESC";
        self.rows(statement!(query, class), |row| {
            Ok(StoredPuzzle {
                id: row.id()?,
                game: row.id()?,
                seq: row.count()?,
                theme: row.take()?,
                created_at: row.time()?,
                ruleset: row.take()?,
                deal: row.optional_id()?,
            })
        })
        .await
    }

    /// Stores nothing if the class has it already, or has `most` puzzles. It is a conflict if the class or
    /// the pupil has gone meanwhile.
    pub async fn insert_puzzle(
        &self,
        class: Uuid,
        puzzle: NewStoredPuzzle,
        most: u32,
    ) -> Result<(), StoreError> {
        let NewStoredPuzzle { game, seq, pupil, theme, created_at } = puzzle;
        let insert = statement!(
            "INSERT INTO puzzles (id, class, game, seq, pupil, theme, created_at) SELECT $1, $2, $3, $4, $5, $6, $7 \
             WHERE (SELECT COUNT(*) FROM puzzles WHERE class = $2) < $8 ON CONFLICT DO NOTHING",
            Uuid::new_v4(),
            class,
            game,
            seq,
            pupil,
            theme,
            created_at,
            most,
        );
        let is_not_erased =
            pupil.map(|it| statement!("SELECT 1 FROM pupils WHERE player = $1", it));
        let write = Write::from(vec![insert]).only_if([exists(class)]).only_if(is_not_erased);
        self.writer.commit(write).await
    }

    /// With its attempts.
    pub async fn delete_puzzle(&self, class: Uuid, id: Uuid) -> Result<(), StoreError> {
        let deletions = [
            "DELETE FROM puzzle_attempts WHERE puzzle IN (SELECT id FROM puzzles WHERE class = $1 AND id = $2)",
            "DELETE FROM puzzles WHERE class = $1 AND id = $2",
        ];
        self.writer.commit(Vec::from(deletions.map(|sql| statement!(sql, class, id)))).await
    }

    /// Stores nothing for a repeat, once the pupil has solved it or given up, or if either has gone.
    pub async fn insert_attempt(
        &self,
        puzzle: Uuid,
        pupil: Uuid,
        attempt: StoredAttempt,
    ) -> Result<(), StoreError> {
        let (tried, solved, gave_up) = match attempt {
            StoredAttempt::Move { hash, solved } => (hash, solved, false),
            StoredAttempt::GaveUp => ([0; 32], false, true),
        };
        let room = if solved || gave_up { u32::MAX } else { MOST_WRONG_ATTEMPTS };
        let insert = statement!(
            "INSERT INTO puzzle_attempts (puzzle, pupil, tried, solved, gave_up) \
             SELECT id, player, $3, $4, $5 FROM puzzles, pupils WHERE id = $1 AND player = $2 \
             AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE puzzle = $1 AND pupil = $2 AND solved + gave_up > 0) \
             AND (SELECT COUNT(*) FROM puzzle_attempts WHERE puzzle = $1 AND pupil = $2) < $6 \
             ON CONFLICT DO NOTHING",
            puzzle,
            pupil,
            tried,
            solved,
            gave_up,
            room,
        );
        self.writer.commit(vec![insert]).await
    }

    /// Of the pupils who have tried, or one of them, in the order of the class's list.
    pub async fn puzzle_results(
        &self,
        class: Uuid,
        pupil: Option<Uuid>,
    ) -> Result<Vec<StoredResult>, StoreError> {
        let query = "SELECT puzzle, player, COUNT(*) - MAX(gave_up), MAX(solved), MAX(gave_up) \
                     FROM pupils JOIN puzzle_attempts ON pupil = player \
                     WHERE class = $1 AND ($2 IS NULL OR player = $2) \
                     GROUP BY position, player, puzzle ORDER BY position";
        self.rows(statement!(query, class, pupil), |row| {
            Ok(StoredResult {
                puzzle: row.id()?,
                pupil: row.id()?,
                attempts: row.count()?,
                solved: row.flag()?,
                gave_up: row.flag()?,
            })
        })
        .await
    }
}
