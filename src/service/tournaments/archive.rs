//! Streaming the archive. Each replay is made only when the connection has room for it.

use std::sync::Arc;

use fupan_engine::json;
use fupan_record::tournament::{ArchiveWriter, Results};
use fupan_record::{Refusal, Replay, SigningKey};
use futures_util::{Stream, StreamExt, stream};
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Code, Result};

/// The part of an archive that has yet to be sent: some replays, and then the seal.
struct Remainder {
    reader: TournamentReader,
    games: std::vec::IntoIter<Uuid>,
    results: Results,
    names: Vec<String>,
    key: Arc<SigningKey>,
    writer: ArchiveWriter,
}

impl TournamentReader {
    pub async fn archive(self) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let results = self.results().await?;
        let names = self.names().await?;
        let games = self.game_ids();
        if results.len() < games.len() {
            return Err(Code::GameRunning
                .because("the archive holds every secret, so it waits until no game is going on"));
        }
        let log: String = self.log.iter().map(|entry| format!("{}\n", json(entry))).collect();
        let opening = stream::iter([Ok(ArchiveWriter::cover(&self.state)), Ok(log)]);
        let key = Arc::new(self.tournaments.keys.current().await?);
        let remainder = Remainder {
            reader: self,
            games: games.into_iter(),
            results,
            names,
            key,
            writer: ArchiveWriter::EMPTY,
        };
        let rest = stream::try_unfold(Some(remainder), async |remainder| match remainder {
            Some(remainder) => remainder.next_line().await.map(Some),
            None => Ok(None),
        });
        Ok(opening.chain(rest))
    }
}

impl Remainder {
    /// A line, and what remains after it.
    async fn next_line(mut self) -> Result<(String, Option<Self>)> {
        let Some(id) = self.games.next() else {
            let seal = self.writer.seal(&self.reader.state, &self.results, self.names, &self.key);
            return Ok((seal, None));
        };
        let tournaments = &self.reader.tournaments;
        let game = tournaments.live.get(id, self.reader.caller).await?;
        let key = self.key.clone();
        let export = move || {
            let replay = Replay::new(&game.fold, &game.meta.labels)?.signed_by(&key);
            Some((format!("{}\n", json(&replay)), replay.signature()?))
        };
        let (line, signature) = tournaments
            .blocking
            .run_long(self.reader.caller, export)
            .await?
            .ok_or(Refusal::GameRunning)?;
        self.writer.add_replay(&signature);
        Ok((line, Some(self)))
    }
}
