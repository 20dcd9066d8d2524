//! Analyses, and the claims that keep two servers from making the same one. An analysis can always be
//! made again, so any may be deleted.

use fupan_engine::json;
use fupan_record::Timestamp;
use fupan_record::bots::Analysis;
use uuid::Uuid;

use super::mistakes;
use crate::store::db::statement::statement;
use crate::store::{GameNumber, Revision, Store, StoreError};

/// An analysis that was asked for, and that no server is making.
pub struct LapsedClaim {
    pub number: GameNumber,
    pub id: Uuid,
    pub asker: Uuid,
    pub asker_is_a_class: bool,
}

impl Store {
    pub async fn analysis(&self, game: GameNumber) -> Result<Option<String>, StoreError> {
        let query = statement!(
            "SELECT body FROM analyses WHERE game = $1 AND method = $2 AND body <> ''",
            game,
            Analysis::METHOD
        );
        self.row(query, |row| row.take()).await
    }

    /// Whether all that `save_analysis` stores is there, and by the present method.
    pub async fn is_analysed(&self, game: GameNumber) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM analyses JOIN mistakes USING (game, method) \
                     WHERE game = $1 AND method = $2 AND quick = 0 AND list IS NOT NULL AND body <> ''";
        self.finds(statement!(query, game, Analysis::METHOD)).await
    }

    /// It names the players, so all but its list of mistakes is dropped if the game has been amended
    /// since `revision`.
    pub async fn save_analysis(
        &self,
        game: GameNumber,
        revision: Revision,
        analysis: &Analysis,
    ) -> Result<(), StoreError> {
        let save = statement!(
            "INSERT INTO analyses (game, method, summaries, body) SELECT $1, $2, $3, $4 \
             WHERE NOT EXISTS (SELECT 1 FROM progress WHERE game = $1 AND amended > $5) ON CONFLICT (game) \
             DO UPDATE SET method = excluded.method, summaries = excluded.summaries, body = excluded.body",
            game,
            Analysis::METHOD,
            json(&analysis.summaries()).get(),
            json(analysis).get(),
            revision.amended,
        );
        let list = mistakes::saving(game, false, Some(analysis.mistakes()));
        self.writer.commit(vec![save, list]).await
    }

    /// How far another server has got with a game's analysis, in percent, if one is making it.
    pub async fn analysis_elsewhere(
        &self,
        game: GameNumber,
        now: Timestamp,
    ) -> Result<Option<u32>, StoreError> {
        let query = "SELECT percent FROM analysis_claims WHERE game = $1 AND server <> $2 AND held_until >= $3";
        self.row(statement!(query, game, self.server, now), |row| row.count()).await
    }

    /// Notes that a game is to be analysed, as a claim that has lapsed, which any server will take over.
    /// Returns false, and notes nothing, if it has been analysed already.
    pub async fn request_analysis(
        &self,
        game: GameNumber,
        asker: Uuid,
    ) -> Result<bool, StoreError> {
        if self.is_analysed(game).await? {
            return Ok(false);
        }
        let request = "INSERT INTO analysis_claims (game, asker, server, held_until, percent) \
                       VALUES ($1, $2, $3, 0, 0) ON CONFLICT DO NOTHING";
        self.writer.commit(vec![statement!(request, game, asker, self.server)]).await?;
        Ok(true)
    }

    /// Whether this server now holds the claim.
    pub async fn claim_analysis(
        &self,
        game: GameNumber,
        asker: Uuid,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<bool, StoreError> {
        let claim = statement!(
            "INSERT INTO analysis_claims (game, asker, server, held_until, percent) VALUES ($1, $2, $3, $4, 0) \
             ON CONFLICT (game) DO UPDATE SET server = $3, held_until = $4 WHERE analysis_claims.held_until < $5",
            game,
            asker,
            self.server,
            until,
            now
        );
        self.writer.commit(vec![claim]).await?;
        Ok(self.analysis_elsewhere(game, now).await?.is_none())
    }

    /// Renews this server's claims on `games`, each with its percentage done.
    pub async fn renew_claims(
        &self,
        games: &[(GameNumber, u32)],
        until: Timestamp,
    ) -> Result<(), StoreError> {
        let renew = "UPDATE analysis_claims SET held_until = $3, percent = $4 WHERE game = $1 AND server = $2";
        let renewals = games
            .iter()
            .map(|&(game, percent)| statement!(renew, game, self.server, until, percent));
        self.writer.commit(Vec::from_iter(renewals)).await
    }

    pub async fn release_claim(&self, game: Uuid) -> Result<(), StoreError> {
        let release =
            "DELETE FROM analysis_claims WHERE game = (SELECT number FROM games WHERE id = $1)";
        self.writer.commit(vec![statement!(release, game)]).await
    }

    pub async fn lapsed_claims(&self, now: Timestamp) -> Result<Vec<LapsedClaim>, StoreError> {
        let query = "SELECT number, id, asker, (SELECT COUNT(*) FROM classes c WHERE c.id = asker) \
                     FROM analysis_claims JOIN games ON number = game WHERE held_until < $1";
        self.rows(statement!(query, now), |row| {
            Ok(LapsedClaim {
                number: GameNumber(row.take()?),
                id: row.id()?,
                asker: row.id()?,
                asker_is_a_class: row.flag()?,
            })
        })
        .await
    }
}
