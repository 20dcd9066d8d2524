//! What others may be told of a player.

use fupan_engine::{Outcome, Seats};
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::games::ListedTerms;
use crate::store::{Store, StoreError, StoredPlayer};

pub struct PublicResult {
    pub ruleset: String,
    pub seats: Seats,
    pub outcome: Outcome,
    pub practice: bool,
}

impl Store {
    /// One who was erased is not found.
    pub async fn player(&self, id: Uuid) -> Result<Option<StoredPlayer>, StoreError> {
        let query = "SELECT id, name FROM players WHERE id = $1 \
                     AND NOT EXISTS (SELECT 1 FROM erased_players WHERE player = $1)";
        self.row(statement!(query, id), |row| row.player()).await
    }

    /// Whether some tournament lists the player, who has not accepted.
    pub async fn is_unnamed_in_a_tournament(&self, player: Uuid) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM invitations JOIN tournament_members ON player = invitee AND tournament = subject \
                     WHERE invitee = $1 LIMIT 1";
        self.finds(statement!(query, player)).await
    }

    /// Whether both chose to sit at a game that then began. A host seats people unasked, so its games do not count.
    pub async fn have_played_together(&self, one: Uuid, other: Uuid) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM members a JOIN members b ON b.game = a.game \
                     JOIN games ON number = a.game JOIN progress p ON p.game = a.game \
                     WHERE a.player = $1 AND b.player = $2 AND a.seats <> 0 AND b.seats <> 0 \
                     AND host IS NULL AND status IN ('playing', 'finished') LIMIT 1";
        self.finds(statement!(query, one, other)).await
    }

    /// Of the player's latest finished games that are public and have no host.
    pub async fn public_results(
        &self,
        player: Uuid,
        limit: u32,
    ) -> Result<Vec<PublicResult>, StoreError> {
        let query = "SELECT ruleset, m.seats, outcome, terms FROM members m JOIN games ON number = m.game \
                     JOIN progress p ON p.game = m.game JOIN listings l ON l.game = m.game \
                     WHERE m.player = $1 AND m.seats <> 0 AND public <> 0 AND host IS NULL AND status = 'finished' \
                     AND NOT EXISTS (SELECT 1 FROM unlisted WHERE subject = id) \
                     ORDER BY m.game DESC LIMIT $2";
        let results = self.rows(statement!(query, player, limit), |row| {
            let ruleset = row.take()?;
            let seats = row.seats()?;
            // One damaged game must not take the whole profile.
            let (Ok(outcome), Ok(terms)) = (row.json(), row.json::<ListedTerms>()) else {
                return Ok(None);
            };
            Ok(Some(PublicResult { ruleset, seats, outcome, practice: terms.practice }))
        });
        Ok(results.await?.into_iter().flatten().collect())
    }
}
