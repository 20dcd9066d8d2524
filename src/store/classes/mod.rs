//! Classes and their teachers. Real names are in these tables and nowhere else.

mod assignments;
mod comments;
mod leagues;
mod played;
mod pupils;
mod puzzles;
mod retention;

use fupan_record::Timestamp;
use uuid::Uuid;

pub use self::assignments::{Placement, StoredAssignment, StoredAssignmentKind, Work};
pub use self::comments::StoredComment;
pub use self::played::PlayedSeat;
pub use self::pupils::Pupil;
pub use self::puzzles::{NewStoredPuzzle, StoredAttempt, StoredPuzzle, StoredResult};
use self::retention::DELETES_AT;
use super::db::rows::Columns;
use super::db::statement::{Statement, statement};
use super::db::write::Write;
use super::{Idempotency, Invitation, ModerationLine, Store, StoreError, StoredPlayer};
use crate::store::accounts::revoking;
use crate::store::invitations::acceptance;
use crate::store::safety::is_in_good_standing;

/// A class, and what one player is in it.
#[derive(Clone)]
pub struct Membership {
    pub id: Uuid,
    pub name: String,
    pub teaches: bool,
    pub created_at: Timestamp,
    /// False for a teacher whom another added, until they accept.
    pub accepted: bool,
    pub safe_mode: bool,
    pub used_at: Timestamp,
    /// When it is deleted if it goes unused, unless classes are kept for ever.
    pub deletes_at: Option<Timestamp>,
}

/// Selects from `classes`, joined to something that says whether the player `$1` `teaches`.
fn select_membership() -> String {
    format!(
        "SELECT id, name, teaches, created_at, \
         (SELECT COUNT(*) FROM invitations WHERE invitee = $1 AND subject = id), used_at, {DELETES_AT}, safe_mode \
         FROM classes"
    )
}

fn membership(row: &mut Columns) -> sqlx::Result<Membership> {
    Ok(Membership {
        id: row.id()?,
        name: row.take()?,
        teaches: row.flag()?,
        created_at: row.time()?,
        accepted: row.count()? == 0,
        used_at: row.time()?,
        deletes_at: row.optional_time()?,
        safe_mode: row.flag()?,
    })
}

fn appoint(class: Uuid, teacher: Uuid) -> Statement {
    statement!(
        "INSERT INTO teachers (player, class) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        teacher,
        class
    )
}

fn exists(class: Uuid) -> Statement {
    statement!("SELECT 1 FROM classes WHERE id = $1", class)
}

/// A game in memory knows its teachers, so other servers must read it again, and check its streams.
fn change_of_staff(class: Uuid, mut statements: Vec<Statement>) -> Write {
    let amend = "UPDATE progress SET version = version + 1, amended = version + 1 \
                 WHERE game IN (SELECT number FROM games WHERE host = $1)";
    statements.push(statement!(amend, class));
    revoking(class, statements).into()
}

impl Store {
    pub async fn insert_class(
        &self,
        class: &Membership,
        teacher: Uuid,
        idempotency: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        let insert = "INSERT INTO classes (id, name, created_at, creator, used_at, safe_mode) \
                      VALUES ($1, $2, $3, $4, $3, $5)";
        let insert = statement!(
            insert,
            class.id,
            class.name.as_str(),
            class.created_at,
            teacher,
            class.safe_mode
        );
        self.commit_idempotent(idempotency, class.id, vec![insert, appoint(class.id, teacher)])
            .await
    }

    /// Newest first.
    pub async fn classes_of(&self, player: Uuid) -> Result<Vec<Membership>, StoreError> {
        let query = select_membership()
            + " JOIN (SELECT class, CAST(1 AS BIGINT) AS teaches FROM teachers WHERE player = $1 \
               UNION ALL SELECT class, 0 FROM pupils WHERE player = $1) AS mine ON class = id \
               ORDER BY created_at DESC, id";
        self.rows(statement!(query, player), membership).await
    }

    /// A class, as a teacher would have it.
    pub async fn class(&self, id: Uuid) -> Result<Option<Membership>, StoreError> {
        let query =
            select_membership() + ", (SELECT CAST(1 AS BIGINT) AS teaches) AS staff WHERE id = $1";
        self.row(statement!(query, id), membership).await
    }

    /// In order of id, from just `after` one.
    pub async fn classes_without_teachers(
        &self,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<Membership>, StoreError> {
        let query = select_membership()
            + ", (SELECT CAST(0 AS BIGINT) AS teaches) AS staff WHERE ($1 IS NULL OR id > $1) \
               AND id NOT IN (SELECT class FROM teachers) ORDER BY id LIMIT $2";
        self.rows(statement!(query, after, limit), membership).await
    }

    /// Of those that the player still teaches. Being added to others' classes uses up nothing.
    pub async fn count_classes_made_by(&self, player: Uuid) -> Result<usize, StoreError> {
        let query =
            "SELECT 1 FROM teachers JOIN classes ON id = class WHERE player = $1 AND creator = $1";
        Ok(self.rows(statement!(query, player), |_| Ok(())).await?.len())
    }

    pub async fn is_pupil(&self, player: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!("SELECT 1 FROM pupils WHERE player = $1", player)).await
    }

