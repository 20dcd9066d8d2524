//! The people in a tournament's log, and what is kept of them outside it, where it can be erased.

use uuid::Uuid;

use crate::store::db::statement::{Statement, statement};
use crate::store::invitations::acceptance;
use crate::store::{Attachments, Store, StoreError, StoredPlayer};

#[derive(Clone, Default, PartialEq)]
pub struct EntrantDetails {
    /// Their own id, such as a federation's.
    pub number: Option<String>,
    pub club: Option<String>,
}

pub struct TournamentMember {
    pub player: StoredPlayer,
    pub details: EntrantDetails,
    /// Whether the tournament made their account.
    pub has_card: bool,
}

pub(super) fn listing(tournament: Uuid, player: Uuid) -> Statement {
    let insert = "INSERT INTO tournament_members (player, tournament) VALUES ($1, $2) \
                  ON CONFLICT (player, tournament) DO UPDATE SET listed = 1";
    statement!(insert, player, tournament)
}

pub(super) fn co_organising(tournament: Uuid, player: Uuid, is_so: bool) -> Statement {
    let update =
        "UPDATE tournament_members SET co_organises = $3 WHERE player = $1 AND tournament = $2";
    statement!(update, player, tournament, is_so)
}

impl Attachments {
    pub fn entrant_details(
        mut self,
        tournament: Uuid,
        player: Uuid,
        EntrantDetails { number, club }: &EntrantDetails,
    ) -> Self {
        let update = "UPDATE tournament_members SET number = $3, club = $4 \
                      WHERE player = $1 AND tournament = $2";
        self.write.statements.extend([
            statement!(update, player, tournament, number.as_deref(), club.as_deref()),
            statement!("UPDATE tournaments SET revision = revision + 1 WHERE id = $1", tournament),
        ]);
        self
    }

    /// Takes the tournament off the player's list.
    pub fn unlisting(mut self, tournament: Uuid, player: Uuid) -> Self {
        let update =
            "UPDATE tournament_members SET listed = 0 WHERE player = $1 AND tournament = $2";
        self.write.statements.push(statement!(update, player, tournament));
        self
    }

    pub fn acceptance(mut self, tournament: Uuid, player: Uuid) -> Self {
        self.write.statements.push(acceptance(player, tournament));
        self
    }
}

impl Store {
    /// By tournament, where there are any.
    pub async fn entrant_details_of(
        &self,
        player: Uuid,
    ) -> Result<Vec<(Uuid, EntrantDetails)>, StoreError> {
        let query = "SELECT tournament, number, club FROM tournament_members \
                     WHERE player = $1 AND (number IS NOT NULL OR club IS NOT NULL) ORDER BY tournament";
        self.rows(statement!(query, player), |row| {
            Ok((row.id()?, EntrantDetails { number: row.take()?, club: row.take()? }))
        })
        .await
    }

    /// Everybody who is or was an organiser or an entrant, bots apart.
    pub async fn tournament_members(&self, id: Uuid) -> Result<Vec<TournamentMember>, StoreError> {
        let query = "SELECT id, name, number, club, has_card FROM tournament_members \
                     JOIN players ON id = player WHERE tournament = $1";
        self.rows(statement!(query, id), |row| {
            Ok(TournamentMember {
                player: row.player()?,
                details: EntrantDetails { number: row.take()?, club: row.take()? },
                has_card: row.flag()?,
            })
        })
        .await
    }
}
