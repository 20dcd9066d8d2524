//! Who a game belongs to, and what else is kept beside its chain.

use std::collections::BTreeSet;

use fupan_engine::Seats;
use fupan_record::{Fold, Hex, Labels, Signature};
use uuid::Uuid;

use crate::store::db::rows::Columns;

/// What is kept about a game outside its chain.
#[derive(Clone)]
pub struct GameMeta {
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
    pub rematch_of: Option<Uuid>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HostKind {
    Class,
    Tournament,
}

impl HostKind {
    /// From a column that counts the tournaments with the host's id. A class may have been deleted, but
    /// a tournament never is.
    pub(super) fn read(row: &mut Columns) -> sqlx::Result<Self> {
        Ok(if row.flag()? { Self::Tournament } else { Self::Class })
    }
}

/// Whatever set a game for others to play.
#[derive(Clone)]
pub struct Host {
    pub id: Uuid,
    pub kind: HostKind,
    /// The games that were set together.
    pub batch: Uuid,
    /// Who may act as a referee now, whatever the header says.
    pub referees: Vec<Uuid>,
    /// Set if other games share this one's secrets. They are under embargo until all are over.
    pub deal: Option<Uuid>,
}

impl GameMeta {
    pub fn hosted_by(&self, kind: HostKind) -> Option<Uuid> {
        self.host.as_ref().filter(|host| host.kind == kind).map(|host| host.id)
    }

    /// Everybody in whose list the game is. A host's referees have the host's own lists instead.
    pub fn members(&self, fold: &Fold) -> BTreeSet<Uuid> {
        if self.imported.is_some() {
            return [self.owner].into();
        }
        let seated =
            fold.occupants().iter().filter_map(|occupant| occupant.player.or(occupant.invited));
        if self.host.is_some() {
            return seated.collect();
        }
        seated.chain(fold.header().referees.iter().copied()).chain([self.owner]).collect()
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
