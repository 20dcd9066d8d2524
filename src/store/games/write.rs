//! Storing games.

use std::collections::BTreeSet;

use fupan_engine::{Seat, Seats};
use fupan_record::{Action, Fold, Snapshot, Timestamp, json};
use uuid::Uuid;

use super::lists::listing;
use super::passes;
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::{LogWrite, Write};
use crate::store::invitations::acceptance;
use crate::store::safety::is_in_good_standing;
use crate::store::{
    Attachments, GameMeta, GameNumber, HostKind, Inserted, Store, StoreError, Webhook,
};

/// How far a game's writes have got. A write is stored only if it follows the last one.
#[derive(Clone, Copy, PartialEq)]
pub struct Revision {
    pub(in crate::store) version: i64,
    /// The last version to change the [`GameMeta`].
    pub(in crate::store) amended: i64,
}

impl Revision {
    const FIRST: Self = Self { version: 1, amended: 1 };

    pub fn next(self, amends: bool) -> Self {
        let version = self.version + 1;
        Self { version, amended: if amends { version } else { self.amended } }
    }
}

/// A game as it is to be stored.
#[derive(Clone, Copy)]
pub struct GameWrite<'a> {
    pub meta: &'a GameMeta,
    pub fold: &'a Fold,
    /// When the server must next act by itself.
    pub due: Option<Timestamp>,
    /// The new entries that are moves which the server made for a seat.
    pub automatic_passes: &'a [u32],
    pub webhooks: &'a [Webhook],
}

/// A game that is not stored yet.
pub struct NewGameWrite<'a> {
    pub game: GameWrite<'a>,
    /// Canonical JSON. It is made beforehand, since a fork's takes long.
    pub header: &'a str,
    /// The round's number, if it is the first game of a tournament's table.
    pub opens_round: Option<u32>,
}

impl GameWrite<'_> {
    /// When a server that has lost track of the game must attend to it: at once, if a bot is awaited.
    pub fn wake_at(&self) -> Option<Timestamp> {
        if self.fold.awaited_bots().is_empty() { self.due } else { Some(self.fold.last_entry().at) }
    }
}

