//! Replacing the names on seats. They are kept beside the chain, so a game stays sound.

use std::sync::Arc;

use fupan_engine::Seat;
use fupan_record::Name;
use futures_util::{StreamExt, TryStreamExt, stream};
use uuid::Uuid;

use super::Result;
use super::damage::unless_damaged;
use super::live::{Decision, LiveGame, LiveGames};
use crate::store::{GameMeta, Store};

/// So that their writes share a sync, yet others' moves do not wait long behind them.
pub const AT_ONCE: usize = 16;
const USUAL_FOR_A_BOT: [&str; 4] = ["Bot (random)", "Bot (easy)", "Bot (normal)", "Bot (hard)"];

/// What becomes of the names on players' own seats. The bots that they named get the usual names.
#[derive(Clone)]
pub struct Renaming {
    pub name: Name,
    /// Whether a seat's name, the first argument, can stay when the player's is the second.
    pub may_stay: fn(&str, &Name) -> bool,
}

/// Whether `name` is `stem`, perhaps with the number that tells it from a namesake.
pub fn is_numbered(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem)
        .is_some_and(|rest| rest.is_empty() || rest.trim().parse::<u16>().is_ok())
}

pub fn is_usual_for_a_bot(name: &str) -> bool {
    let is_lettered = name.strip_prefix("Bot ").is_some_and(|letter| letter.len() == 1);
    is_lettered || USUAL_FOR_A_BOT.iter().any(|stem| is_numbered(name, stem))
}

impl Renaming {
    /// Each game comes with the players who are renamed in it.
    pub async fn apply(
        &self,
        store: &Store,
        live: &Arc<LiveGames>,
        games: Vec<(Uuid, Vec<Uuid>)>,
    ) -> Result<()> {
        let renamed =
            stream::iter(games).map(|(game, players)| self.apply_to(store, live, game, players));
        renamed.buffer_unordered(AT_ONCE).try_collect().await
    }

    async fn apply_to(
        &self,
        store: &Store,
        live: &Arc<LiveGames>,
        game: Uuid,
        players: Vec<Uuid>,
    ) -> Result<()> {
        let renaming = self.clone();
        let renamed = players.clone();
        let written = live.write(game, None, move |game| renaming.decide(game, &renamed));
        if unless_damaged(written.await)?.is_none() {
            for player in players {
                store.rename_seats(game, player, self.name.as_str()).await?;
            }
        }
        Ok(())
    }

    fn decide(&self, game: &LiveGame, players: &[Uuid]) -> Result<Decision> {
        let mut meta = GameMeta::clone(&game.meta);
        let names = &mut meta.labels.names;
        for index in 0..names.len() {
            if let Some(name) = self.new_name(game, Seat(index as u8), players)? {
                // Cleared first, so that on a second try the name does not clash with itself.
                names[index] = None;
                names[index] = Some(name.told_apart_from(names).into());
            }
        }
        if *names == game.meta.labels.names {
            return Ok(Decision::Unchanged);
        }
        Ok(Decision::Amend(meta.into(), None))
    }

    fn new_name(&self, game: &LiveGame, seat: Seat, players: &[Uuid]) -> Result<Option<Name>> {
        let Some(given) = &game.meta.labels.names[seat.index()] else { return Ok(None) };
        // Any seat of a replay may be its importer's, and nobody else has this copy.
        let is_theirs = game.meta.imported.is_some()
            || players.iter().any(|&player| game.seats_of(Some(player)).contains(seat));
        if is_theirs {
            return Ok((!(self.may_stay)(given, &self.name)).then(|| self.name.clone()));
        }
        let made_the_game = players.iter().any(|&player| game.is_owner(Some(player)));
        match game.fold.occupants()[seat.index()].bot {
            Some(level) if made_the_game && !is_usual_for_a_bot(given) => {
                Ok(Some(Name::new(&format!("Bot ({level})"))?))
            }
            _ => Ok(None),
        }
    }
}
