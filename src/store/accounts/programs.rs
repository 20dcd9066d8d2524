//! Programs. Each is also a player. One that is deleted keeps its row, so that its results are still
//! known to be its owner's, and counts among the erased players.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::players::new_token;
use super::{
    SignInDetails, SignInProof, StoredPlayer, TokenHash, is_not_erased, new_player, revoking,
};
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{Idempotency, Store, StoreError};

pub struct StoredProgram {
    pub player: StoredPlayer,
    pub deleted: bool,
}

/// An owner, and the token that they asked with. A write is a conflict if that has been withdrawn.
#[derive(Clone, Copy)]
pub struct SignedInOwner {
    pub id: Uuid,
    pub token: TokenHash,
}

impl SignedInOwner {
    fn still_is(self) -> Statement {
        SignInProof::Token(self.token).holds_for(self.id)
    }
}

/// It must go with a revocation whose subject is the owner.
pub(in crate::store) fn sign_programs_out(owner: Uuid) -> Statement {
    let delete =
        "DELETE FROM tokens WHERE player IN (SELECT player FROM programs WHERE owner = $1)";
    statement!(delete, owner)
}

fn sign_out(program: Uuid) -> Statement {
    statement!("DELETE FROM tokens WHERE player = $1", program)
}

impl Store {
    /// Oldest first.
    pub async fn programs_of(&self, owner: Uuid) -> Result<Vec<StoredProgram>, StoreError> {
        let query = "SELECT id, name, (SELECT COUNT(*) FROM erased_players e WHERE e.player = id) \
                     FROM programs p JOIN players ON id = p.player WHERE owner = $1 ORDER BY position";
        self.rows(statement!(query, owner), |row| {
            Ok(StoredProgram { player: row.player()?, deleted: row.flag()? })
        })
        .await
    }

    pub async fn owner_of(&self, program: Uuid) -> Result<Option<Uuid>, StoreError> {
        let query = statement!("SELECT owner FROM programs WHERE player = $1", program);
        self.row(query, |row| row.id()).await
    }

    /// `position` is how many the owner has made before. It is a conflict if they have made another since.
    pub async fn insert_program(
        &self,
        program: &StoredPlayer,
        owner: SignedInOwner,
        position: u32,
        token: TokenHash,
        now: Timestamp,
        idempotency: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        let insert = "INSERT INTO programs (player, owner, position) VALUES ($1, $2, $3)";
        let write = Write::from(vec![
            new_player(program.id, &program.name, now),
            statement!(insert, program.id, owner.id, position),
            new_token(token, program.id, SignInDetails::default()),
        ]);
        self.commit_idempotent(idempotency, program.id, write.only_if([owner.still_is()])).await
    }

    /// It is a conflict if the program has been deleted.
    pub async fn replace_program_token(
        &self,
        program: Uuid,
        owner: SignedInOwner,
        token: TokenHash,
        idempotency: Option<Idempotency>,
    ) -> Result<(), StoreError> {
        let token = new_token(token, program, SignInDetails::default());
        let write = Write::from(revoking(program, vec![sign_out(program), token]))
            .only_if([owner.still_is(), is_not_erased(program)]);
        self.commit_idempotent(idempotency, program, write).await.map(drop)
    }

    pub async fn delete_program(&self, program: Uuid) -> Result<(), StoreError> {
        let mark = "INSERT INTO erased_players (player) VALUES ($1) ON CONFLICT DO NOTHING";
        let statements = vec![sign_out(program), statement!(mark, program)];
        self.writer.commit(revoking(program, statements)).await
    }
}
