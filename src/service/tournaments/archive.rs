//! Streaming the archive. Each replay is made only when the connection has room for it.

use std::sync::Arc;

use fupan_engine::{Ruleset, json};
use fupan_record::tournament::ArchiveWriter;
use fupan_record::{Refusal, Replay, SigningKey};
use futures_util::{Stream, StreamExt, stream};
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Code, Result};

#[derive(Default)]
pub(super) struct ArchivedGames {
    pub ids: Vec<Uuid>,
    /// In all of them.
    pub entries: usize,
    pub ruleset: Option<&'static dyn Ruleset>,
}

/// The part of an archive that has yet to be sent: some replays, and then the seal.
struct Remainder {
    reader: TournamentReader,
    games: std::vec::IntoIter<Uuid>,
    key: Arc<SigningKey>,
    writer: ArchiveWriter,
}

impl TournamentReader {
    pub async fn archive(self) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let games = self.archived_games().await?;
        self.archive_of(games.ids).await
    }

    pub(super) async fn archive_of(
        self,
        games: Vec<Uuid>,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let log: String = self.log.iter().map(|entry| format!("{}\n", json(entry))).collect();
        let opening = stream::iter([Ok(ArchiveWriter::cover(&self.state)), Ok(log)]);
        let key = Arc::new(self.tournaments.keys.current().await?);
        let remainder =
            Remainder { reader: self, games: games.into_iter(), key, writer: ArchiveWriter::EMPTY };
        let rest = stream::try_unfold(Some(remainder), async |remainder| match remainder {
            Some(remainder) => remainder.next_line().await.map(Some),
            None => Ok(None),
        });
        Ok(opening.chain(rest))
    }

    /// All but those written off. Damage is looked for first, since a download cannot say why it stopped.
    pub(super) async fn archived_games(&self) -> Result<ArchivedGames> {
        if !self.state.fixtures().iter().all(|it| self.is_over(it.game)) {
            return Err(Code::GameRunning
                .because("the archive holds every secret, so it waits until no game is going on"));
        }
        let mut games = ArchivedGames::default();
        for fixture in self.state.fixtures().iter().filter(|it| !self.state.is_written_off(it.game))
        {
            match self.tournaments.live.get(fixture.game, self.caller).await {
                Ok(game) => {
                    games.ids.push(fixture.game);
                    games.entries += game.fold.steps().len();
                    games.ruleset = Some(game.fold.ruleset());
                }
                Err(error) if error.is_damage() => {
                    return Err(error.code.because(format!(
                        "game {} at table {} of round {} is damaged; once an organiser has given its \
                         points by a correction, the archive leaves it out",
                        fixture.game, fixture.table, fixture.round
                    )));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(games)
    }
}

impl Remainder {
    /// A line, and what remains after it.
    async fn next_line(mut self) -> Result<(String, Option<Self>)> {
        let Some(id) = self.games.next() else {
            let reader = &self.reader;
            let seal = self.writer.seal(&reader.state, &reader.results, reader.names(), &self.key);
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
