//! A player's devices. Each is one token.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::{SignInProof, TokenHash, revoking, sign_out, sign_programs_out};
use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

/// What is kept with a token, so that its holder can recognise it.
#[derive(Default)]
pub struct SignInDetails {
    pub at: Option<Timestamp>,
    pub user_agent: Option<String>,
}

impl Store {
    /// Newest first.
    pub async fn devices_of(
        &self,
        player: Uuid,
    ) -> Result<Vec<(TokenHash, SignInDetails)>, StoreError> {
        let query = "SELECT hash, signed_in_at, user_agent FROM tokens WHERE player = $1 \
                     ORDER BY COALESCE(signed_in_at, 0) DESC, hash";
        self.rows(statement!(query, player), |row| {
            Ok((
                row.bytes()?.0,
                SignInDetails { at: row.optional_time()?, user_agent: row.take()? },
            ))
        })
        .await
    }

    /// Unlike `delete_token`, it leaves a pupil present, since they ask from another device.
    pub async fn delete_device(&self, player: Uuid, token: TokenHash) -> Result<(), StoreError> {
        let delete = statement!("DELETE FROM tokens WHERE hash = $1", token);
        self.writer.commit(revoking(player, vec![delete])).await
    }

    /// Fails with a conflict if `kept` itself has been withdrawn.
    pub async fn sign_out_programs_and_other_devices(
        &self,
        player: Uuid,
        kept: TokenHash,
    ) -> Result<(), StoreError> {
        let mut write = Write::from(sign_out(player, Some(kept)));
        write.statements.push(sign_programs_out(player));
        self.writer.commit(write.only_if([SignInProof::Token(kept).holds_for(player)])).await
    }
}
