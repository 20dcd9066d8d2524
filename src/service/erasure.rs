//! Erasing people, and their programs. No chain holds a name, so their games stay sound.
//!
//! It has three steps, between which the caller ends their games. A player's own rows go last, so
//! that an erasure which is cut short can be done again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fupan_record::Name;
use uuid::Uuid;

use super::Result;
use super::accounts::marks::is_program;
use super::live::LiveGames;
use super::seat_names::{AT_ONCE, Renaming, is_usual_for_a_bot};
use super::tournaments::Tournaments;
use crate::store::Store;

pub const ERASED: &str = "(erased)";

pub struct Erasure {
    store: Arc<Store>,
    live: Arc<LiveGames>,
    tournaments: Arc<Tournaments>,
}

/// Players whom no game names any longer.
pub struct Nameless {
    /// Each, with the number of games that seat them.
    players: Vec<(Uuid, usize)>,
    players_by_game: BTreeMap<Uuid, Vec<Uuid>>,
}

impl Nameless {
    pub fn are_in(&self, game: Uuid) -> bool {
        self.players_by_game.contains_key(&game)
    }
}

impl Erasure {
    pub fn new(
        store: &Arc<Store>,
        live: &Arc<LiveGames>,
        tournaments: &Arc<Tournaments>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            live: live.clone(),
            tournaments: tournaments.clone(),
        })
    }

    /// Withdraws a person and their programs from every tournament that is not over, and gives them all.
    pub async fn withdraw(&self, person: Uuid) -> Result<Vec<Uuid>> {
        let programs = self.store.programs_of(person).await?;
        let players = Vec::from_iter(programs.iter().map(|it| it.player.id).chain([person]));
        for &player in &players {
            self.tournaments.withdraw_erased(player).await?;
        }
        Ok(players)
    }

    pub async fn remove_names(&self, players: &[Uuid]) -> Result<Nameless> {
        let mut nameless = Nameless { players: Vec::new(), players_by_game: BTreeMap::new() };
        for &player in players {
            let seating = self.store.games_seating(player).await?;
            nameless.players.push((player, seating.len()));
            let mut games = BTreeSet::from_iter(seating);
            games.extend(self.store.games_imported_by(player).await?);
            games.extend(self.games_with_bots_named_by(player).await?);
            for game in games {
                nameless.players_by_game.entry(game).or_default().push(player);
            }
        }
        let renaming = Renaming { name: Name::new(ERASED)?, may_stay: |_, _| false };
        let games = Vec::from_iter(nameless.players_by_game.clone());
        renaming.apply(&self.store, &self.live, games).await?;
        Ok(nameless)
    }

    /// It is a lost race if any of them has meanwhile gained a seat, a program or a class.
    pub async fn delete(&self, nameless: Nameless) -> Result<()> {
        let (programs, people): (Vec<_>, Vec<_>) =
            nameless.players.into_iter().partition(|&(player, _)| is_program(player));
        for some in programs.chunks(AT_ONCE).chain(people.chunks(AT_ONCE)) {
            self.store.erase_players(some, ERASED).await?;
        }
        Ok(())
    }

    /// They need not have had a seat there.
    async fn games_with_bots_named_by(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let mut given = self.store.names_given_by(player, ERASED).await?;
        given.retain(|it| !it.is_own_seat && !is_usual_for_a_bot(&it.name));
        Ok(given.into_iter().map(|it| it.game).collect())
    }
}
