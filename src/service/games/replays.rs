//! Replays and receipts: exporting, verifying and importing.

use std::sync::Arc;

use uuid::Uuid;

use crate::engine::hash::digest;
use crate::engine::{Language, Seats, Viewer};
use crate::record::{
    self, PublicKey, Receipt, Refusal, Replay, Report, SoundReplay, Verdict, Verifier,
};
use crate::service::{Code, Game, Result, Service, Visitor};
use crate::store::{Idempotency, Roster};

/// Roughly, to judge how much work a file will be.
const BYTES_AN_ENTRY: usize = 256;

impl Service {
    /// The signed replay file, or given a language, a transcript.
    pub async fn replay(
        self: &Arc<Self>,
        id: Uuid,
        visitor: &Visitor,
        transcript: Option<Language>,
    ) -> Result<String> {
        let (live, key) = (self.visit(id, visitor, None).await?, self.signing_key().await?);
        live.require_open_to(visitor.player, "the replay holds every secret, so it")?;
        let entries = live.fold.steps().len();
        let export = move || {
            let (fold, labels) = (&live.fold, &live.roster.labels);
            if let Some(language) = transcript {
                return Some(record::transcript(fold, labels, Viewer::All, language));
            }
            // Signing an import would lend this server's word to a game that it never saw.
            let replay = Replay::new(fold, labels)?;
            Some(match live.roster.imported {
                Some(signature) => replay.bearing(signature).to_file(),
                None => replay.signed_by(&key).to_file(),
            })
        };
        self.over_log(entries, export).await?.ok_or_else(|| Refusal::GameRunning.into())
    }

    pub async fn receipt(self: &Arc<Self>, id: Uuid, visitor: &Visitor) -> Result<Receipt> {
        let live = self.visit(id, visitor, None).await?;
        if live.roster.imported.is_some() {
            return Err(Code::Forbidden
                .because("this server gives no receipt for a game that it only imported"));
        }
        Ok(Receipt::new(&live.fold, &self.signing_key().await?))
    }

    pub async fn verify(&self, file: Vec<u8>, key: Option<PublicKey>) -> Result<Report> {
        Ok(self.examine(file, key).await?.0)
    }

    /// Importing the same file again gives the same game.
    pub async fn import(&self, player: Uuid, file: Vec<u8>) -> Result<Game> {
        let (report, sound) = self.examine(file, None).await?;
        let SoundReplay { fold, labels, signature } = sound.ok_or_else(|| {
            let code = if report.verdict == Verdict::Unsupported {
                Code::UnsupportedVersion
            } else {
                Code::UnsoundReplay
            };
            code.because(report.first_fault().unwrap_or_default())
        })?;
        let invites = vec![None; labels.names.len()];
        let roster = Roster {
            id: Uuid::new_v4(),
            owner: player,
            public: false,
            labels,
            invites,
            auto_pass: Seats::EMPTY,
            imported: Some(signature),
            host: None,
        };
        let hash = digest("import", &[&signature.value.0]);
        let id = self
            .insert_once(
                &roster,
                &fold,
                Some(Idempotency { player, key_hash: hash, request_hash: hash }),
            )
            .await?;
        self.game_for(self.live(id, Some(player)).await?, player)
    }

    async fn examine(
        &self,
        file: Vec<u8>,
        key: Option<PublicKey>,
    ) -> Result<(Report, Option<SoundReplay>)> {
        let mut verifier = Verifier::new();
        key.map(|key| verifier.trust(key));
        let examined =
            self.over_log(file.len() / BYTES_AN_ENTRY, move || verifier.examine(&file)).await?;
        examined.map_err(|unreadable| {
            Code::MalformedRequest.because(format!("the body is {unreadable}"))
        })
    }
}
