//! Erasing players. Each keeps a row with a stand-in name, since games and tournaments refer to it.

use uuid::Uuid;

use super::players::{REVISE_TOURNAMENTS, sign_out};
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

/// Analyses lose their sentences, which name the players, but keep their figures.
pub(in crate::store) const FORGET_SENTENCES: &str =
    "UPDATE analyses SET body = '' WHERE game IN (SELECT game FROM members WHERE player = $1)";

/// Each takes the player's id.
const DELETIONS: &[&str] = &[
    FORGET_SENTENCES,
    "DELETE FROM blocks WHERE blocker = $1 OR person = $1",
    "DELETE FROM roles WHERE player = $1",
    // Open reports about a banned player stay, so this comes before the ban goes.
    "DELETE FROM reports WHERE reporter = $1 OR (subject = $1 \
     AND (upheld IS NOT NULL OR NOT EXISTS (SELECT 1 FROM bans WHERE player = $1)))",
    "DELETE FROM bans WHERE player = $1",
    "UPDATE reports SET note = NULL WHERE subject = $1 OR subject IN \
     (SELECT id FROM members JOIN games ON number = game WHERE player = $1 \
      UNION ALL SELECT tournament FROM tournament_members WHERE player = $1)",
    "DELETE FROM viewing_links WHERE maker = $1 AND game IN (SELECT game FROM members WHERE player = $1)",
    "UPDATE tournament_members SET number = NULL, club = NULL WHERE player = $1",
    REVISE_TOURNAMENTS,
    "DELETE FROM entry_codes WHERE player = $1",
    "DELETE FROM comments WHERE pupil = $1",
    "DELETE FROM comments WHERE pupil IN (SELECT pupil FROM comments WHERE author = $1) \
     AND (author = $1 OR reply_to IN (SELECT id FROM comments WHERE author = $1))",
    "DELETE FROM puzzle_attempts WHERE pupil = $1",
    "DELETE FROM puzzle_attempts WHERE puzzle IN (SELECT id FROM puzzles WHERE pupil = $1)",
    "DELETE FROM puzzles WHERE pupil = $1",
    "DELETE FROM placements WHERE pupil = $1",
    "DELETE FROM searches WHERE player = $1",
    "DELETE FROM waiting_creators WHERE player = $1",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM programs WHERE player = $1",
    "DELETE FROM pupils WHERE player = $1",
    "UPDATE classes SET left_by = NULL WHERE left_by = $1",
    "DELETE FROM accounts WHERE player = $1",
    "DELETE FROM identities WHERE player = $1",
    "DELETE FROM idempotency_keys WHERE player = $1",
    "INSERT INTO erased_players (player) VALUES ($1) ON CONFLICT DO NOTHING",
];

pub(in crate::store) fn is_not_erased(player: Uuid) -> Statement {
    statement!("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM erased_players WHERE player = $1)", player)
}

impl Store {
    /// For a game that cannot be loaded, and so cannot be written in the usual way. If the player made it,
    /// its bots are given letters.
    pub async fn rename_seats(
        &self,
        game: Uuid,
        player: Uuid,
        name: &str,
    ) -> Result<(), StoreError> {
        // Another server may still hold the game as it was before the damage.
        let amend = "UPDATE progress SET version = version + 1, amended = version + 1 \
                     WHERE game = (SELECT number FROM games WHERE id = $1)";
        let rename = "UPDATE seats SET name = $3 \
                      WHERE game = (SELECT number FROM games WHERE id = $1) AND name IS NOT NULL \
                      AND EXISTS (SELECT 1 FROM members m WHERE m.player = $2 AND m.game = seats.game \
                                  AND ((m.seats >> CAST(seat AS INTEGER)) & 1) = 1)";
        let letter_bots = "UPDATE seats SET name = 'Bot ' || substr('ABCDEFGHIJKLMNOPQRSTUVWXYZ', CAST(seat AS INTEGER) + 1, 1) \
                           WHERE game = (SELECT number FROM games WHERE id = $1 AND owner = $2 AND host IS NULL) \
                           AND name IS NOT NULL AND NOT EXISTS (SELECT 1 FROM members m WHERE m.game = seats.game \
                                                                AND ((m.seats >> CAST(seat AS INTEGER)) & 1) = 1)";
        let statements = vec![
            statement!(amend, game),
            statement!(rename, game, player, name),
            statement!(letter_bots, game, player),
        ];
        self.writer.commit(statements).await
    }

    /// Each player comes with how many of the games that seat them have lost their name. It is a conflict
    /// if they are seated in more, or still have a program or a class to teach.
    pub async fn erase_players(
        &self,
        players: &[(Uuid, usize)],
        stand_in_name: &str,
    ) -> Result<(), StoreError> {
        let rename = "UPDATE players SET name = $2 WHERE id = $1";
        let has_no_more = "SELECT 1 WHERE (SELECT COUNT(*) FROM members WHERE player = $1 AND seats <> 0) = $2 \
                           AND NOT EXISTS (SELECT 1 FROM programs WHERE owner = $1) \
                           AND NOT EXISTS (SELECT 1 FROM teachers WHERE player = $1)";
        let mut write = Write::default().erasing();
        write.statements.extend(self.keeping_bans_of(players.iter().map(|it| it.0)).await?);
        for &(player, games) in players {
            write.statements.extend(DELETIONS.iter().map(|&sql| statement!(sql, player)));
            write.statements.push(statement!(rename, player, stand_in_name));
            write.statements.extend(sign_out(player, None));
            write = write.only_if([statement!(has_no_more, player, games as i64)]);
        }
        self.writer.commit(write).await
    }
}
