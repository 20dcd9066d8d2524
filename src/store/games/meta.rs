//! Who a game belongs to, and what else is kept beside its chain.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use uuid::Uuid;

use crate::engine::Seats;
use crate::record::{Fold, Hex, Labels, Signature};

/// What is kept about a game outside its chain.
#[derive(Clone)]
pub struct Roster {
    pub id: Uuid,
    /// The creator, or for an imported replay, the importer.
    pub owner: Uuid,
    pub public: bool,
    pub labels: Labels,
    pub invites: Vec<Option<Hex<16>>>,
    /// The seats for which the server passes when they can do nothing else.
    pub auto_pass: Seats,
    /// The signature that an imported replay came with.
    pub imported: Option<Signature>,
    pub host: Option<Host>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HostKind {
    Class,
    Tournament,
}

/// The class or tournament that set a game.
#[derive(Clone)]
pub struct Host {
    pub id: Uuid,
    pub kind: HostKind,
    /// The games that were set together.
    pub batch: Uuid,
    /// Those who teach the class now. Whatever the header says, they are its referees.
    pub teachers: Vec<Uuid>,
    pub embargo: Option<Arc<Embargo>>,
}

/// It holds while any game with the same deal is unfinished, and until somebody has checked.
pub struct Embargo {
    pub deal: Uuid,
    /// As last checked. The deal may be set again.
    pub lifted: AtomicBool,
}

impl Embargo {
    pub fn on(deal: Uuid) -> Arc<Self> {
        Arc::new(Self { deal, lifted: false.into() })
    }
}

impl Roster {
    pub fn hosted_by(&self, kind: HostKind) -> Option<Uuid> {
        self.host.as_ref().filter(|host| host.kind == kind).map(|host| host.id)
    }

    /// Everybody in whose list the game is. Teachers have their class's own lists instead.
    pub fn members(&self, fold: &Fold) -> BTreeSet<Uuid> {
        let seated = fold.sitters().iter().filter_map(|sitter| sitter.player.or(sitter.invited));
        if self.host.is_some() {
            return seated.collect();
        }
        let named = seated.chain(fold.header().referees.iter().copied());
        named.filter(|_| self.imported.is_none()).chain([self.owner]).collect()
    }

    /// The seats that are kept for `player`, who has yet to take them.
    pub fn seats_kept_for(&self, fold: &Fold, player: Uuid) -> Seats {
        fold.seats_where(|it| {
            self.imported.is_none() && it.player.is_none() && it.invited == Some(player)
        })
    }

    /// The seats that `player` holds here. The ids in an imported log mean nothing on this server.
    pub fn seats_of(&self, fold: &Fold, player: Uuid) -> Seats {
        if self.imported.is_some() { Seats::EMPTY } else { fold.seats_of(player) }
    }
}
