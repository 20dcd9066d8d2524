//! What players do with games, and who may do what. Each action checks its caller's rights and then
//! goes through [`LiveGames`].

mod access;
mod attendance;
mod campaign;
mod company;
mod create;
mod draws;
mod filling;
mod fork;
mod hosts;
mod join;
mod leave;
mod links;
mod lists;
mod names;
mod play;
mod presence;
mod read;
mod referee;
mod rematch;
mod replays;
mod rights;
mod signing;
mod streams;
mod view;

use std::sync::Arc;

use fupan_engine::Rulesets;

pub use self::access::Visitor;
use self::attendance::Sightings;
pub use self::campaign::{Campaign, Campaigns};
pub use self::create::NewGame;
pub use self::draws::DrawVote;
pub use self::filling::NewBots;
pub use self::fork::NewFork;
pub(super) use self::hosts::{JoinGate, KeySource, SeatKey};
pub use self::join::Join;
pub use self::links::{Link, Links};
pub use self::lists::GameSummary;
pub use self::presence::Presence;
pub use self::referee::{NewRuling, Takeback};
pub use self::replays::Replays;
pub use self::signing::{NewKey, SentProof};
pub(super) use self::streams::HEARTBEAT;
pub use self::streams::{StreamEntry, Streams, Update};
pub use self::view::{Acknowledgement, Game, Moved};
use super::live::LiveGames;
use super::runtime::{BlockingPool, Clock};
use super::safety::HouseRules;
use crate::store::Store;

pub struct Games {
    rulesets: Rulesets,
    house_rules: Arc<HouseRules>,
    store: Arc<Store>,
    clock: Clock,
    blocking: BlockingPool,
    live: Arc<LiveGames>,
    join_gate: Arc<dyn JoinGate>,
    sightings: Sightings,
}

impl Games {
    pub(super) fn new(
        rulesets: &Rulesets,
        house_rules: &Arc<HouseRules>,
        store: &Arc<Store>,
        clock: &Clock,
        blocking: &BlockingPool,
        live: &Arc<LiveGames>,
        join_gate: Arc<dyn JoinGate>,
    ) -> Arc<Self> {
        Arc::new(Self {
            rulesets: rulesets.clone(),
            house_rules: house_rules.clone(),
            store: store.clone(),
            clock: clock.clone(),
            blocking: blocking.clone(),
            live: live.clone(),
            join_gate,
            sightings: Sightings::default(),
        })
    }
}
