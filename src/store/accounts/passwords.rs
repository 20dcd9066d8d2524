//! Usernames, and the hashes of passwords.

use fupan_record::stored_likeness;
use uuid::Uuid;

use super::players::sign_out;
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{SignInProof, Store, StoreError, StoredPlayer, TokenHash};

pub struct Account {
    pub player: StoredPlayer,
    pub username: String,
    pub password_hash: String,
}

impl Store {
    pub async fn account_of(&self, player: Uuid) -> Result<Option<Account>, StoreError> {
        self.account(statement!(
            "SELECT id, name, username, password_hash FROM accounts JOIN players ON id = player WHERE id = $1",
            player
        ))
        .await
    }

    pub async fn account_named(&self, username: &str) -> Result<Option<Account>, StoreError> {
        self.account(statement!(
            "SELECT id, name, username, password_hash FROM accounts JOIN players ON id = player WHERE likeness = $1",
            stored_likeness(username)
        ))
        .await
    }

    async fn account(&self, query: Statement) -> Result<Option<Account>, StoreError> {
        self.row(query, |row| {
            Ok(Account { player: row.player()?, username: row.take()?, password_hash: row.take()? })
        })
        .await
    }

    /// `by` is the device that asks, unless the operator does. With `signs_out`, every other is signed
    /// out. Fails with a conflict if that device has been, or if another player has the username.
    pub async fn save_account(
        &self,
        account: &Account,
        by: Option<TokenHash>,
        signs_out: bool,
    ) -> Result<(), StoreError> {
        let save = statement!(
            "INSERT INTO accounts (player, username, likeness, password_hash) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (player) DO UPDATE SET username = excluded.username, \
             likeness = excluded.likeness, password_hash = excluded.password_hash",
            account.player.id,
            account.username.as_str(),
            stored_likeness(&account.username),
            account.password_hash.as_str(),
        );
        let player = account.player.id;
        let mut write = Write::from(vec![save]);
        if signs_out {
            write.statements.extend(sign_out(player, by));
        }
        self.writer
            .commit(write.only_if(by.map(|it| SignInProof::Token(it).holds_for(player))))
            .await
    }
}
