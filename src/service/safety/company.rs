//! Who may meet whom. A ban, a block or a class's safe mode keeps two apart, and a program counts as
//! its owner. A pupil whose class is in safe mode is called *sheltered*.

use std::collections::{BTreeSet, HashMap, HashSet};

use uuid::Uuid;

use crate::service::{Code, Error, Result};
use crate::store::{Standing, Store};

/// Some players, as they stood when they were read.
pub struct Company {
    standings: HashMap<Uuid, Standing>,
    /// Each blocker, with a person whom they have blocked.
    blocks: HashSet<(Uuid, Uuid)>,
    /// Each teacher of a sheltered player's class, with that class.
    teachers: HashSet<(Uuid, Uuid)>,
}

/// The same words whatever the cause, so that nobody learns of a block, or that somebody is a pupil.
pub fn cannot_meet() -> Error {
    Code::CannotMeet.because("that would bring together players who may not meet")
}

pub fn only_aliases() -> Error {
    Code::Forbidden
        .because("your class is in safe mode, so others see no words of yours; ask your teacher")
}

pub async fn is_sheltered(store: &Store, player: Uuid) -> Result<bool> {
    Ok(store.standings_of([player]).await?.iter().any(|(_, it)| it.safe_class.is_some()))
}

/// Those of `players` whose names safe mode keeps from `reader`.
pub async fn outsiders_to(
    store: &Store,
    reader: Option<Uuid>,
    players: Vec<Uuid>,
) -> Result<HashSet<Uuid>> {
    let Some(reader) = reader else { return Ok(HashSet::new()) };
    if !is_sheltered(store, reader).await? {
        return Ok(HashSet::new());
    }
    let company = Company::load(store, [&players[..], &[reader]].concat()).await?;
    Ok(players.into_iter().filter(|&player| company.is_sheltered_from(reader, player)).collect())
}

impl Company {
    pub async fn load(store: &Store, players: impl IntoIterator<Item = Uuid>) -> Result<Self> {
        let players = BTreeSet::from_iter(players);
        let standings: HashMap<_, _> = store.standings_of(players).await?.into_iter().collect();
        let people: BTreeSet<_> = standings.values().map(|it| it.person).collect();
        let classes: BTreeSet<_> = standings.values().filter_map(|it| it.safe_class).collect();
        let blocks = if people.len() > 1 { store.blocks_among(people).await? } else { Vec::new() };
        let teachers = store.teachers_among(classes).await?;
        Ok(Self {
            standings,
            blocks: blocks.into_iter().collect(),
            teachers: teachers.into_iter().collect(),
        })
    }

    /// An id that is not known counts as a stranger's.
    fn standing(&self, player: Uuid) -> Standing {
        let stranger = Standing { person: player, safe_class: None, banned: false };
        self.standings.get(&player).copied().unwrap_or(stranger)
    }

    pub fn is_banned(&self, player: Uuid) -> bool {
        self.standing(player).banned
    }

    pub fn is_sheltered(&self, player: Uuid) -> bool {
        self.standing(player).safe_class.is_some()
    }

    fn has_blocked(&self, one: Uuid, other: Uuid) -> bool {
        self.blocks.contains(&(self.standing(one).person, self.standing(other).person))
    }

    pub fn has_block_between(&self, one: Uuid, other: Uuid) -> bool {
        self.has_blocked(one, other) || self.has_blocked(other, one)
    }

    fn belongs_to(&self, player: Uuid, class: Uuid) -> bool {
        let standing = self.standing(player);
        standing.safe_class == Some(class) || self.teachers.contains(&(standing.person, class))
    }

    fn is_sheltered_from(&self, one: Uuid, other: Uuid) -> bool {
        self.standing(one).safe_class.is_some_and(|class| !self.belongs_to(other, class))
    }

    /// If a ban or safe mode keeps the two apart, the one on whose account that is.
    pub fn who_gives_way(&self, one: Uuid, other: Uuid) -> Option<Uuid> {
        if one == other {
            return None;
        }
        let stays_away = |&(one, other): &(Uuid, Uuid)| {
            self.is_banned(one) || self.is_sheltered_from(one, other)
        };
        [(one, other), (other, one)].into_iter().find(stays_away).map(|(first, _)| first)
    }

    pub fn may_meet(&self, one: Uuid, other: Uuid) -> bool {
        !self.has_block_between(one, other) && self.who_gives_way(one, other).is_none()
    }

    /// Refuses if safe mode keeps the two apart. Only an `asker` who is in that class is told why.
    pub fn require_no_class_between(&self, one: Uuid, other: Uuid, asker: Uuid) -> Result<()> {
        let pairs = [(one, other), (other, one)].into_iter();
        let parted = pairs.filter(|&(pupil, outsider)| self.is_sheltered_from(pupil, outsider));
        let classes: Vec<_> = parted.filter_map(|(it, _)| self.standing(it).safe_class).collect();
        if classes.iter().any(|&class| self.belongs_to(asker, class)) {
            return Err(Code::CannotMeet
                .because("the class is in safe mode, so its pupils meet nobody outside it"));
        }
        if classes.is_empty() { Ok(()) } else { Err(cannot_meet()) }
    }

    pub fn require_may_meet(&self, one: Uuid, other: Uuid, asker: Uuid) -> Result<()> {
        self.require_no_class_between(one, other, asker)?;
        if self.may_meet(one, other) { Ok(()) } else { Err(cannot_meet()) }
    }
}
