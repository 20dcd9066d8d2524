//! Lists of games. They are read from the indexes, and fold nothing.

use std::collections::HashMap;

use fupan_engine::{Outcome, Seat, Seats};
use fupan_record::{AnyOptions, ClockRule, EmbargoedState, Status, Timestamp, Visibility};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Games;
use crate::service::live::{NoticeKind, PlayerNotice};
use crate::service::{Page, Result, page_length};
use crate::store::{FeedPosition, GameFilter, HostKind, ListedGame};

const MOST_NOTICES: u32 = 1000;

/// A line in a list of games.
#[derive(Serialize, ToSchema)]
pub struct GameSummary {
    pub id: Uuid,
    ruleset: String,
    rules_version: u32,
    visibility: Visibility,
    practice: bool,
    rated: bool,
    /// Joining it takes a key, and each act a `proof`.
    signed: bool,
    /// With defaults filled in, and never a `setup`.
    #[schema(value_type = AnyOptions)]
    options: Value,
    /// The names of those that are not the default for this many seats.
    changed_options: Vec<String>,
    imported: bool,
    /// One a seat; null for an open seat.
    names: Vec<Option<String>>,
    /// The seats that win or lose together. Empty unless everybody knows that from the start.
    teams: Vec<Vec<Seat>>,
    /// The seats that anybody with an invite, or in a public game anybody, can take.
    open_seats: Vec<Seat>,
    /// Those that you hold, or that are kept for you.
    my_seats: Vec<Seat>,
    my_turn: bool,
    status: Status,
    seq: u32,
    waiting_for: Vec<Seat>,
    /// The seats that have yet to join, or to answer a request for a takeback or a draw.
    asked: Vec<Seat>,
    /// The seats that have resigned or been knocked out of a game that went on without them.
    out_of_play: Vec<Seat>,
    paused: bool,
    /// Whether others are playing the same deal. If so, this is the game as far as you played it.
    embargoed: bool,
    #[schema(required)]
    rematch_of: Option<Uuid>,
    #[schema(required)]
    class: Option<Uuid>,
    #[schema(required)]
    tournament: Option<Uuid>,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    clock: Option<ClockRule>,
    created_at: Timestamp,
    /// The time of the last entry.
    updated_at: Timestamp,
}

