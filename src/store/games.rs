//! Storing and loading games.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use sqlx::Row;
use sqlx::sqlite::SqliteRow;
use uuid::Uuid;

use super::statement::{Statement, statement};
use super::writer::{LogWrite, Target, Write};
use super::{Idempotency, Store, StoreError, fixed, uuid};
use crate::engine::{Seat, Seats};
use crate::record::{
    Damage, Entry, Fold, Hex, Labels, Reason, Seed, Signature, Timestamp, Visibility, json,
};

/// A game's key inside the database, which is far smaller than its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameNumber(pub(super) i64);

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
    pub lifted: OnceLock<()>,
}

impl Embargo {
    pub fn on(deal: Uuid) -> Arc<Self> {
        Arc::new(Self { deal, lifted: OnceLock::new() })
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

pub struct StoredGame {
    pub number: GameNumber,
    pub roster: Roster,
    header: String,
    seed: Seed,
    entries: Vec<Entry>,
    /// The last `seq` according to the index.
    indexed_seq: Option<u32>,
}

impl StoredGame {
    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// Takes the log as whole, even if the index remembers later entries.
    pub fn trust_the_log(&mut self) {
        self.indexed_seq = None;
    }

    pub fn fold(self) -> (GameNumber, Roster, Result<Fold, Damage>) {
        // A chain cut short is still a chain. Only the index remembers that there was more.
        let next = self.entries.len() as u32;
        let fold = Fold::load(&self.header, self.seed, self.entries).and_then(|fold| {
            let public =
                self.roster.imported.is_none() && fold.header().visibility == Visibility::Public;
            if self.indexed_seq >= Some(next) {
                Err(Damage::CutShort { entries: next })
            } else if self.roster.labels.names.len() != fold.sitters().len()
                || self.roster.public != public
            {
                Err(Damage::Altered { seq: 0 })
            } else {
                Ok(fold)
            }
        });
        (self.number, self.roster, fold)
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

    /// Stores a game's entries from `first` on. With `roster_too`, it also rewrites who sits where.
    pub async fn append(
        &self,
        number: GameNumber,
        progress: Progress<'_>,
        first: u32,
        roster_too: bool,
    ) -> Result<(), StoreError> {
        let mut statements = if roster_too { seating(progress) } else { Vec::new() };
        statements.extend(reasons(progress.roster, first));
        self.writer
            .commit(Write {
                statements,
                logs: vec![log_write(Target::Stored(number), progress, first)],
            })
            .await
    }

    pub async fn load_game(&self, id: Uuid) -> Result<Option<StoredGame>, StoreError> {
        let mut reader = self.readers.acquire().await?;
        let game = statement!(
            "SELECT number, owner, public, header, seed, imported_signature, host, batch, deal, seq \
             FROM games LEFT JOIN progress ON game = number WHERE id = $1",
            id,
        );
        let Some(game) = game.query().fetch_optional(&mut *reader).await? else { return Ok(None) };
        let number: i64 = game.try_get("number")?;
        let seats = statement!(
            "SELECT name, invite, auto_pass FROM seats WHERE game = $1 ORDER BY seat",
            number
        );
        let seats = seats.query().fetch_all(&mut *reader).await?;
        let entries = statement!(
            "SELECT seq, at, action, fingerprint, head FROM entries WHERE game = $1 ORDER BY seq",
            number
        );
        let entries = entries.query().fetch_all(&mut *reader).await?;

        let reasons =
            statement!("SELECT seq, words, salt FROM reasons WHERE game = $1 ORDER BY seq", number);
        let reasons = reasons
            .query()
            .fetch_all(&mut *reader)
            .await?
            .iter()
            .map(reason)
            .collect::<sqlx::Result<_>>()?;

        let invite = |seat: &SqliteRow| {
            Ok(seat
                .try_get::<Option<&[u8]>, _>("invite")?
                .and_then(|it| it.try_into().ok())
                .map(Hex))
        };
        let signature: Option<&str> = game.try_get("imported_signature")?;
        // Finding the teachers takes a connection of its own.
        drop(reader);
        let id_in = |column| game.try_get::<Option<&[u8]>, _>(column).map(|it| it.map(uuid));
        let host = match id_in("host")?.zip(id_in("batch")?) {
            Some((id, batch)) => {
                let teachers = self.teachers(id).await?.iter().map(|it| it.id).collect();
                let kind = if self.is_tournament(id).await? {
                    HostKind::Tournament
                } else {
                    HostKind::Class
                };
                Some(Host { id, kind, batch, teachers, embargo: id_in("deal")?.map(Embargo::on) })
            }
            None => None,
        };
        let roster = Roster {
            id,
            host,
            owner: uuid(game.try_get("owner")?),
            public: game.try_get::<i64, _>("public")? != 0,
            labels: Labels {
                names: seats.iter().map(|seat| seat.try_get("name")).collect::<Result<_, _>>()?,
                reasons,
            },
            invites: seats.iter().map(invite).collect::<sqlx::Result<_>>()?,
            auto_pass: Seats::first_n(seats.len().min(u16::BITS as usize)).filter(|seat| {
                seats[seat.index()].try_get("auto_pass").is_ok_and(|on: i64| on != 0)
            }),
            imported: signature
                .map(serde_json::from_str)
                .transpose()
                .map_err(|error| StoreError::Failed(error.to_string()))?,
        };
        Ok(Some(StoredGame {
            number: GameNumber(number),
            roster,
            header: game.try_get("header").unwrap_or_default(),
            seed: Seed::new(fixed(game.try_get("seed").unwrap_or_default())),
            // A row that cannot even be read leaves a gap, which the fold reports as altered.
            entries: entries.iter().filter_map(|row| entry(row).ok()).collect(),
            indexed_seq: game.try_get::<Option<i64>, _>("seq")?.map(|seq| seq as u32),
        }))
    }
}

pub(super) fn new_games(games: &[Progress]) -> Write {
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
        write.logs.push(log_write(Target::New(roster.id), progress, 0));
    }
    write
}

fn reason(row: &SqliteRow) -> sqlx::Result<Reason> {
    Ok(Reason {
        seq: row.try_get::<i64, _>(0)? as u32,
        text: row.try_get(1)?,
        salt: Hex(fixed(row.try_get(2)?)),
    })
}

fn entry(row: &SqliteRow) -> sqlx::Result<Entry> {
    Ok(Entry {
        seq: row.try_get::<i64, _>(0)?.try_into().unwrap_or(u32::MAX),
        at: Timestamp(row.try_get(1)?),
        action: row.try_get::<&str, _>(2)?.into(),
        fingerprint: Hex(fixed(row.try_get(3)?)),
        head: Hex(fixed(row.try_get(4)?)),
    })
}

fn log_write(game: Target, progress: Progress, first: u32) -> LogWrite {
    let (fold, due) = (progress.fold, progress.wake_at());
    let last = fold.last_entry();
    LogWrite {
        game,
        entries: fold.steps_from(first).map(|step| step.entry.clone()).collect(),
        progress: [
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