impl Store {
    /// Stores new games and what goes with them, whole or not at all.
    pub async fn insert_games(
        &self,
        games: &[NewGameWrite<'_>],
        with: Attachments,
    ) -> Result<Inserted, StoreError> {
        let Attachments { mut write, idempotency } = with;
        for &NewGameWrite { game, header, opens_round } in games {
            if game.meta.host.is_none() {
                write = write.only_if(first_named(game).into_iter().map(is_in_good_standing));
            }
            write.statements.push(game_row(game, header, opens_round));
            write.statements.push(listing(game.meta.id, game.fold.header()));
            write.statements.extend(seating(game));
            write.statements.extend(reasons(game.meta, 0));
            write.webhooks.extend_from_slice(game.webhooks);
            write.begun.push((game.meta.id, log_write(Revision::FIRST, game, 0)));
        }
        let Some((key, intended)) = idempotency else {
            self.writer.commit(write).await?;
            return Ok(Inserted::Now);
        };
        let created = self.commit_idempotent(Some(key), intended, write).await?;
        Ok(if created == intended { Inserted::Now } else { Inserted::Earlier(created) })
    }

    /// Stores a game's entries from `first` on, and its metadata if `revision` says that it is amended.
    pub async fn append(
        &self,
        number: GameNumber,
        revision: Revision,
        game: GameWrite<'_>,
        first: u32,
    ) -> Result<(), StoreError> {
        self.writer.commit(appending(number, revision, game, first)).await
    }

    /// Writes a game's index rows afresh, and logs nothing. `read_at` is the revision that `game` is of.
    pub async fn reindex(
        &self,
        number: GameNumber,
        read_at: Revision,
        game: GameWrite<'_>,
    ) -> Result<(), StoreError> {
        let mut write = appending(number, read_at.next(true), game, game.fold.seq() + 1);
        write.statements.push(listing(game.meta.id, game.fold.header()));
        self.writer.commit(write).await
    }
}

fn appending(number: GameNumber, revision: Revision, game: GameWrite, first: u32) -> Write {
    let mut statements = Vec::new();
    let mut joiner = None;
    if revision.amended == revision.version {
        joiner = joiner_from(game.fold, first);
        statements.extend(seating(game));
        statements.extend(acceptances(game));
    }
    statements.extend(reasons(game.meta, first));
    statements.extend(passes::recording(number, game));
    let appended = Some((number, log_write(revision, game, first)));
    let write =
        Write { statements, appended, webhooks: game.webhooks.to_vec(), ..Write::default() };
    match joiner {
        Some(player) => write.only_if([is_in_good_standing(player)]),
        None => write,
    }
}

/// Those whose names a new game stores. An erasure that has finished would never come back for them.
fn first_named(GameWrite { meta, fold, .. }: GameWrite) -> BTreeSet<Uuid> {
    if meta.imported.is_some() {
        return [meta.owner].into();
    }
    fold.occupants().iter().filter_map(|occupant| occupant.player).chain([meta.owner]).collect()
}

/// Whoever joins the game in the entries from `first` on.
fn joiner_from(fold: &Fold, first: u32) -> Option<Uuid> {
    fold.steps_from(first).find_map(|step| match serde_json::from_str(&step.entry.action) {
        Ok(Action::Join { player, .. }) => Some(player),
        _ => None,
    })
}

fn game_row(
    GameWrite { meta, fold, .. }: GameWrite,
    header_json: &str,
    opens_round: Option<u32>,
) -> Statement {
    let header = fold.header();
    let host = meta.host.as_ref();
    let campaign_level = if meta.imported.is_some() { None } else { header.campaign_level };
    statement!(
        "INSERT INTO games (id, owner, ruleset, public, header, seed, imported_signature, \
         campaign_level, host, batch, deal, rematch_of, opens_round, rated) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)",
        meta.id,
        meta.owner,
        header.ruleset.as_str(),
        meta.public,
        header_json,
        fold.seed().reveal().0,
        meta.imported.as_ref().map(json::canonical),
        campaign_level.map(u32::from),
        host.map(|host| host.id),
        host.map(|host| host.batch),
        host.and_then(|host| host.deal),
        meta.rematch_of,
        opens_round,
        header.rated,
    )
}

fn log_write(revision: Revision, game: GameWrite, first: u32) -> LogWrite {
    let fold = game.fold;
    let last = fold.last_entry();
    let snapshot = game.meta.host.is_some().then(|| Snapshot::of(fold));
    LogWrite {
        entries: fold.steps_from(first).map(|step| step.entry.clone()).collect(),
        progress: [
            revision.version.into(),
            revision.amended.into(),
            last.seq.into(),
            last.at.into(),
            serde_json::json!(fold.status()).as_str().into(),
            fold.awaited().into(),
            fold.outcome().map(json::canonical).into(),
            game.wake_at().into(),
            snapshot.map(|it| fupan_engine::json(&it).get().to_owned()).into(),
            fold.asked().into(),
            fold.out_of_play().into(),
            fold.is_paused().into(),
        ],
        ends_game: fold.is_over() && first <= last.seq && game.meta.imported.is_none(),
    }
}

fn reasons(meta: &GameMeta, first: u32) -> impl Iterator<Item = Statement> {
    meta.labels.reasons.iter().rev().take_while(move |reason| reason.seq >= first).map(|reason| {
        statement!(
            "INSERT INTO reasons (game, seq, words, salt) SELECT number, $2, $3, $4 FROM games WHERE id = $1",
            meta.id,
            reason.seq,
            reason.text.as_str(),
            reason.salt.0,
        )
    })
}

/// Joining a game accepts the invitation to it, or to its tournament.
fn acceptances(GameWrite { meta, fold, .. }: GameWrite) -> Vec<Statement> {
    let subject = meta.hosted_by(HostKind::Tournament).unwrap_or(meta.id);
    let joined = fold.occupants().iter().filter(|occupant| occupant.confirmed);
    joined.filter_map(|occupant| Some(acceptance(occupant.player?, subject))).collect()
}

/// Writes the rows of `seats` and `members` afresh.
fn seating(GameWrite { meta, fold, .. }: GameWrite) -> Vec<Statement> {
    let seat = |seat: Seat| {
        statement!(
            "INSERT INTO seats (game, seat, name, invite, auto_pass) \
             SELECT number, $2, $3, $4, $5 FROM games WHERE id = $1 \
             ON CONFLICT (game, seat) DO UPDATE SET name = excluded.name, invite = excluded.invite, \
             auto_pass = excluded.auto_pass",
            meta.id,
            u32::from(seat.0),
            meta.labels.names[seat.index()].as_deref(),
            meta.invites[seat.index()].map(|invite| invite.0),
            meta.auto_pass.contains(seat),
        )
    };
    let member = |player: Uuid| {
        statement!(
            "INSERT INTO members (player, game, seats) SELECT $2, number, $3 FROM games WHERE id = $1",
            meta.id,
            player,
            meta.seats_of(fold, player) | meta.seats_kept_for(fold, player),
        )
    };
    let clear = statement!(
        "DELETE FROM members WHERE game = (SELECT number FROM games WHERE id = $1)",
        meta.id
    );
    let seats = Seats::first_n(meta.labels.names.len()).iter().map(seat);
    seats.chain([clear]).chain(meta.members(fold).into_iter().map(member)).collect()
}