impl GameSummary {
    fn new(game: ListedGame, default_options: &Value, teams: Vec<Seats>) -> Self {
        let changed_options = changed_options(&game.terms.options, default_options);
        let hosted_by = |kind| game.host.as_ref().filter(|it| it.kind == kind).map(|it| it.id);
        Self {
            class: hosted_by(HostKind::Class),
            tournament: hosted_by(HostKind::Tournament),
            rematch_of: game.rematch_of.filter(|_| !game.own_seats.is_empty()),
            id: game.id,
            ruleset: game.ruleset,
            rules_version: game.terms.rules_version,
            visibility: if game.public { Visibility::Public } else { Visibility::Private },
            practice: game.terms.practice,
            rated: game.terms.rated,
            signed: game.terms.signed,
            options: game.terms.options,
            changed_options,
            imported: game.imported,
            names: game.names,
            teams: teams.into_iter().map(Seats::to_vec).collect(),
            open_seats: game.open_seats,
            my_seats: game.own_seats.to_vec(),
            my_turn: !(game.own_seats & game.awaited).is_empty(),
            status: game.status,
            seq: game.seq,
            waiting_for: game.awaited.to_vec(),
            asked: game.asked.to_vec(),
            out_of_play: game.out_of_play.to_vec(),
            paused: game.paused,
            embargoed: game.embargoed,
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
        self.note_sighting(player);
        let mut games = self.store.games_of(player, filter, limit + 1).await?;
        let embargoed = games.iter().filter(|game| game.embargoed).map(|game| game.id).collect();
        let mut states = self.live.states_under_embargo(embargoed).await?;
        for game in &mut games {
            if let Some(told) = states.remove(&game.id) {
                show_instead(game, told);
            }
        }
        let mut page = self.page_of(games, limit);
        page.items.retain(|game| {
            filter.status.is_none_or(|status| status == game.status)
                && (!filter.only_unfinished || game.outcome.is_none())
        });
        Ok(page)
    }

    pub async fn list_open(
        &self,
        caller: Option<Uuid>,
        ruleset: Option<&str>,
        after: Option<Uuid>,
        limit: Option<u32>,
    ) -> Result<Page<GameSummary>> {
        let limit = page_length(limit)?;
        let games =
            self.store.open_games(caller, ruleset, after, limit + 1, self.clock.now()).await?;
        Ok(self.page_of(games, limit))
    }

    fn page_of(&self, games: Vec<ListedGame>, limit: u32) -> Page<GameSummary> {
        let mut defaults = HashMap::new();
        let summaries = games.into_iter().map(|game| {
            let kind = (game.ruleset.clone(), game.terms.rules_version, game.names.len());
            let default_options =
                defaults.entry(kind).or_insert_with(|| self.default_options(&game));
            let ruleset = self.rulesets.find(&game.ruleset, game.terms.rules_version);
            let teams = ruleset.map(|it| it.teams(&game.terms.options)).unwrap_or_default();
            GameSummary::new(game, default_options, teams)
        });
        Page::first(summaries.collect(), limit, |game| game.id.to_string())
    }

    /// Null if this program lacks the game's rules.
    fn default_options(&self, game: &ListedGame) -> Value {
        let ruleset = self.rulesets.find(&game.ruleset, game.terms.rules_version);
        ruleset.and_then(|it| it.resolve(&json!({}), game.names.len()).ok()).unwrap_or_default()
    }

    /// A notice for each game in which the player is to move, or has a seat to take, for each round
    /// whose first game they have yet to join, and for the game that the queue has found them.
    pub(super) async fn waiting_for(&self, player: Uuid) -> Result<Vec<PlayerNotice>> {
        let mut notices = Vec::new();
        let mut notify = |kind, game: &ListedGame, seats: Seats| {
            if !seats.is_empty() {
                notices.push(PlayerNotice {
                    kind,
                    game: game.id,
                    seq: game.seq,
                    seats: seats.to_vec(),
                    tournament: tournament_of(game),
                    round: None,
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
        let not_begun = self.store.games_of(player, &not_begun, MOST_NOTICES).await?;
        let (tables, others): (Vec<_>, Vec<_>) =
            not_begun.into_iter().partition(|game| tournament_of(game).is_some());
        let ids: Vec<_> = tables.iter().map(|game| game.id).collect();
        // Oldest first, which is the order in which a pairing's games are meant to be played.
        for (game, hosted) in tables.iter().zip(self.live.snapshots(&ids).await?).rev() {
            let unjoined = hosted.map_or(Seats::EMPTY, |it| it.snapshot.waiting_for());
            notify(NoticeKind::Invited, game, game.own_seats & unjoined);
        }
        for game in others {
            // A seat has no name until it is taken.
            let untaken = game.own_seats.filter(|seat| game.names.get(seat.index()) == Some(&None));
            notify(NoticeKind::Invited, &game, untaken);
        }
        let rounds = self.store.rounds_opened_by(&ids).await?;
        let round_opened_by = |invitation: &PlayerNotice| {
            let round = Some(*rounds.get(&invitation.game)?);
            Some(PlayerNotice {
                kind: NoticeKind::RoundStarted,
                seq: 0,
                round,
                ..invitation.clone()
            })
        };
        let invitations = notices.iter().filter(|it| it.kind == NoticeKind::Invited);
        let started: Vec<_> = invitations.filter_map(round_opened_by).collect();
        notices.extend(started);
        let found = self.store.match_of(player).await?;
        notices.extend(found.map(|(game, seats)| PlayerNotice {
            kind: NoticeKind::Matched,
            game,
            seq: 0,
            seats: seats.to_vec(),
            tournament: None,
            round: None,
        }));
        Ok(notices)
    }

    pub(super) async fn end_of_feed(&self) -> Result<FeedPosition> {
        Ok(self.store.end_of_feed().await?)
    }

    /// A notice for each of the player's games that has ended since `cursor`, which is moved on.
    pub(super) async fn ended_for(
        &self,
        player: Uuid,
        cursor: &mut FeedPosition,
    ) -> Result<Vec<PlayerNotice>> {
        let end = self.end_of_feed().await?;
        if end == *cursor {
            return Ok(Vec::new());
        }
        let mut endings = self.store.endings_of(player, *cursor, end, MOST_NOTICES).await?;
        let dealt = endings.iter().filter(|it| it.shares_a_deal).map(|it| it.game).collect();
        let told = self.live.states_under_embargo(dealt).await?;
        // When bots ended a game by themselves is a secret of its deal.
        endings.retain(|it| told.get(&it.game).is_none_or(|state| state.outcome.is_some()));
        *cursor = end;
        let notices = endings.into_iter().map(|ending| PlayerNotice {
            kind: NoticeKind::GameOver,
            game: ending.game,
            seq: ending.seq,
            seats: ending.seats.to_vec(),
            tournament: ending.tournament,
            round: None,
        });
        Ok(notices.collect())
    }
}

fn tournament_of(game: &ListedGame) -> Option<Uuid> {
    game.host.as_ref().filter(|host| host.kind == HostKind::Tournament).map(|host| host.id)
}

fn show_instead(game: &mut ListedGame, told: EmbargoedState) {
    game.status = told.status;
    game.seq = told.seq;
    game.updated_at = told.at;
    game.awaited = Seats::from_iter(told.waiting_for);
    game.out_of_play = Seats::from_iter(told.out_of_play);
    game.outcome = told.outcome;
    game.paused = false;
}

fn changed_options(options: &Value, defaults: &Value) -> Vec<String> {
    let all = options.as_object().into_iter().flatten();
    all.filter(|&(name, value)| *value != defaults[name]).map(|(name, _)| name.clone()).collect()
}
