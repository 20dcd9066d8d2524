//! Tournaments' logs, and what is kept beside them.

mod entry_codes;
mod members;
mod progress;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use fupan_record::tournament::{Act, LogEntry, Plan};
use fupan_record::{Hex, Timestamp, json};
use uuid::Uuid;

pub use self::members::{EntrantDetails, TournamentMember};
pub use self::progress::TournamentStamp;
use super::db::rows::Columns;
use super::db::statement::{Statement, statement};
use super::{Attachments, Idempotency, Store, StoreError};

/// A tournament as lists show it.
pub struct ListedTournament {
    pub plan: Plan,
    pub organiser: Uuid,
    pub created_at: Timestamp,
}

/// `None` if the record is damaged, so that it stops no list.
fn listed(row: &mut Columns) -> sqlx::Result<Option<ListedTournament>> {
    let first = serde_json::from_str::<LogEntry>(&row.take::<String>()?);
    let edited = row.take::<Option<String>>()?.and_then(|it| serde_json::from_str(&it).ok());
    let organiser = row.optional_id()?;
    let Ok(LogEntry { act: Act::Create { plan }, by, at, .. }) = first else { return Ok(None) };
    Ok(Some(ListedTournament {
        plan: edited.unwrap_or(*plan),
        organiser: organiser.unwrap_or(by),
        created_at: at,
    }))
}

/// A damaged game's own log cannot end it. Left as going on, it would stay on its players' lists, and
/// keep its deal under embargo.
fn closing(game: Uuid) -> Statement {
    let update = r#"UPDATE progress SET status = 'aborted', awaited = 0, asked = 0, paused = 0, due = NULL,
                    outcome = '{"winners":[],"reason":"closed","draw":false}'
                    WHERE outcome IS NULL AND game = (SELECT number FROM games WHERE id = $1)"#;
    statement!(update, game)
}

/// The entry, and what follows from it in the other tables.
fn entry_rows(tournament: Uuid, entry: &LogEntry) -> Vec<Statement> {
    let log = "INSERT INTO tournament_entries (tournament, seq, entry) VALUES ($1, $2, $3)";
    let mut rows = vec![statement!(log, tournament, entry.seq, json::canonical(entry))];
    let list = |player| members::listing(tournament, player);
    let co_organising = |player, is_so| members::co_organising(tournament, player, is_so);
    match entry.act {
        Act::Create { .. } => rows.push(list(entry.by)),
        Act::Enter { ref contestant, .. } => rows.extend(contestant.player().map(list)),
        Act::NewCard { player, .. } => rows.push(list(player)),
        Act::AddOrganiser { player } => rows.extend([list(player), co_organising(player, true)]),
        Act::RemoveOrganiser { player } => rows.push(co_organising(player, false)),
        Act::Edit { ref plan } => {
            let update = "UPDATE tournaments SET plan = $2 WHERE id = $1";
            rows.push(statement!(update, tournament, json::canonical(plan)));
        }
        Act::HandOver { player } => {
            let update = "UPDATE tournaments SET organiser = $2 WHERE id = $1";
            rows.push(statement!(update, tournament, player));
            rows.extend([co_organising(player, false), co_organising(entry.by, true)]);
        }
        Act::WriteOff { game } => rows.push(closing(game)),
        Act::Delete {} => {
            let deletions = [
                "DELETE FROM tournament_members WHERE tournament = $1",
                "DELETE FROM entry_codes WHERE tournament = $1",
                "DELETE FROM used_entry_codes WHERE tournament = $1",
                // It may name a member, and an erasure could no longer tell.
                "UPDATE reports SET note = NULL WHERE subject = $1",
            ];
            rows.extend(deletions.map(|sql| statement!(sql, tournament)));
        }
        _ => {}
    }
    rows
}

impl Attachments {
    /// New entries of a tournament's log. It is a conflict if another server has logged first.
    pub fn tournament_entries(mut self, tournament: Uuid, entries: &[LogEntry]) -> Self {
        let rows = entries.iter().flat_map(|entry| entry_rows(tournament, entry));
        // First, since the other attachments may fill in the rows that these add.
        self.write.statements.splice(..0, rows);
        self.write = self.write.exclusive();
        self
    }
}

impl Store {
    /// `due` is when the server may first have to act in it.
    pub async fn insert_tournament(
        &self,
        id: Uuid,
        invite: Hex<16>,
        first: &LogEntry,
        due: Option<Timestamp>,
        idempotency: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        let insert = "INSERT INTO tournaments (id, invite, due) VALUES ($1, $2, $3)";
        let mut statements = vec![statement!(insert, id, invite.0, due)];
        statements.extend(entry_rows(id, first));
        self.commit_idempotent(idempotency, id, statements).await
    }

    /// As they were stored, which is as JSON unless they have been altered.
    pub async fn tournament_entries(
        &self,
        id: Uuid,
        seqs: RangeInclusive<u32>,
    ) -> Result<Vec<String>, StoreError> {
        let query = "SELECT entry FROM tournament_entries \
                     WHERE tournament = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq";
        self.rows(statement!(query, id, *seqs.start(), *seqs.end()), |row| row.take()).await
    }

    pub async fn tournament_ids(&self) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT id FROM tournaments")).await
    }

    /// Those that the player organises, or that they or a program of theirs is entered in and has not
    /// refused, newest first. With each is whether they are one of its organisers.
    pub async fn tournaments_of(
        &self,
        player: Uuid,
    ) -> Result<Vec<(ListedTournament, bool)>, StoreError> {
        let query = "SELECT m.co_organises, entry, plan, organiser FROM \
                     (SELECT tournament, MAX(co_organises) AS co_organises FROM tournament_members \
                      WHERE player IN (SELECT $1 UNION SELECT player FROM programs WHERE owner = $1) AND listed <> 0 \
                      AND NOT EXISTS (SELECT 1 FROM invitations WHERE invitee = player AND subject = tournament AND refused <> 0) \
                      GROUP BY tournament) AS m \
                     JOIN tournaments t ON t.id = m.tournament JOIN tournament_entries e ON e.tournament = t.id AND seq = 0";
        let rows = self.rows(statement!(query, player), |row| {
            let co_organises = row.flag()?;
            Ok(listed(row)?.map(|it| {
                let organises = co_organises || it.organiser == player;
                (it, organises)
            }))
        });
        let mut tournaments: Vec<_> = rows.await?.into_iter().flatten().collect();
        tournaments.sort_by_key(|(it, _)| Reverse(it.created_at));
        Ok(tournaments)
    }

    /// In no order.
    pub async fn listed_tournaments(
        &self,
        ids: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<ListedTournament>, StoreError> {
        let query = "SELECT entry, plan, organiser FROM tournaments \
                     JOIN tournament_entries ON tournament = id AND seq = 0 WHERE id IN";
        Ok(self.rows_for(query, ids, "", listed).await?.into_iter().flatten().collect())
    }
}
