//! Lists of games. They are read from the indexes, and fold nothing.

use fupan_engine::{Outcome, Seat, Seats};
use fupan_record::{ClockRule, Status, Timestamp, Visibility};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Games;
use crate::service::live::{NoticeKind, PlayerNotice};
use crate::service::{Page, Result, page_length};
use crate::store::{GameFilter, ListedGame};

const MOST_NOTICES: u32 = 1000;

/// A line in a list of games.
#[derive(Serialize, ToSchema)]
pub struct GameSummary {
    id: Uuid,
    ruleset: String,
    rules_version: u32,
    visibility: Visibility,
    practice: bool,
    imported: bool,
    /// One a seat; null for an open seat.
    names: Vec<Option<String>>,
    /// The seats that anybody with an invite, or in a public game anybody, can take.
    open_seats: Vec<Seat>,
    /// Those that you hold, or that are kept for you.
    my_seats: Vec<Seat>,
    my_turn: bool,
    status: Status,
    seq: u32,
    waiting_for: Vec<Seat>,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    clock: Option<ClockRule>,
    created_at: Timestamp,
    /// The time of the last entry.
    updated_at: Timestamp,
}

impl From<ListedGame> for GameSummary {
    fn from(game: ListedGame) -> Self {
        Self {
            id: game.id,
            ruleset: game.ruleset,
            rules_version: game.terms.rules_version,
            visibility: if game.public { Visibility::Public } else { Visibility::Private },
            practice: game.terms.practice,
            imported: game.imported,
            names: game.names,
            open_seats: game.open_seats,
            my_seats: game.own_seats.to_vec(),
            my_turn: !(game.own_seats & game.awaited).is_empty(),
            status: game.status,
            seq: game.seq,
            waiting_for: game.awaited.to_vec(),
            outcome: game.outcome,
            clock: game.terms.clock,
            created_at: game.terms.created_at,
            updated_at: game.updated_at,
        }
    }
}

impl Games {
    pub async fn list(
        &self,
        player: Uuid,
        filter: &GameFilter,
        limit: Option<u32>,
    ) -> Result<Page<GameSummary>> {
        let limit = page_length(limit)?;
        Ok(page_of(self.store.games_of(player, filter, limit + 1).await?, limit))
    }

    pub async fn list_open(
        &self,
        ruleset: Option<&str>,
        after: Option<Uuid>,
        limit: Option<u32>,
    ) -> Result<Page<GameSummary>> {
        let limit = page_length(limit)?;
        Ok(page_of(self.store.open_games(ruleset, after, limit + 1).await?, limit))
    }

    /// A notice for each game in which the player is to move, or has a seat to take.
    pub(super) async fn waiting_for(&self, player: Uuid) -> Result<Vec<PlayerNotice>> {
        let mut notices = Vec::new();
        let mut notify = |kind, game: &ListedGame, seats: Seats| {
            if !seats.is_empty() {
                notices.push(PlayerNotice {
                    kind,
                    game: game.id,
                    seq: game.seq,
                    seats: seats.to_vec(),
                });
            }
        };
        let my_turn = GameFilter {
            status: Some(Status::Playing),
            my_turn: Some(true),
            ..GameFilter::default()
        };
        for game in self.store.games_of(player, &my_turn, MOST_NOTICES).await? {
            notify(NoticeKind::YourTurn, &game, game.own_seats & game.awaited);
        }
        let not_begun = GameFilter { status: Some(Status::Waiting), ..GameFilter::default() };
        for game in self.store.games_of(player, &not_begun, MOST_NOTICES).await? {
            // A seat has no name until it is taken.
            let untaken = game.own_seats.filter(|seat| game.names.get(seat.index()) == Some(&None));
            notify(NoticeKind::Invited, &game, untaken);
        }
        Ok(notices)
    }
}

fn page_of(games: Vec<ListedGame>, limit: u32) -> Page<GameSummary> {
    Page::first(games.into_iter().map(GameSummary::from).collect(), limit, |game| {
        game.id.to_string()
    })
}
