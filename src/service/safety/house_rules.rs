//! What the operator allows on this server. By default, everything.

use uuid::Uuid;

use super::words::poses_as_the_server;
use super::{RefusedWords, Role, roles_of};
use crate::service::{Code, Result};
use crate::store::Store;

#[derive(Default)]
pub struct HouseRules {
    /// With a list, even an empty one, no player may pose as a bot or an administrator either.
    pub refused_words: Option<RefusedWords>,
    /// Those of `Teacher` and `Organiser` that must be granted.
    pub restricted_roles: Vec<Role>,
    /// The address of the terms of use.
    pub terms: Option<String>,
    /// The address of the privacy notice.
    pub privacy: Option<String>,
}

impl HouseRules {
    /// For a text that strangers will see. `code` is that of any other fault in it.
    pub fn check_words(&self, text: &str, code: Code) -> Result<()> {
        if self.refused_words.as_ref().is_some_and(|words| words.are_in(text)) {
            return Err(code.because(format!("“{text}” has a word that this server refuses")));
        }
        Ok(())
    }

    /// For the name of a player, or of a player's seat.
    pub fn check_name(&self, name: &str) -> Result<()> {
        if self.refused_words.is_some() && poses_as_the_server(name) {
            return Err(Code::InvalidName.because(format!(
                "“{name}” could be taken for a bot, an administrator or the server itself"
            )));
        }
        self.check_words(name, Code::InvalidName)
    }

    pub async fn require_role(&self, store: &Store, player: Uuid, role: Role) -> Result<()> {
        if !self.restricted_roles.contains(&role) || roles_of(store, player).await?.contains(&role)
        {
            return Ok(());
        }
        Err(if role == Role::Teacher {
            Code::Forbidden
                .because("on this server, only those whom an administrator approves may teach")
        } else {
            Code::Forbidden
                .because("on this server, only those whom an administrator approves may organise")
        })
    }
}
