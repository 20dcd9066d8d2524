//! Tournaments' logs, and what is kept beside them.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::accounts::players::new_player;
use super::db::statement::{Statement, statement};
use super::games::write::new_games;
use super::{Idempotency, Player, Progress, Store, StoreError};
use crate::record::{Hex, Timestamp, json};
use crate::tournament::{Act, Format, LogEntry};

pub struct StoredTournament {
    /// Whoever has it may enter.
    pub invite: Hex<16>,
    pub log: Vec<LogEntry>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    pub id: Uuid,
    name: String,
    ruleset: String,
    format: Format,
    organiser: Uuid,
    created_at: Timestamp,
}

/// What is stored with some new entries, whole or not at all.
#[derive(Default)]
pub struct Consequences<'a> {
    pub games: &'a [Progress<'a>],
    /// Players who are made by entering, each with the code that signs them in once.
    pub players: &'a [(Player, String)],
    pub once: Option<Idempotency>,
}

fn logging(tournament: Uuid, entry: &LogEntry) -> impl Iterator<Item = Statement> {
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

impl Store {
    pub async fn insert_tournament(
        &self,
        id: Uuid,
        invite: Hex<16>,
        first: &LogEntry,
        once: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        let insert =
            statement!("INSERT INTO tournaments (id, invite) VALUES ($1, $2)", id, invite.0);
        self.commit_once(once, id, Vec::from_iter([insert].into_iter().chain(logging(id, first))))
            .await
    }

    /// `made` is what a repeat with the same key is told that it made.
    pub async fn append_to_tournament(
        &self,
        id: Uuid,
        entries: &[LogEntry],
        made: Uuid,
        with: Consequences<'_>,
    ) -> Result<Uuid, StoreError> {
        let mut write = new_games(with.games).alone();
        write.statements.extend(entries.iter().flat_map(|entry| logging(id, entry)));
        let now = entries.last().map_or(Timestamp(0), |entry| entry.at);
        for (player, code) in with.players {
            write.statements.extend([
                new_player(player.id, &player.name, now),
                statement!(
                    "INSERT INTO entry_codes (code, player, tournament) VALUES ($1, $2, $3)",
                    code.as_str(),
                    player.id,
                    id
                ),
            ]);
        }
        self.commit_once(with.once, made, write).await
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

    pub async fn is_tournament(&self, id: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!("SELECT 1 FROM tournaments WHERE id = $1", id)).await
    }

    /// Newest first.
    pub async fn tournaments_of(&self, player: Uuid) -> Result<Vec<TournamentSummary>, StoreError> {
        let query = "SELECT entry FROM tournament_members JOIN tournament_entries USING (tournament) WHERE player = $1 AND seq = 0";
        let mut firsts: Vec<LogEntry> =
            self.rows(statement!(query, player), |row| row.json()).await?;
        firsts.sort_by_key(|entry| std::cmp::Reverse(entry.at));
        let summary = |LogEntry { act, by: organiser, at: created_at, .. }| {
            let Act::Create { plan } = act else { return None };
            Some(TournamentSummary {
                id: plan.id,
                name: plan.name,
                ruleset: plan.ruleset,
                format: plan.format,
                organiser,
                created_at,
            })
        };
        Ok(firsts.into_iter().filter_map(summary).collect())
    }

    /// The organiser, and every entrant who is a person.
    pub async fn tournament_members(&self, id: Uuid) -> Result<Vec<Player>, StoreError> {
        let query = "SELECT id, name FROM tournament_members JOIN players ON id = player WHERE tournament = $1";
        self.rows(statement!(query, id), |row| row.player()).await
    }

    /// Those that have not been used.
    pub async fn entry_codes(&self, tournament: Uuid) -> Result<Vec<(Player, String)>, StoreError> {
        let query = "SELECT id, name, code FROM entry_codes JOIN players ON id = player WHERE tournament = $1 ORDER BY name, id";
        self.rows(statement!(query, tournament), |row| Ok((row.player()?, row.take()?))).await
    }

    /// Changes a code for a token. Of two who try at once, one finds that its token does not exist.
    pub async fn redeem_entry_code(&self, code: &str, token: [u8; 32]) -> Result<(), StoreError> {
        if !self.finds(statement!("SELECT 1 FROM entry_codes WHERE code = $1", code)).await? {
            return Ok(());
        }
        let statements = vec![
            statement!(
                "INSERT INTO tokens (hash, player) SELECT $2, player FROM entry_codes WHERE code = $1",
                code,
                token
            ),
            statement!("DELETE FROM entry_codes WHERE code = $1", code),
        ];
        self.writer.commit(statements).await
    }
}
