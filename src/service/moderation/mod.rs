//! Blocking and reporting, and what administrators do. All that is for them alone is reached through
//! an [`Administrator`], so a route cannot forget to ask who is calling.

mod blocks;
mod log;
mod players;
mod reports;
mod rescues;
mod roles;
mod subjects;

use std::ops::Deref;
use std::sync::Arc;

use uuid::Uuid;

pub use self::blocks::Block;
use self::log::ModerationAct;
pub use self::log::ModerationEntry;
pub use self::players::{FoundPlayer, NewBan, PlayerFile, Renaming};
pub use self::reports::{NewReport, OwnReport, Report, Verdict};
pub use self::rescues::{ClassWithoutTeacher, NewRescue};
use self::subjects::{Subject, SubjectKind};
use super::accounts::{Accounts, Revocations};
use super::classes::Classes;
use super::games::Games;
use super::live::LiveGames;
use super::runtime::Clock;
use super::safety::{Role, roles_of};
use super::tournaments::Tournaments;
use super::{Code, Error, Result};
use crate::store::Store;

pub struct Moderation {
    store: Arc<Store>,
    clock: Clock,
    revocations: Arc<Revocations>,
    live: Arc<LiveGames>,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    classes: Arc<Classes>,
    tournaments: Arc<Tournaments>,
}

/// A caller who was an administrator when their request arrived.
pub struct Administrator {
    moderation: Arc<Moderation>,
    id: Uuid,
}

impl Moderation {
    #[expect(clippy::too_many_arguments, reason = "it names every part that it uses")]
    pub(super) fn new(
        store: &Arc<Store>,
        clock: &Clock,
        revocations: &Arc<Revocations>,
        live: &Arc<LiveGames>,
        accounts: &Arc<Accounts>,
        games: &Arc<Games>,
        classes: &Arc<Classes>,
        tournaments: &Arc<Tournaments>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            clock: clock.clone(),
            revocations: revocations.clone(),
            live: live.clone(),
            accounts: accounts.clone(),
            games: games.clone(),
            classes: classes.clone(),
            tournaments: tournaments.clone(),
        })
    }

    pub async fn administrator(self: &Arc<Self>, caller: Uuid) -> Result<Administrator> {
        if !self.is_administrator(caller).await? {
            return Err(Code::Forbidden.because("only an administrator may do that"));
        }
        Ok(Administrator { moderation: self.clone(), id: caller })
    }

    async fn is_administrator(&self, player: Uuid) -> Result<bool> {
        Ok(roles_of(&self.store, player).await?.contains(&Role::Administrator))
    }

    /// A player, and their programs.
    async fn with_programs(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let programs = self.store.programs_of(player).await?;
        Ok(programs.iter().map(|it| it.player.id).chain([player]).collect())
    }
}

impl Deref for Administrator {
    type Target = Moderation;

    fn deref(&self) -> &Moderation {
        &self.moderation
    }
}

fn no_such_player() -> Error {
    Code::NotFound.because("there is no such player")
}
