//! Streaming the archive. A replay is made when the connection has room for it.

use futures_util::{Stream, StreamExt, stream};

use super::Desk;
use crate::engine::json;
use crate::record::{Refusal, Replay};
use crate::service::{Code, Result};
use crate::tournament::ArchiveWriter;

impl Desk {
    pub async fn archive(self) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let (results, names, games) = (self.results().await?, self.names().await?, self.games());
        if results.len() < games.len() {
            return Err(Code::GameRunning
                .because("the archive holds every secret, so it waits until no game is going on"));
        }
        let log: String = self.log.iter().map(|entry| format!("{}\n", json(entry))).collect();
        let opening = stream::iter([Ok(ArchiveWriter::cover(&self.event)), Ok(log)]);
        let start = Some((self, games.into_iter(), ArchiveWriter::EMPTY, results, names));
        let rest = stream::try_unfold(start, async |state| {
            let Some((desk, mut games, mut writer, results, names)) = state else {
                return Ok(None);
            };
            let key = desk.service.signing_key.clone();
            let Some(game) = games.next() else {
                return Ok(Some((writer.seal(&desk.event, &results, names, &key), None)));
            };
            let live = desk.service.live(game, None).await?;
            let export = move || {
                let replay = Replay::new(&live.fold, &live.roster.labels)?.signed_by(&key);
                Some((format!("{}\n", json(&replay)), replay.signature()?))
            };
            let (line, signature) =
                desk.service.off_thread(export).await?.ok_or(Refusal::GameRunning)?;
            writer.add_replay(&signature);
            Ok(Some((line, Some((desk, games, writer, results, names)))))
        });
        Ok(opening.chain(rest))
    }
}
