//! Usernames and passwords. They only ever yield tokens, which remain the one credential.

use std::ops::RangeInclusive;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::players;
use crate::record::{Name, likeness};
use crate::service::{Code, Credentials, Result, Service, random_bytes};
use crate::store::{Account, Player, Proof};

const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAccount {
    /// Unique, ignoring case and Unicode form. Nobody else is shown it.
    #[schema(min_length = 1, max_length = 100)]
    username: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
    current_password: Option<String>,
}

/// Either a username and password, or the code on a pupil's card.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignIn {
    username: Option<String>,
    password: Option<String>,
    code: Option<String>,
}

impl SignIn {
    /// The same for every spelling of one username.
    pub fn account_key(&self) -> Option<String> {
        self.username.as_deref().map(likeness)
    }
}

#[derive(Serialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    player: Player,
    /// Null for a guest.
    #[schema(required)]
    username: Option<String>,
}

impl Service {
    pub async fn profile(&self, player: &Player) -> Result<Profile> {
        let username = self.store.account_of(player.id).await?.map(|account| account.username);
        Ok(Profile { player: player.clone(), username })
    }

    /// Changing a password signs out every device but the one with `token`.
    pub async fn set_account(
        self: &Arc<Self>,
        player: &Player,
        token: &str,
        request: NewAccount,
    ) -> Result<Profile> {
        let NewAccount { username, password, current_password } = request;
        let username = String::from(Name::new(&username)?);
        if !PASSWORD_LENGTH.contains(&password.chars().count()) {
            let (least, most) = PASSWORD_LENGTH.into_inner();
            return Err(Code::InvalidPassword
                .because(format!("a password has {least} to {most} characters")));
        }
        let stored = self.store.account_of(player.id).await?.map(|account| account.password_hash);
        let checked = self.off_thread(move || {
            // Knowing the new password will do, so that a repeat succeeds too, and signs nobody out.
            let replaced = stored.filter(|stored| !matches(&password, stored));
            let is_known = |old: &String| current_password.is_some_and(|it| matches(&it, old));
            replaced.as_ref().is_none_or(is_known).then(|| (hash(&password), replaced.is_some()))
        });
        let wrong = || Code::WrongPassword.because("`current_password` is missing or wrong");
        let (password_hash, is_a_change) = checked.await?.ok_or_else(wrong)?;
        let account = Account { player: player.clone(), username, password_hash };
        let (service, by) = (self.clone(), Some(players::hash(token)));
        let profile = Profile { player: player.clone(), username: Some(account.username.clone()) };
        let save = async move { service.store.save_account(&account, by, is_a_change).await };
        match self.revoking(save).await {
            Err(error) if error.is_lost_race() => {
                self.authenticate(token).await?;
                Err(Code::UsernameTaken.because("somebody else has that username"))
            }
            saved => saved.map(|()| profile),
        }
    }

    pub async fn sign_in(
        self: &Arc<Self>,
        request: SignIn,
        key: Option<&str>,
    ) -> Result<Credentials> {
        let (username, password) = match request {
            SignIn { username: Some(username), password: Some(password), code: None } => {
                (username, password)
            }
            SignIn { username: None, password: None, code: Some(code) } => {
                return self.sign_in_by_card(&code, key).await;
            }
            _ => {
                return Err(Code::MalformedRequest
                    .because("give either `username` and `password`, or `code`"));
            }
        };
        let account = self.store.account_named(&username).await?;
        let account = self.off_thread(move || match account {
            Some(it) => matches(&password, &it.password_hash).then_some(it),
            // An unknown username takes as long as a wrong password.
            None => {
                std::hint::black_box(hash(&password));
                None
            }
        });
        let wrong = || Code::WrongPassword.because("that username and password do not go together");
        let Account { player, password_hash, .. } = account.await?.ok_or_else(wrong)?;
        self.issue_token(player, Proof::PasswordHash(&password_hash)).await
    }

    /// Gives an account a random password, which it returns, and signs out all its devices.
    pub async fn reset_password(&self, username: &str) -> Result<String> {
        let account = self.store.account_named(username).await?;
        let account = account.ok_or_else(|| Code::NotFound.because("there is no such username"))?;
        let password = random_bytes::<8>().chunks(2).map(hex::encode).collect::<Vec<_>>().join("-");
        self.store
            .save_account(&Account { password_hash: hash(&password), ..account }, None, true)
            .await?;
        Ok(password)
    }
}

/// Keyboards differ in how they spell an accented letter.
fn normalised(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

/// Argon2id with the library's defaults, which the hash records.
fn hash(password: &str) -> String {
    let hashed = Argon2::default().hash_password(&normalised(password));
    hashed.expect("a request is far shorter than Argon2 allows").to_string()
}

fn matches(password: &str, stored: &str) -> bool {
    PasswordHash::new(stored).is_ok_and(|stored| {
        Argon2::default().verify_password(&normalised(password), &stored).is_ok()
    })
}
