//! All that the server holds about one person: exporting it, and deleting it.

mod deletion;
mod export;

use std::sync::Arc;

pub use self::export::ExportedAccount;
use super::accounts::{Accounts, Revocations};
use super::classes::Classes;
use super::erasure::Erasure;
use super::games::{Games, Replays};
use super::moderation::Moderation;
use super::programs::Programs;
use super::tournaments::Tournaments;
use crate::store::Store;

pub struct PersonalData {
    store: Arc<Store>,
    revocations: Arc<Revocations>,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    replays: Arc<Replays>,
    classes: Arc<Classes>,
    tournaments: Arc<Tournaments>,
    programs: Arc<Programs>,
    erasure: Arc<Erasure>,
    moderation: Arc<Moderation>,
}

impl PersonalData {
    #[expect(clippy::too_many_arguments, reason = "it names every part that it uses")]
    pub(super) fn new(
        store: &Arc<Store>,
        revocations: &Arc<Revocations>,
        accounts: &Arc<Accounts>,
        games: &Arc<Games>,
        replays: &Arc<Replays>,
        classes: &Arc<Classes>,
        tournaments: &Arc<Tournaments>,
        programs: &Arc<Programs>,
        erasure: &Arc<Erasure>,
        moderation: &Arc<Moderation>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            revocations: revocations.clone(),
            accounts: accounts.clone(),
            games: games.clone(),
            replays: replays.clone(),
            classes: classes.clone(),
            tournaments: tournaments.clone(),
            programs: programs.clone(),
            erasure: erasure.clone(),
            moderation: moderation.clone(),
        })
    }
}
