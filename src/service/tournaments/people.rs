//! Who is who. The log knows people only by id, so that names can be erased.

use std::collections::{HashMap, HashSet};

use fupan_record::DistinctNames;
use fupan_record::tournament::{Contestant, TournamentState};
use uuid::Uuid;

use crate::service::Result;
use crate::service::invitations::stand_in_name;
use crate::store::{Store, TournamentMember};

/// For an organiser who has not accepted. It reads the same in every language.
const UNNAMED: &str = "#";

pub(super) struct People {
    members: HashMap<Uuid, TournamentMember>,
    /// Those whom an organiser added, and who have not accepted.
    invitees: HashSet<Uuid>,
    /// In the order of entry, each unlike the rest. Those of invitees are not public.
    pub names: Vec<String>,
    /// In the order of entry.
    pub public_names: Vec<String>,
    /// Whether an administrator has hidden the tournament from everybody else.
    pub is_unlisted: bool,
}

impl People {
    pub async fn load(store: &Store, state: &TournamentState) -> Result<Self> {
        let members = store.tournament_members(state.plan.id).await?;
        let mut people = Self {
            members: members.into_iter().map(|member| (member.player.id, member)).collect(),
            invitees: store.invitees(state.plan.id).await?.into_iter().collect(),
            names: vec![String::new(); state.entrants.len()],
            public_names: (0..state.entrants.len()).map(stand_in_name).collect(),
            is_unlisted: store.is_unlisted(state.plan.id).await?,
        };
        people.name_entrants(state);
        Ok(people)
    }

    /// Invitees are named last, or a number on somebody else's name would give theirs away.
    fn name_entrants(&mut self, state: &TournamentState) {
        let contestants = state.entrants.iter().map(|entrant| &entrant.contestant).enumerate();
        let (public, hidden): (Vec<_>, Vec<_>) =
            contestants.partition(|(_, contestant)| self.is_public(contestant));
        let mut distinct = DistinctNames::default();
        for &(place, contestant) in public.iter().chain(&hidden) {
            self.names[place] = distinct.add(self.own_name(contestant).into());
        }
        for (place, _) in public {
            self.public_names[place].clone_from(&self.names[place]);
        }
    }

    /// Before it is told apart from those like it.
    pub fn own_name<'a>(&'a self, contestant: &'a Contestant) -> &'a str {
        match contestant {
            Contestant::Player { player } => self.name_of(*player),
            Contestant::Bot { name, .. } => name,
        }
    }

    pub fn name_of(&self, player: Uuid) -> &str {
        self.members.get(&player).map_or("", |member| &member.player.name)
    }

    pub fn public_name_of(&self, player: Uuid) -> &str {
        if self.has_accepted(player) { self.name_of(player) } else { UNNAMED }
    }

    /// `None` for a bot.
    pub fn member(&self, contestant: &Contestant) -> Option<&TournamentMember> {
        self.members.get(&contestant.player()?)
    }

    /// Whether they have ever been an organiser or an entrant.
    pub fn knows(&self, player: Uuid) -> bool {
        self.members.contains_key(&player)
    }

    pub fn has_accepted(&self, player: Uuid) -> bool {
        !self.invitees.contains(&player)
    }

    pub fn is_public(&self, contestant: &Contestant) -> bool {
        contestant.player().is_none_or(|player| self.has_accepted(player))
    }
}
