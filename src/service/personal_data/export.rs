//! Exporting one's own data. Each part is read as its own route would give it to the player, so the
//! file holds no secret that they could not have had there.

use std::sync::Arc;

use fupan_engine::json;
use fupan_record::Timestamp;
use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt, TryStreamExt};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::PersonalData;
use crate::service::accounts::{Device, Identity, Player, Profile};
use crate::service::classes::ExportedClass;
use crate::service::games::{GameSummary, Visitor};
use crate::service::moderation::{Block, OwnReport};
use crate::service::programs::Program;
use crate::service::queue::QueueTerms;
use crate::service::ratings::Rating;
use crate::service::tournaments::TournamentSummary;
use crate::service::{Code, Result};
use crate::store::{EntrantDetails, GameFilter};

#[derive(Serialize, ToSchema)]
pub struct ExportedAccount {
    player: Profile,
    #[schema(required)]
    signed_up_at: Option<Timestamp>,
    devices: Vec<Device>,
    identities: Vec<Identity>,
    programs: Vec<Program>,
    classes: Vec<ExportedClass>,
    tournaments: Vec<TournamentSummary>,
    entrant_details: Vec<ExportedEntrantDetails>,
    blocks: Vec<Block>,
    /// Those that you made.
    reports: Vec<OwnReport>,
    ratings: Vec<Rating>,
    /// What you last asked the queue for, if that was lately.
    #[schema(required)]
    search: Option<QueueTerms>,
}

/// What an organiser has noted of you.
#[derive(Serialize, ToSchema)]
struct ExportedEntrantDetails {
    tournament: Uuid,
    #[schema(required)]
    number: Option<String>,
    #[schema(required)]
    club: Option<String>,
}

impl PersonalData {
    /// One JSON document, whose games are read as it is sent.
    pub async fn export(
        self: &Arc<Self>,
        player: &Arc<Player>,
        token: &str,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let account = self.account(player, token).await?;
        let opening = format!("{{\"account\": {},\n\"games\": [", json(&account));
        let data = self.clone();
        let player = player.id;
        let games = self.list_games(player, false).chain(self.list_games(player, true));
        let games = games.enumerate().then(move |(place, summary)| {
            let data = data.clone();
            async move { data.game(player, summary?, place == 0).await }
        });
        let closing = "\n]}\n".to_owned();
        Ok(stream::iter([Ok(opening)])
            .chain(games.try_flatten())
            .chain(stream::iter([Ok(closing)])))
    }

    async fn account(&self, player: &Arc<Player>, token: &str) -> Result<ExportedAccount> {
        let details = self.store.entrant_details_of(player.id).await?;
        let search = self.store.search_of(player.id).await?;
        let shown = |(tournament, EntrantDetails { number, club })| ExportedEntrantDetails {
            tournament,
            number,
            club,
        };
        Ok(ExportedAccount {
            player: self.accounts.profile(player).await?,
            signed_up_at: self.store.signed_up_at(player.id).await?,
            devices: self.accounts.devices(player.id, token).await?.items,
            identities: self.accounts.identities(player.id).await?.items,
            programs: self.programs.list(player.id).await?.items,
            classes: self.classes.export(player).await?,
            tournaments: self.tournaments.list(player.id).await?.items,
            entrant_details: details.into_iter().map(shown).collect(),
            blocks: self.moderation.blocks(player.id).await?.items,
            reports: self.moderation.reports_by(player.id).await?,
            ratings: Rating::all_of(&self.store, player.id).await?,
            search: search.map(|it| QueueTerms::read(&it.terms)).transpose()?,
        })
    }

    fn list_games(
        &self,
        player: Uuid,
        imported: bool,
    ) -> impl Stream<Item = Result<GameSummary>> + use<> {
        let games = self.games.clone();
        let starting_after = move |after| GameFilter { imported, after, ..GameFilter::default() };
        let pages = stream::try_unfold(Some(starting_after(None)), move |filter| {
            let games = games.clone();
            async move {
                let Some(filter) = filter else { return Result::<_>::Ok(None) };
                let page = games.list(player, &filter, None).await?;
                let last = page.next.and(page.items.last());
                let next = last.map(|game| starting_after(Some(game.id)));
                Ok(Some((stream::iter(page.items).map(Result::<GameSummary>::Ok), next)))
            }
        });
        pages.try_flatten()
    }

    async fn game(
        &self,
        player: Uuid,
        summary: GameSummary,
        is_first: bool,
    ) -> Result<BoxStream<'static, Result<String>>> {
        let separator = if is_first { "" } else { "," };
        let opening = format!("{separator}\n{{\"summary\": {}", json(&summary));
        let visitor = Visitor { player: Some(player), ..Visitor::default() };
        let replay = match self.replays.export(summary.id, &visitor, None).await {
            Ok(replay) => stream::iter([", \"replay\": ".to_owned()]).chain(replay.parts).boxed(),
            Err(error)
                if matches!(error.code, Code::GameRunning | Code::Embargoed)
                    || error.means_damage() =>
            {
                stream::empty().boxed()
            }
            Err(error) => return Err(error),
        };
        let parts = stream::iter([opening]).chain(replay).chain(stream::iter(["}".to_owned()]));
        Ok(parts.map(Ok).boxed())
    }
}
