//! Who a caller is. A token is the one credential: passwords, ID tokens, cards and tickets only lead to one.

mod bans;
pub(super) mod codes;
mod devices;
mod identities;
pub mod marks;
mod passwords;
mod players;
mod profiles;
mod revocations;
mod tickets;
mod tokens;

use std::sync::Arc;

pub use self::bans::Ban;
pub use self::devices::Device;
pub use self::identities::{Identity, Newcomer};
pub use self::passwords::{NewAccount, Profile, SignIn};
pub use self::players::{Player, SignUp};
pub use self::profiles::PublicProfile;
pub(super) use self::revocations::Revocations;
pub(super) use self::tickets::{Admission, Tickets};
pub use self::tickets::{Credential, Ticket};
use self::tokens::CachedToken;
pub(super) use self::tokens::hash_token;
pub use self::tokens::{Credentials, SignOut};
use super::runtime::{BlockingPool, Clock};
use super::safety::HouseRules;
use crate::store::{Store, TokenHash};

const CACHED_TOKENS: usize = 20_000;

pub struct Accounts {
    pub house_rules: Arc<HouseRules>,
    store: Arc<Store>,
    clock: Clock,
    blocking: BlockingPool,
    revocations: Arc<Revocations>,
    sign_up: SignUp,
    tokens: quick_cache::sync::Cache<TokenHash, CachedToken>,
}

impl Accounts {
    pub(super) fn new(
        sign_up: &SignUp,
        house_rules: &Arc<HouseRules>,
        store: &Arc<Store>,
        clock: &Clock,
        blocking: &BlockingPool,
        revocations: &Arc<Revocations>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            clock: clock.clone(),
            blocking: blocking.clone(),
            revocations: revocations.clone(),
            sign_up: sign_up.clone(),
            house_rules: house_rules.clone(),
            tokens: quick_cache::sync::Cache::new(CACHED_TOKENS),
        })
    }
}
