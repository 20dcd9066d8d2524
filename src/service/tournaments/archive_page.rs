//! The archive as one HTML page. Like the archive, it is made only as fast as it is read.

use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt, TryStreamExt};
use uuid::Uuid;

use super::TournamentReader;
use crate::html::{self, Packer, Pictures};
use crate::service::{Code, Result};

type Parts = BoxStream<'static, Result<String>>;

impl TournamentReader {
    pub async fn archive_page(self) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let games = self.archived_games().await?;
        if games.entries > html::MOST_ENTRIES {
            return Err(Code::LimitReached.because(html::too_many_entries()));
        }
        let ruleset = games.ruleset;
        let opening = self.off_thread(move || html::opening(ruleset)).await?;
        let lines = self.clone().archive_of(games.ids.clone()).await?.boxed();
        let parts = stream::iter([Ok(opening)]).chain(self.clone().packed(lines));
        Ok(parts.chain(self.pictures_of(games.ids)).chain(stream::iter([Ok(html::CLOSING.into())])))
    }

    fn packed(self, lines: Parts) -> Parts {
        let start = Some((self, lines, Packer::for_the_file()));
        let next = |state: Option<(Self, Parts, Packer)>| async move {
            let Some((reader, mut lines, mut packer)) = state else { return Result::Ok(None) };
            let Some(line) = lines.try_next().await? else {
                return Ok(Some((packer.finish_with(b""), None)));
            };
            let pack = move || (packer.add(line.as_bytes()), packer);
            let (part, packer) = reader.off_thread(pack).await?;
            Ok(Some((part, Some((reader, lines, packer)))))
        };
        stream::try_unfold(start, next).boxed()
    }

    fn pictures_of(self, games: Vec<Uuid>) -> Parts {
        let start = (self, games.into_iter(), Pictures::new());
        let next = |(reader, mut games, mut pictures): (
            Self,
            std::vec::IntoIter<Uuid>,
            Pictures,
        )| async move {
            let Some(id) = games.next() else { return Result::Ok(None) };
            let game = reader.tournaments.live.get(id, reader.caller).await?;
            let draw = move || (pictures.draw(&game.fold, &game.meta.labels), pictures);
            let (part, pictures) = reader.off_thread(draw).await?;
            Ok(Some((part, (reader, games, pictures))))
        };
        stream::try_unfold(start, next).boxed()
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.tournaments.blocking.run_long(self.caller, work).await
    }
}
