//! Storing games.

use uuid::Uuid;

use crate::engine::{Seat, Seats};
use crate::record::{Fold, Timestamp, json};
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::{LogWrite, Write};
use crate::store::{GameNumber, Idempotency, Roster, Store, StoreError};

/// How far a game's writes have got. A write is stored only if it follows the last one.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub(in crate::store) version: i64,
    /// The last version to change the roster.
    pub(in crate::store) amended: i64,
}

impl Stamp {
    const FIRST: Self = Self { version: 1, amended: 1 };

    pub fn next(self, amends: bool) -> Self {
        let version = self.version + 1;
        Self { version, amended: if amends { version } else { self.amended } }
    }
}

/// A game as it is to be stored.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub roster: &'a Roster,
    pub fold: &'a Fold,
    /// When the server must next act by itself.
    pub due: Option<Timestamp>,
}

impl Progress<'_> {
    /// When a server that has lost track of the game must attend to it: at once, if a bot is awaited.
    pub fn wake_at(&self) -> Option<Timestamp> {
        if self.fold.awaited_bots().is_empty() { self.due } else { Some(self.fold.last_entry().at) }
    }
}

impl Store {
    /// Returns the game that `once` created, now or earlier.
    pub async fn insert_game(
        &self,
        progress: Progress<'_>,
        once: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        self.commit_once(once, progress.roster.id, new_games(&[progress])).await
    }

    /// Stores a game's entries from `first` on, and its roster if `stamp` says that it is amended.
    pub async fn append(
        &self,
        number: GameNumber,
        stamp: Stamp,
        progress: Progress<'_>,
        first: u32,
    ) -> Result<(), StoreError> {
        let mut statements =
            if stamp.amended == stamp.version { seating(progress) } else { Vec::new() };
        statements.extend(reasons(progress.roster, first));
        let appended = Some((number, log_write(stamp, progress, first)));
        self.writer.commit(Write { statements, appended, ..Write::default() }).await
    }
}

pub(in crate::store) fn new_games(games: &[Progress]) -> Write {
    let mut write = Write::default();
    for &progress @ Progress { roster, fold, .. } in games {
        let (header, host) = (fold.header(), roster.host.as_ref());
        write.statements.push(statement!(
            "INSERT INTO games (id, owner, ruleset, public, header, seed, imported_signature, \
             campaign_level, host, batch, deal) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            roster.id,
            roster.owner,
            header.ruleset.as_str(),
            roster.public,
            json::canonical(header),
            fold.seed().reveal().0,
            roster.imported.as_ref().map(json::canonical),
            header.campaign_level.filter(|_| roster.imported.is_none()).map(u32::from),
            host.map(|it| it.id),
            host.map(|it| it.batch),
            host.and_then(|it| Some(it.embargo.as_ref()?.deal)),
        ));
        write.statements.extend(seating(progress).into_iter().chain(reasons(roster, 0)));
        write.begun.push((roster.id, log_write(Stamp::FIRST, progress, 0)));
    }
    write
}

fn log_write(stamp: Stamp, progress: Progress, first: u32) -> LogWrite {
    let (fold, due) = (progress.fold, progress.wake_at());
    let last = fold.last_entry();
    LogWrite {
        entries: fold.steps_from(first).map(|step| step.entry.clone()).collect(),
        progress: [
            stamp.version.into(),
            stamp.amended.into(),
            last.seq.into(),
            last.at.into(),
            serde_json::json!(fold.status()).as_str().into(),
            fold.awaited().into(),
            fold.outcome().map(json::canonical).into(),
            due.into(),
        ],
    }
}

fn reasons(roster: &Roster, first: u32) -> impl Iterator<Item = Statement> {
    roster.labels.reasons.iter().rev().take_while(move |reason| reason.seq >= first).map(|reason| {
        statement!(
            "INSERT INTO reasons (game, seq, words, salt) SELECT number, $2, $3, $4 FROM games WHERE id = $1",
            roster.id,
            reason.seq,
            reason.text.as_str(),
            reason.salt.0,
        )
    })
}

/// Writes the rows of `seats` and `members` afresh.
fn seating(Progress { roster, fold, .. }: Progress) -> Vec<Statement> {
    let seat = |seat: Seat| {
        statement!(
            "INSERT INTO seats (game, seat, name, invite, auto_pass) \
             SELECT number, $2, $3, $4, $5 FROM games WHERE id = $1 \
             ON CONFLICT (game, seat) DO UPDATE SET name = excluded.name, auto_pass = excluded.auto_pass",
            roster.id,
            u32::from(seat.0),
            roster.labels.names[seat.index()].as_deref(),
            roster.invites[seat.index()].map(|invite| invite.0),
            roster.auto_pass.contains(seat),
        )
    };
    let member = |player: Uuid| {
        statement!(
            "INSERT INTO members (player, game, seats) SELECT $2, number, $3 FROM games WHERE id = $1",
            roster.id,
            player,
            roster.seats_of(fold, player) | roster.seats_kept_for(fold, player),
        )
    };
    let clear = statement!(
        "DELETE FROM members WHERE game = (SELECT number FROM games WHERE id = $1)",
        roster.id
    );
    let seats = Seats::first_n(roster.labels.names.len()).iter().map(seat);
    seats.chain([clear]).chain(roster.members(fold).into_iter().map(member)).collect()
}
