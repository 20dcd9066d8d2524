//! What decides whom a player may meet.

use uuid::Uuid;

use crate::store::db::statement::{Statement, statement};
use crate::store::{Store, StoreError};

#[derive(Clone, Copy)]
pub struct Standing {
    /// The player, or for a program, its owner.
    pub person: Uuid,
    /// The class that the person is a pupil of, if it is in safe mode.
    pub safe_class: Option<Uuid>,
    pub banned: bool,
}

/// Finds a row unless the player has been erased or banned. It guards each write that seats them.
pub(in crate::store) fn is_in_good_standing(player: Uuid) -> Statement {
    let query = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM erased_players WHERE player = $1) \
                 AND NOT EXISTS (SELECT 1 FROM bans WHERE player = $1 \
                                 OR player = (SELECT owner FROM programs WHERE player = $1))";
    statement!(query, player)
}

/// A condition on a row of `games`: that it is listed, and that no block or safe class keeps `caller`
/// from any of its members. `caller` is a parameter, which may be null.
pub(in crate::store) fn is_open_to(caller: &str) -> String {
    let is_outside = |player: &str| {
        format!(
            "NOT EXISTS (SELECT 1 FROM pupils o WHERE o.player = {player} AND o.class = k.id) \
             AND NOT EXISTS (SELECT 1 FROM teachers o WHERE o.player = {player} AND o.class = k.id)"
        )
    };
    let caller_is_outside = is_outside(caller);
    let member_is_outside = is_outside("m.player");
    format!(
        "NOT EXISTS (SELECT 1 FROM unlisted u WHERE u.subject = games.id) \
         AND NOT EXISTS (SELECT 1 FROM members m WHERE m.game = games.number AND ( \
           EXISTS (SELECT 1 FROM blocks b WHERE (b.blocker = {caller} AND b.person = m.player) \
                                             OR (b.blocker = m.player AND b.person = {caller})) \
           OR EXISTS (SELECT 1 FROM pupils q JOIN classes k ON k.id = q.class \
                      WHERE q.player IN (m.player, {caller}) AND k.safe_mode <> 0 \
                      AND (({caller_is_outside}) OR ({member_is_outside})))))"
    )
}

impl Store {
    /// Of those of `players` who exist.
    pub async fn standings_of(
        &self,
        players: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<(Uuid, Standing)>, StoreError> {
        let query = "SELECT y.id, COALESCE(g.owner, y.id), \
                     (SELECT c.id FROM pupils s JOIN classes c ON c.id = s.class \
                      WHERE s.player = COALESCE(g.owner, y.id) AND c.safe_mode <> 0), \
                     (SELECT COUNT(*) FROM bans b WHERE b.player IN (y.id, g.owner)) \
                     FROM players y LEFT JOIN programs g ON g.player = y.id WHERE y.id IN";
        self.rows_for(query, players, "", |row| {
            let player = row.id()?;
            let standing =
                Standing { person: row.id()?, safe_class: row.optional_id()?, banned: row.flag()? };
            Ok((player, standing))
        })
        .await
    }

    /// Each teacher of any of `classes`, with that class.
    pub async fn teachers_among(
        &self,
        classes: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<(Uuid, Uuid)>, StoreError> {
        let query = "SELECT player, class FROM teachers WHERE class IN";
        self.rows_for(query, classes, "", |row| Ok((row.id()?, row.id()?))).await
    }
}
