//! Tournaments' logs, and what is kept beside them.

mod entry_codes;

use fupan_record::tournament::{Act, LogEntry};
use fupan_record::{Hex, json};
use uuid::Uuid;

use super::db::statement::{Statement, statement};
use super::{Attachments, Idempotency, Store, StoreError, StoredPlayer};

pub struct StoredTournament {
    /// Whoever has it may enter.
    pub invite: Hex<16>,
    pub log: Vec<LogEntry>,
}

fn entry_rows(tournament: Uuid, entry: &LogEntry) -> impl Iterator<Item = Statement> {
    let member = match &entry.act {
        Act::Create { .. } => Some(entry.by),
        Act::Enter { contestant, .. } => contestant.player(),
        _ => None,
    };
    let log = "INSERT INTO tournament_entries (tournament, seq, entry) VALUES ($1, $2, $3)";
    let list = "INSERT INTO tournament_members (player, tournament) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    let listed = member.map(|player| statement!(list, player, tournament));
    [statement!(log, tournament, entry.seq, json::canonical(entry))].into_iter().chain(listed)
}

impl Attachments {
    /// New entries of a tournament's log. It is a conflict if another server has logged first.
    pub fn tournament_entries(mut self, tournament: Uuid, entries: &[LogEntry]) -> Self {
        self.write
            .statements
            .extend(entries.iter().flat_map(|entry| entry_rows(tournament, entry)));
        self.write = self.write.exclusive();
        self
    }
}

impl Store {
    pub async fn insert_tournament(
        &self,
        id: Uuid,
        invite: Hex<16>,
        first: &LogEntry,
        idempotency: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        let insert =
            statement!("INSERT INTO tournaments (id, invite) VALUES ($1, $2)", id, invite.0);
        self.commit_idempotent(
            idempotency,
            id,
            Vec::from_iter([insert].into_iter().chain(entry_rows(id, first))),
        )
        .await
    }

    pub async fn tournament(&self, id: Uuid) -> Result<Option<StoredTournament>, StoreError> {
        let invite = statement!("SELECT invite FROM tournaments WHERE id = $1", id);
        let Some(invite) = self.row(invite, |row| row.bytes()).await? else {
            return Ok(None);
        };
        let log = statement!(
            "SELECT entry FROM tournament_entries WHERE tournament = $1 ORDER BY seq",
            id
        );
        Ok(Some(StoredTournament { invite, log: self.rows(log, |row| row.json()).await? }))
    }

    pub async fn tournament_ids(&self) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!("SELECT id FROM tournaments")).await
    }

    /// The first entry of each tournament that the player organises, or is entered in and has not
    /// refused, newest first.
    pub async fn tournaments_of(&self, player: Uuid) -> Result<Vec<LogEntry>, StoreError> {
        let query = "SELECT entry FROM tournament_members JOIN tournament_entries USING (tournament) WHERE player = $1 AND seq = 0 \
                     AND NOT EXISTS (SELECT 1 FROM invitations WHERE invitee = $1 AND subject = tournament AND refused <> 0)";
        let mut firsts: Vec<LogEntry> =
            self.rows(statement!(query, player), |row| row.json()).await?;
        firsts.sort_by_key(|entry| std::cmp::Reverse(entry.at));
        Ok(firsts)
    }

    pub async fn first_entries(
        &self,
        tournaments: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<LogEntry>, StoreError> {
        let query = "SELECT entry FROM tournament_entries WHERE seq = 0 AND tournament IN";
        self.rows_for(query, tournaments, "", |row| row.json()).await
    }

    /// The organiser, and every entrant who is a person.
    pub async fn tournament_members(&self, id: Uuid) -> Result<Vec<StoredPlayer>, StoreError> {
        let query = "SELECT id, name FROM tournament_members JOIN players ON id = player WHERE tournament = $1";
        self.rows(statement!(query, id), |row| row.player()).await
    }
}
