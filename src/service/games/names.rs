//! Replacing the names that a player gave to seats, their own and their bots', with the usual ones.

use std::collections::BTreeSet;

use fupan_record::Name;
use futures_util::{StreamExt, TryStreamExt, stream};
use uuid::Uuid;

use super::Games;
use crate::service::Result;
use crate::service::damage::unless_damaged;
use crate::service::live::{Decision, LiveGame};
use crate::store::GameMeta;

/// So that their writes share a sync, yet others' moves do not wait long behind them.
const AT_ONCE: usize = 16;
const USUAL_FOR_A_BOT: [&str; 4] = ["Bot (random)", "Bot (easy)", "Bot (normal)", "Bot (hard)"];

/// Whether `name` is `stem`, perhaps with the number that tells it from a namesake.
fn is_numbered(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem)
        .is_some_and(|rest| rest.is_empty() || rest.trim().parse::<u16>().is_ok())
}

/// A tournament's stand-in counts, since it hides a name.
fn is_usual_for_a_player(name: &str, own: &Name) -> bool {
    is_numbered(name, own.as_str()) || is_numbered(name, "#")
}

fn is_usual_for_a_bot(name: &str) -> bool {
    let is_lettered = name.strip_prefix("Bot ").is_some_and(|letter| letter.len() == 1);
    is_lettered || USUAL_FOR_A_BOT.iter().any(|stem| is_numbered(name, stem))
}

impl Games {
    /// The games that `put_names_right` would change.
    pub(in crate::service) async fn naming_otherwise(
        &self,
        player: Uuid,
        own: &Name,
    ) -> Result<BTreeSet<Uuid>> {
        let mut given = self.store.names_given_by(player, own.as_str()).await?;
        given.retain(|it| {
            if it.is_own_seat {
                !is_usual_for_a_player(&it.name, own)
            } else {
                !is_usual_for_a_bot(&it.name)
            }
        });
        Ok(given.into_iter().map(|it| it.game).collect())
    }

    pub(in crate::service) async fn put_names_right(&self, player: Uuid, own: &Name) -> Result<()> {
        let games = self.naming_otherwise(player, own).await?;
        if games.is_empty() {
            return Ok(());
        }
        let renamed = stream::iter(games).map(|game| self.put_names_right_in(game, player, own));
        renamed.buffer_unordered(AT_ONCE).try_collect::<()>().await?;
        Ok(self.store.forget_sentences_about(player).await?)
    }

    async fn put_names_right_in(&self, game: Uuid, player: Uuid, own: &Name) -> Result<()> {
        let name = own.clone();
        let written =
            self.live.write(game, None, move |game| with_usual_names(game, player, &name));
        if unless_damaged(written.await)?.is_none() {
            self.store.rename_seats(game, player, own.as_str()).await?;
        }
        Ok(())
    }
}

fn with_usual_names(game: &LiveGame, player: Uuid, own: &Name) -> Result<Decision> {
    let mut meta = GameMeta::clone(&game.meta);
    let names = &mut meta.labels.names;
    for (index, occupant) in game.fold.occupants().iter().enumerate() {
        let Some(given) = names[index].as_deref() else { continue };
        let usual = match occupant.bot {
            Some(level) if game.is_owner(Some(player)) && !is_usual_for_a_bot(given) => {
                Name::new(&format!("Bot ({level})"))?
            }
            None if occupant.player == Some(player) && !is_usual_for_a_player(given, own) => {
                own.clone()
            }
            _ => continue,
        };
        names[index] = None;
        names[index] = Some(usual.told_apart_from(names).into());
    }
    if *names == game.meta.labels.names {
        return Ok(Decision::Unchanged);
    }
    Ok(Decision::Amend(meta.into(), None))
}
