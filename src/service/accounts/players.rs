//! Players: signing up, and renaming.

use fupan_engine::hash::digest;
use fupan_record::Name;
use serde::Serialize;
use subtle::ConstantTimeEq;
use utoipa::ToSchema;
use uuid::Uuid;

use super::tokens::{hash_token, random_token};
use super::{Accounts, Credentials, Profile};
use crate::service::{Code, Result};
use crate::store::StoredPlayer;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
}

impl From<StoredPlayer> for Player {
    fn from(StoredPlayer { id, name }: StoredPlayer) -> Self {
        Self { id, name }
    }
}

/// Who may become a player. Pupils, and entrants from a file, are made by their teacher or organiser.
#[derive(Clone)]
pub enum SignUp {
    Open,
    WithCode(String),
    Closed,
}

impl SignUp {
    pub(super) fn admit(&self, shown: Option<&str>) -> Result<()> {
        let hash = |code: &str| digest("sign-up", &[code.trim().as_bytes()]);
        let refuse = |why| Err(Code::WrongSignUpCode.because(why));
        match (self, shown) {
            (Self::Open, _) => Ok(()),
            (Self::WithCode(code), Some(it)) if hash(it).ct_eq(&hash(code)).into() => Ok(()),
            (Self::WithCode(_), Some(_)) => refuse("that is not this server's sign-up code"),
            (Self::WithCode(_), None) => {
                refuse("signing up here needs the `code` that the operator gives out")
            }
            (Self::Closed, _) => {
                Err(Code::SignUpClosed.because("this server takes no new players"))
            }
        }
    }
}

impl Accounts {
    pub fn sign_up_rule(&self) -> &SignUp {
        &self.sign_up
    }

    /// A class and a tournament's roster both make accounts. Where sign-up is restricted, that is
    /// only for those who signed up, or anybody with a card could let others in.
    pub(in crate::service) async fn require_may_make_accounts(&self, player: Uuid) -> Result<()> {
        if matches!(self.sign_up, SignUp::Open) {
            return Ok(());
        }
        if self.store.is_pupil(player).await? || self.store.is_from_a_roster(player).await? {
            return Err(Code::Forbidden
                .because("on this server, an account that came from a card cannot make others"));
        }
        Ok(())
    }

    pub(super) fn allowed_name(&self, typed: &str) -> Result<String> {
        let name = Name::new(typed)?;
        self.house_rules.check_name(name.as_str())?;
        Ok(name.into())
    }

    pub async fn sign_up(
        &self,
        name: &str,
        code: Option<&str>,
        user_agent: Option<&str>,
    ) -> Result<Credentials> {
        self.sign_up.admit(code)?;
        let player = StoredPlayer { id: Uuid::new_v4(), name: self.allowed_name(name)? };
        let token = random_token();
        let details = self.signing_in_with(user_agent);
        self.store.insert_player(&player, hash_token(&token), details, self.clock.now()).await?;
        Ok(Credentials { player: player.into(), token })
    }

    /// Seats that the player has already taken keep their names.
    pub async fn rename(&self, player: Uuid, token: &str, name: &str) -> Result<Profile> {
        if self.store.is_pupil(player).await? {
            return Err(
                Code::Forbidden.because("a pupil keeps the alias that their class gave them")
            );
        }
        let renamed = Player { id: player, name: self.allowed_name(name)? };
        let store = self.store.clone();
        let name = renamed.name.clone();
        let device = hash_token(token);
        let save = async move { store.rename_player(player, &name, device).await };
        self.revocations.revoke(player, save).await?;
        self.profile(&renamed).await
    }
}
