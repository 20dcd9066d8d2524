//! What the operator chooses.

use std::sync::Arc;
use std::time::Duration;

use fupan_engine::Rulesets;

use super::accounts::SignUp;
use super::identity_providers::IdentityProvider;
use super::recovery::BackupSchedule;
use super::safety::HouseRules;
use super::webhooks::WebhookReceiver;
use crate::store::Location;

#[derive(Clone)]
pub struct Settings {
    pub rulesets: Rulesets,
    pub database: Location,
    pub sign_up: SignUp,
    pub house_rules: Arc<HouseRules>,
    /// How many entries' worth of folded games to keep in memory.
    pub cached_entries: u64,
    /// How much more the games that are in use may take.
    pub in_use_mib: u32,
    /// An unfinished game with no entry for this long is aborted.
    pub idle_limit: Duration,
    pub webhook: Option<Arc<WebhookReceiver>>,
    pub identity_providers: Vec<Arc<IdentityProvider>>,
    pub backups: Option<BackupSchedule>,
    /// A class that nobody uses for this long is deleted.
    pub class_retention: Option<Duration>,
}

impl Settings {
    pub const CACHED_ENTRIES: u64 = 100_000;
    pub const IN_USE_MIB: u32 = 384;
    pub const IDLE_DAYS: u32 = 90;

    pub fn new(database: Location, rulesets: Rulesets) -> Self {
        Self {
            rulesets,
            database,
            sign_up: SignUp::Open,
            house_rules: Arc::default(),
            cached_entries: Self::CACHED_ENTRIES,
            in_use_mib: Self::IN_USE_MIB,
            idle_limit: Self::days(Self::IDLE_DAYS),
            webhook: None,
            identity_providers: Vec::new(),
            backups: None,
            class_retention: None,
        }
    }

    pub fn days(days: u32) -> Duration {
        Duration::from_hours(24) * days
    }
}
