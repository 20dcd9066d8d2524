//! How a game's host limits what its players may do. Its referees and its embargo are in its [`Host`].
//!
//! [`Host`]: crate::store::Host

use fupan_engine::Seat;
use fupan_record::PublicKey;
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

/// The host whose [`JoinGate`] is asked about this game, if there is one.
pub fn gatekeeper_of(meta: &GameMeta) -> Option<Uuid> {
    meta.host.as_ref().filter(|_| HostPolicy::of(meta).gates_joining).map(|host| host.id)
}

/// A key that a seat is about to use, by an act whose signature has been checked.
#[derive(Clone, Copy)]
pub struct SeatKey {
    pub game: Uuid,
    pub seat: Seat,
    pub key: PublicKey,
    pub source: KeySource,
}

#[derive(Clone, Copy, PartialEq)]
pub enum KeySource {
    Join,
    /// The seat's old key, which is this one, signs for it.
    SignedBy(PublicKey),
    /// The seat's old key is gone.
    Lost,
}

/// Lets a host keep its games from starting. It needs to, since only a game in play can be paused.
pub trait JoinGate: Send + Sync {
    fn require_open(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<()>>;

    /// The part of that which a pause has no bearing on: the host has not put another game in its place.
    fn require_current(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<()>>;

    /// Whether the host wants the game to stand still.
    fn holds(&self, host: Uuid, game: Uuid) -> BoxFuture<'_, Result<bool>>;

    /// Refuses the key, or else sees to it that the host's own log has it before the game's does.
    fn admit_key(&self, host: Uuid, key: SeatKey) -> BoxFuture<'_, Result<()>>;
}
