//! The codes that sign in entrants from a roster file. Each works once.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::accounts::{new_player, sign_out};
use crate::store::db::statement::{Statement, statement};
use crate::store::{Attachments, SignInDetails, Store, StoreError, StoredPlayer};

const NEW_CODE: &str = "INSERT INTO entry_codes (code, player, tournament) VALUES ($1, $2, $3)";

/// Finds a row if the account has no password or linked identity, and has been used for nothing but the tournament.
fn is_only_for(tournament: Uuid, player: Uuid) -> Statement {
    let query = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE player = $1) \
                 AND NOT EXISTS (SELECT 1 FROM identities WHERE player = $1) \
                 AND NOT EXISTS (SELECT 1 FROM teachers WHERE player = $1) \
                 AND NOT EXISTS (SELECT 1 FROM programs WHERE owner = $1) \
                 AND NOT EXISTS (SELECT 1 FROM tournament_members WHERE player = $1 AND tournament <> $2) \
                 AND NOT EXISTS (SELECT 1 FROM members JOIN games ON number = game \
                                 WHERE player = $1 AND host IS DISTINCT FROM $2)";
    statement!(query, player, tournament)
}

impl Attachments {
    /// Players who are made by entering, each with their code.
    pub fn new_entrants(
        mut self,
        tournament: Uuid,
        players: &[(StoredPlayer, String)],
        now: Timestamp,
    ) -> Self {
        let mark = "INSERT INTO roster_players (player) VALUES ($1)";
        let claim =
            "UPDATE tournament_members SET has_card = 1 WHERE player = $1 AND tournament = $2";
        for (player, code) in players {
            self.write.statements.push(statement!(mark, player.id));
            self.write.statements.push(new_player(player.id, &player.name, now));
            self.write.statements.push(statement!(NEW_CODE, code.as_str(), player.id, tournament));
            self.write.statements.push(statement!(claim, player.id, tournament));
        }
        self
    }

    /// Makes `code` the one way into the player's account. It is a conflict unless it `is_only_for` this.
    /// It must go with a revocation whose subject is the player.
    pub fn new_entry_code(mut self, tournament: Uuid, player: Uuid, code: &str) -> Self {
        self = self.without_entry_code(tournament, player);
        self.write.statements.extend(sign_out(player, None));
        self.write.statements.push(statement!(NEW_CODE, code, player, tournament));
        self.write = self.write.only_if([is_only_for(tournament, player)]);
        self
    }

    pub fn without_entry_code(mut self, tournament: Uuid, player: Uuid) -> Self {
        let delete = "DELETE FROM entry_codes WHERE player = $1 AND tournament = $2";
        self.write.statements.push(statement!(delete, player, tournament));
        self
    }
}

impl Store {
    pub async fn is_only_for(&self, tournament: Uuid, player: Uuid) -> Result<bool, StoreError> {
        self.finds(is_only_for(tournament, player)).await
    }

    pub async fn is_from_a_roster(&self, player: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!("SELECT 1 FROM roster_players WHERE player = $1", player)).await
    }

    /// Those that have not been used.
    pub async fn entry_codes(
        &self,
        tournament: Uuid,
    ) -> Result<Vec<(StoredPlayer, String)>, StoreError> {
        let query = "SELECT id, name, code FROM entry_codes JOIN players ON id = player WHERE tournament = $1 ORDER BY name, id";
        self.rows(statement!(query, tournament), |row| Ok((row.player()?, row.take()?))).await
    }

    pub async fn is_used_entry_code(&self, code: &str) -> Result<bool, StoreError> {
        self.finds(statement!("SELECT 1 FROM used_entry_codes WHERE code = $1", code)).await
    }

    /// Changes a code for a token. Of two who try at once, one finds that its token does not exist.
    pub async fn redeem_entry_code(
        &self,
        code: &str,
        token: [u8; 32],
        details: SignInDetails,
    ) -> Result<(), StoreError> {
        if !self.finds(statement!("SELECT 1 FROM entry_codes WHERE code = $1", code)).await? {
            return Ok(());
        }
        let statements = vec![
            statement!(
                "INSERT INTO tokens (hash, player, signed_in_at, user_agent) \
                 SELECT $2, player, $3, $4 FROM entry_codes WHERE code = $1",
                code,
                token,
                details.at,
                details.user_agent,
            ),
            statement!(
                "INSERT INTO used_entry_codes (code, tournament) SELECT code, tournament FROM entry_codes \
                 WHERE code = $1 ON CONFLICT (code) DO NOTHING",
                code
            ),
            statement!("DELETE FROM entry_codes WHERE code = $1", code),
        ];
        self.writer.commit(statements).await
    }
}
