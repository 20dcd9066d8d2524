//! Erasing people, and their programs. No chain holds a name, so their games stay sound.
//!
//! It has three steps, between which the caller ends their games. A player's own rows go last, so
//! that an erasure which is cut short can be done again.

use std::collections::BTreeMap;
use std::sync::Arc;

use fupan_engine::Seats;
use fupan_record::Name;
use futures_util::{StreamExt, TryStreamExt, stream};
use uuid::Uuid;

use super::Result;
use super::accounts::marks::is_program;
use super::damage::unless_damaged;
use super::live::{Decision, LiveGame, LiveGames};
use super::tournaments::Tournaments;
use crate::store::{GameMeta, Store};

pub const ERASED: &str = "(erased)";
/// So that their writes share a sync, yet others' moves do not wait long behind them.
pub const AT_ONCE: usize = 16;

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
            for game in seating.into_iter().chain(self.store.games_imported_by(player).await?) {
                nameless.players_by_game.entry(game).or_default().push(player);
            }
        }
        let renamed = stream::iter(nameless.players_by_game.clone())
            .map(|(game, players)| self.remove_names_from(game, players));
        renamed.buffer_unordered(AT_ONCE).try_collect::<()>().await?;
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

    async fn remove_names_from(&self, game: Uuid, players: Vec<Uuid>) -> Result<()> {
        let erased = players.clone();
        let written = self.live.write(game, None, move |game| without_names(game, &erased));
        if unless_damaged(written.await)?.is_none() {
            for player in players {
                self.store.rename_seats(game, player, ERASED).await?;
            }
        }
        Ok(())
    }
}

fn without_names(game: &LiveGame, players: &[Uuid]) -> Result<Decision> {
    let mut meta = GameMeta::clone(&game.meta);
    let names = &mut meta.labels.names;
    // Any seat of a replay may be its importer's, and nobody else has this copy.
    let seats = if game.meta.imported.is_some() {
        Seats::first_n(names.len())
    } else {
        players.iter().flat_map(|&player| game.seats_of(Some(player))).collect()
    };
    for seat in seats {
        // Cleared first, so that on a second try the stand-in does not clash with itself.
        if names[seat.index()].take().is_some() {
            names[seat.index()] = Some(Name::new(ERASED)?.told_apart_from(names).into());
        }
    }
    if *names == game.meta.labels.names {
        return Ok(Decision::Unchanged);
    }
    Ok(Decision::Amend(meta.into(), None))
}