    pub async fn teaches(&self, player: Uuid, class: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!(
            "SELECT 1 FROM teachers WHERE player = $1 AND class = $2",
            player,
            class
        ))
        .await
    }

    pub async fn teaches_pupil(&self, teacher: Uuid, pupil: Uuid) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM teachers t JOIN pupils p ON p.class = t.class WHERE t.player = $1 AND p.player = $2";
        self.finds(statement!(query, teacher, pupil)).await
    }

    pub async fn set_safe_mode(&self, class: Uuid, is_on: bool) -> Result<(), StoreError> {
        let update = "UPDATE classes SET safe_mode = $2 WHERE id = $1";
        self.writer.commit(vec![statement!(update, class, is_on)]).await
    }

    pub async fn teachers(&self, class: Uuid) -> Result<Vec<StoredPlayer>, StoreError> {
        let query = "SELECT id, name FROM teachers JOIN players ON id = player WHERE class = $1 ORDER BY name, id";
        self.rows(statement!(query, class), |row| row.player()).await
    }

    /// Whoever changes the staff has accepted being on it.
    pub async fn insert_teacher(&self, invitation: Invitation) -> Result<(), StoreError> {
        let class = invitation.subject;
        let write = change_of_staff(
            class,
            vec![acceptance(invitation.sender, class), appoint(class, invitation.invitee)],
        );
        self.writer.commit(invitation.added_to(write).only_if([exists(class)])).await
    }

    /// Makes `teacher` one of the line's subject, with no invitation to accept, so that its pupils see them.
    pub async fn rescue_class(
        &self,
        line: &ModerationLine,
        teacher: Uuid,
    ) -> Result<(), StoreError> {
        let class = line.subject;
        let is_new = "NOT EXISTS (SELECT 1 FROM teachers WHERE class = $1 AND player = $2)";
        let statements =
            vec![line.logged_if(is_new, None), acceptance(teacher, class), appoint(class, teacher)];
        let write = change_of_staff(class, statements);
        self.writer.commit(write.only_if([exists(class), is_in_good_standing(teacher)])).await
    }

    /// Does nothing to the last one, even if two remove each other at once. But if the last one
    /// leaves without having accepted, the class goes back to the teacher who left it to them.
    pub async fn delete_teacher(
        &self,
        class: Uuid,
        teacher: Uuid,
        by: Uuid,
    ) -> Result<(), StoreError> {
        const TEACHES: &str = "EXISTS (SELECT 1 FROM teachers WHERE class = $1 AND player = $2)";
        const HAS_COLLEAGUE: &str =
            "EXISTS (SELECT 1 FROM teachers WHERE class = $1 AND player <> $2)";
        const IS_INVITED: &str =
            "EXISTS (SELECT 1 FROM invitations WHERE subject = $1 AND invitee = $2)";
        let mut statements = if teacher == by {
            let hand_back = format!(
                "INSERT INTO teachers (player, class) SELECT left_by, id FROM classes \
                 WHERE id = $1 AND left_by <> $2 AND {IS_INVITED} AND NOT {HAS_COLLEAGUE}"
            );
            let note_leaver = format!(
                "UPDATE classes SET left_by = $2 WHERE id = $1 AND {TEACHES} AND NOT {IS_INVITED}"
            );
            vec![statement!(hand_back, class, teacher), statement!(note_leaver, class, teacher)]
        } else {
            vec![acceptance(by, class)]
        };
        let delete =
            format!("DELETE FROM teachers WHERE class = $1 AND player = $2 AND {HAS_COLLEAGUE}");
        statements.push(statement!(delete, class, teacher));
        self.writer.commit(change_of_staff(class, statements)).await
    }

    /// Unlike `delete_teacher`, it may leave the class with none.
    pub async fn dismiss_teacher(&self, class: Uuid, teacher: Uuid) -> Result<(), StoreError> {
        let delete =
            statement!("DELETE FROM teachers WHERE class = $1 AND player = $2", class, teacher);
        self.writer.commit(change_of_staff(class, vec![delete])).await
    }

    /// Fails with a conflict if it has a pupil, who must be erased first.
    pub async fn delete_class(&self, class: Uuid) -> Result<(), StoreError> {
        let deletions = [
            "DELETE FROM comments WHERE class = $1",
            "DELETE FROM puzzles WHERE class = $1",
            "DELETE FROM placements WHERE assignment IN (SELECT id FROM assignments WHERE class = $1)",
            "DELETE FROM assignments WHERE class = $1",
            "DELETE FROM teachers WHERE class = $1",
            "DELETE FROM classes WHERE id = $1",
            "INSERT INTO deleted_classes (class) VALUES ($1) ON CONFLICT DO NOTHING",
        ];
        let deletions = deletions.map(|sql| statement!(sql, class));
        let is_empty = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM pupils WHERE class = $1)";
        self.writer
            .commit(change_of_staff(class, deletions.into()).only_if([statement!(is_empty, class)]))
            .await
    }
}
