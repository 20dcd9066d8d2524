//! Streaming the archive. A replay is made when the connection has room for it.

use std::sync::Arc;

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
        let key = Arc::new(self.service.signing_key().await?);
        let start = Some((self, key, games.into_iter(), ArchiveWriter::EMPTY, results, names));
        let rest = stream::try_unfold(start, async |state| {
            let Some((desk, key, mut games, mut writer, results, names)) = state else {
                return Ok(None);
            };

            let Some(game) = games.next() else {
                return Ok(Some((writer.seal(&desk.event, &results, names, &key), None)));
            };
            let (live, signer) = (desk.service.live(game, None).await?, key.clone());
            let export = move || {
                let replay = Replay::new(&live.fold, &live.roster.labels)?.signed_by(&signer);
                Some((format!("{}\n", json(&replay)), replay.signature()?))
            };
            let (line, signature) =
                desk.service.off_thread(export).await?.ok_or(Refusal::GameRunning)?;
            writer.add_replay(&signature);
            Ok(Some((line, Some((desk, key, games, writer, results, names)))))
        });
        Ok(opening.chain(rest))
    }
}
