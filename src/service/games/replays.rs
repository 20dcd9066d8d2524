//! Replays and receipts: exporting, verifying and importing.

use std::sync::Arc;

use fupan_engine::hash::digest;
use fupan_engine::{Language, Rulesets, Seats, Viewer};
use fupan_record::{
    FileFrame, PublicKey, Receipt, Refusal, Replay, Report, SigningKey, SoundReplay, Verdict,
    Verifier,
};
use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use uuid::Uuid;

use super::{Game, Games, Visitor};
use crate::html;
use crate::service::admin::Keys;
use crate::service::live::{LiveGame, LiveGames};
use crate::service::runtime::{BlockingPool, FairQueue};
use crate::service::{Code, Result};
use crate::store::{Attachments, GameMeta, Idempotency};

/// Roughly, to judge how much work a file will be.
const BYTES_AN_ENTRY: usize = 256;

/// A fraction of a millisecond's work, after which other requests get their turn.
const ENTRIES_A_PART: u32 = 64;

/// A file that is made as it is sent.
pub struct Export {
    /// How much of it is in memory already.
    pub bytes_held: usize,
    pub parts: BoxStream<'static, String>,
}

impl Export {
    fn of_text(text: String) -> Self {
        Self { bytes_held: text.len(), parts: stream::iter([text]).boxed() }
    }

    fn of_replay(game: Arc<LiveGame>, FileFrame { opening, closing }: FileFrame) -> Self {
        let bytes_held = opening.len() + closing.len();
        let firsts = (0..=game.fold.seq()).step_by(ENTRIES_A_PART as usize);
        let entries = stream::iter(firsts).then(move |first| {
            let lines = Replay::entry_lines(&game.fold, first..first + ENTRIES_A_PART);
            async {
                tokio::task::yield_now().await;
                lines
            }
        });
        let parts = stream::iter([opening]).chain(entries).chain(stream::iter([closing]));
        Self { bytes_held, parts: parts.boxed() }
    }
}

pub struct Replays {
    rulesets: Rulesets,
    /// Anybody may ask for this work, so it has threads of its own.
    blocking: BlockingPool,
    keys: Keys,
    live: Arc<LiveGames>,
    games: Arc<Games>,
}

impl Replays {
    pub(in crate::service) fn new(
        rulesets: &Rulesets,
        keys: &Keys,
        live: &Arc<LiveGames>,
        games: &Arc<Games>,
    ) -> Self {
        Self {
            rulesets: rulesets.clone(),
            blocking: BlockingPool::taking_turns_in(FairQueue::new()),
            keys: keys.clone(),
            live: live.clone(),
            games: games.clone(),
        }
    }

    /// The signed replay file, or given a language, a transcript.
    pub async fn export(
        &self,
        id: Uuid,
        visitor: &Visitor,
        transcript: Option<Language>,
    ) -> Result<Export> {
        let (game, key) = self.game_to_export(id, visitor).await?;
        let plies = game.size();
        let export = move || {
            if let Some(language) = transcript {
                let labels = &game.meta.labels;
                let text = fupan_record::transcript(&game.fold, labels, Viewer::All, language);
                return Ok(Export::of_text(text));
            }
            let frame = signed_replay(&game, &key)?.frame();
            Ok(Export::of_replay(game, frame))
        };
        self.blocking.run_sized(visitor.player, plies, export).await?
    }

    /// The same file in a page of its own.
    pub async fn page(&self, id: Uuid, visitor: &Visitor) -> Result<String> {
        let (game, key) = self.game_to_export(id, visitor).await?;
        let write = move || {
            let file = signed_replay(&game, &key)?.to_file();
            Ok(html::replay_page(file.as_bytes(), &game.fold, &game.meta.labels))
        };
        self.blocking.run_long(visitor.player, write).await?
    }

    async fn game_to_export(
        &self,
        id: Uuid,
        visitor: &Visitor,
    ) -> Result<(Arc<LiveGame>, SigningKey)> {
        let access = self.games.visit(id, visitor, None).await?;
        let key = self.keys.current().await?;
        access.require_secrets("the replay holds every secret, so it")?;
        Ok((access.game, key))
    }

    pub async fn receipt(&self, id: Uuid, visitor: &Visitor) -> Result<Receipt> {
        let game = self.games.visit(id, visitor, None).await?.game;
        if game.meta.imported.is_some() {
            return Err(Code::Forbidden
                .because("this server gives no receipt for a game that it only imported"));
        }
        Ok(Receipt::new(&game.fold, &self.keys.current().await?))
    }

    pub async fn verify(
        &self,
        player: Option<Uuid>,
        file: Vec<u8>,
        key: Option<PublicKey>,
    ) -> Result<Report> {
        let (report, _) = self.examine(player, file, key).await?;
        Ok(report)
    }

    /// Importing the same file again gives the same game.
    pub async fn import(&self, player: Uuid, file: Vec<u8>) -> Result<Game> {
        let (report, sound) = self.examine(Some(player), file, None).await?;
        let Some(SoundReplay { fold, labels, signature }) = sound else {
            let code = if report.verdict == Verdict::Unsupported {
                Code::UnsupportedVersion
            } else {
                Code::UnsoundReplay
            };
            return Err(code.because(report.first_fault().unwrap_or_default()));
        };
        let id = Uuid::new_v4();
        let meta = GameMeta {
            id,
            owner: player,
            public: false,
            invites: vec![None; labels.names.len()],
            labels,
            auto_pass: Seats::EMPTY,
            imported: Some(signature),
            host: None,
            rematch_of: None,
        };
        let hash = digest("import", &[&signature.value.0]);
        let per_file = Idempotency { player, key_hash: hash, request_hash: hash };
        let inserted = self
            .live
            .import(meta, fold, Attachments::default().idempotent(Some(per_file), id))
            .await?;
        self.games.latest(inserted.id_or(id), player).await
    }

    async fn examine(
        &self,
        player: Option<Uuid>,
        file: Vec<u8>,
        key: Option<PublicKey>,
    ) -> Result<(Report, Option<SoundReplay>)> {
        let mut verifier = Verifier::new(self.rulesets.clone());
        if let Some(key) = key {
            verifier.trust(key);
        }
        let examined = self
            .blocking
            .run_sized(player, file.len() / BYTES_AN_ENTRY, move || verifier.examine(&file))
            .await?;
        examined.map_err(|unreadable| {
            Code::MalformedRequest.because(format!("the body is {unreadable}"))
        })
    }
}

fn signed_replay<'a>(game: &'a LiveGame, key: &SigningKey) -> Result<Replay<'a>> {
    let replay = Replay::new(&game.fold, &game.meta.labels).ok_or(Refusal::GameRunning)?;
    Ok(match game.meta.imported {
        // This server's signature would vouch for a game that it never saw.
        Some(signature) => replay.bearing(signature),
        None => replay.signed_by(key),
    })
}
