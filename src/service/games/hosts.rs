//! How a game's host limits what its players may do. Its referees and its embargo are in its [`Host`].
//!
//! [`Host`]: crate::store::Host

use futures_util::future::BoxFuture;
use uuid::Uuid;

use crate::service::Result;
use crate::store::{GameMeta, HostKind};

pub struct HostPolicy {
    /// Why a member may not call the game off, if they may not.
    pub abort_refusal: Option<&'static str>,
    /// Whether the [`JoinGate`] is asked before anybody joins.
    pub gates_joining: bool,
    pub allows_resigning_in_a_pause: bool,
}

impl HostPolicy {
    pub fn of(meta: &GameMeta) -> Self {
        match meta.host.as_ref().map(|host| host.kind) {
            None => Self {
                abort_refusal: None,
                gates_joining: false,
                allows_resigning_in_a_pause: true,
            },
            Some(HostKind::Class) => Self {
                abort_refusal: None,
                gates_joining: false,
                allows_resigning_in_a_pause: false,
            },
            Some(HostKind::Tournament) => Self {
                abort_refusal: Some("a tournament's game is called off only by its organiser"),
                gates_joining: true,
                allows_resigning_in_a_pause: false,
            },
        }
    }
}

/// Lets a host keep its games from starting. It needs to, since only a game in play can be paused.
pub trait JoinGate: Send + Sync {
    fn require_open(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<()>>;

    /// Whether the host wants the game to stand still.
    fn holds(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<bool>>;
}
