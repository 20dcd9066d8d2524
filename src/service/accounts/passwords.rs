//! Usernames and passwords. They only ever yield tokens, which remain the one credential.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use fupan_record::{Name, likeness};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;
use uuid::Uuid;

use super::marks::is_program;
use super::tokens::hash_token;
use super::{Accounts, Ban, Credentials, Player};
use crate::service::runtime::random_bytes;
use crate::service::safety::{Role, is_sheltered, roles_of};
use crate::service::{Code, Result};
use crate::store::{Account, SignInDetails, SignInProof, StoredPlayer};

const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAccount {
    /// Unique, ignoring case and Unicode form. Nobody else is shown it, but whoever knows it can find you.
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
    /// Null until you set a password.
    #[schema(required)]
    username: Option<String>,
    /// Present if you can sign in through an identity provider.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    linked: bool,
    /// Present for a program.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    owner: Option<Uuid>,
    /// Left out if you have none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    roles: Vec<Role>,
    /// Present if you are banned.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ban: Option<Ban>,
    /// Present, and true, for a pupil whose class is in safe mode.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    safe_mode: bool,
}

impl Accounts {
    pub async fn profile(&self, player: &Player) -> Result<Profile> {
        let username = self.store.account_of(player.id).await?.map(|account| account.username);
        let owner =
            if is_program(player.id) { self.store.owner_of(player.id).await? } else { None };
        Ok(Profile {
            player: player.clone(),
            username,
            linked: !self.store.identities_of(player.id).await?.is_empty(),
            owner,
            roles: roles_of(&self.store, player.id).await?,
            ban: self.store.ban_of(player.id).await?.map(Ban::from),
            safe_mode: is_sheltered(&self.store, player.id).await?,
        })
    }

    /// Changing a password signs out every device but the one with `token`.
    pub async fn set_account(
        &self,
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
        let check = move || {
            PasswordChange::check(stored.as_deref(), current_password.as_deref(), &password)
        };
        let change = self.blocking.run_blocking(check).await??;
        let account = Account {
            player: StoredPlayer { id: player.id, name: player.name.clone() },
            username,
            password_hash: change.new_hash,
        };
        let store = self.store.clone();
        let device = Some(hash_token(token));
        let save =
            async move { store.save_account(&account, device, change.replaces_another).await };
        match self.revocations.revoke(player.id, save).await {
            Ok(()) => self.profile(player).await,
            // Either this device has been signed out meanwhile, or the username is taken.
            Err(error) if error.is_lost_race() => {
                self.authenticate(token).await?;
                Err(Code::UsernameTaken.because("somebody else has that username"))
            }
            Err(error) => Err(error),
        }
    }

    pub async fn sign_in(
        &self,
        request: SignIn,
        key: Option<&str>,
        user_agent: Option<&str>,
    ) -> Result<Credentials> {
        let details = self.signing_in_with(user_agent);
        match request {
            SignIn { username: Some(username), password: Some(password), code: None } => {
                self.sign_in_by_password(&username, password, details).await
            }
            SignIn { username: None, password: None, code: Some(code) } => {
                self.sign_in_by_card(&code, key, details).await
            }
            _ => {
                Err(Code::MalformedRequest
                    .because("give either `username` and `password`, or `code`"))
            }
        }
    }

    async fn sign_in_by_password(
        &self,
        username: &str,
        password: String,
        details: SignInDetails,
    ) -> Result<Credentials> {
        let account = self.store.account_named(username).await?;
        let account = self.blocking.run_blocking(move || match account {
            Some(it) => matches(&password, &it.password_hash).then_some(it),
            // An unknown username takes as long as a wrong password.
            None => {
                std::hint::black_box(hash(&password));
                None
            }
        });
        let wrong = || Code::WrongPassword.because("that username and password do not go together");
        let Account { player, password_hash, .. } = account.await?.ok_or_else(wrong)?;
        self.issue_token(player, SignInProof::PasswordHash(&password_hash), details).await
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

struct PasswordChange {
    new_hash: String,
    replaces_another: bool,
}

impl PasswordChange {
    /// Setting the password that is already `stored` needs no `current`, so that a repeat succeeds.
    fn check(stored: Option<&str>, current: Option<&str>, new: &str) -> Result<Self> {
        let replaced = stored.filter(|stored| !matches(new, stored));
        if let Some(replaced) = replaced
            && !current.is_some_and(|current| matches(current, replaced))
        {
            return Err(Code::WrongPassword.because("`current_password` is missing or wrong"));
        }
        Ok(Self { new_hash: hash(new), replaces_another: replaced.is_some() })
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
