//! Reading games: one game, its events, and a player's list.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Language, Level, Seat, Viewer};
use crate::record::{
    self, ClockRule, Event, Fold, Hex, Position, PublicKey, Status, Timestamp, Visibility,
};
use crate::rulesets::AnyOptions;
use crate::service::{Code, Live, Page, Result, Service, Visitor, page};
use crate::store::{Filter, HostKind, Listed};

const LONGEST_WAIT_SECONDS: u32 = 60;

/// A game's header and, in the same object, its position.
#[derive(Serialize, ToSchema)]
pub struct Game {
    pub id: Uuid,
    ruleset: String,
    rules_version: u32,
    /// With defaults filled in. `setup` is shown only to the viewer `all`.
    #[schema(value_type = AnyOptions)]
    options: Value,
    seats: Vec<GameSeat>,
    visibility: Visibility,
    practice: bool,
    ready_check: bool,
    max_moves: u32,
    creator: Uuid,
    created_at: Timestamp,
    /// A hash of the seed, published before anybody moves.
    #[schema(value_type = String)]
    commitment: Hex<32>,
    /// Shown only to the viewer `all`, in a practice game or once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    seed: Option<Hex<32>>,
    /// Set if this is a replay that was imported for review.
    #[schema(required)]
    imported: Option<Import>,
    #[schema(required)]
    clock: Option<ClockRule>,
    /// They may rule, and look as `all`, unless they hold a seat.
    referees: Vec<Uuid>,
    #[schema(required)]
    fork: Option<ForkedFrom>,
    #[schema(required)]
    campaign_level: Option<u8>,
    /// The class that set it. Shown to its players and referees.
    #[schema(required)]
    class: Option<Uuid>,
    #[schema(required)]
    tournament: Option<Uuid>,
    /// While others play the same deal, its secrets, replay, analysis and forks are kept from its players.
    embargoed: bool,
    #[serde(flatten)]
    position: Position,
}

#[derive(Serialize, ToSchema)]
struct GameSeat {
    seat: Seat,
    kind: SeatKind,
    #[schema(required)]
    name: Option<String>,
    #[schema(required)]
    player: Option<Uuid>,
    /// For a bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    level: Option<Level>,
    /// Whether the caller holds this seat.
    mine: bool,
    /// False while the game waits for this seat to be taken or confirmed.
    ready: bool,
    /// Shown to the seat's holder alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    auto_pass: Option<bool>,
    /// Shown to the creator alone, while the seat is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    invite: Option<Hex<16>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SeatKind {
    Player,
    Open,
    /// Kept for `player`, who has yet to join.
    Invited,
    Bot,
}

#[derive(Serialize, ToSchema)]
struct ForkedFrom {
    game: Uuid,
    seq: u32,
    fresh_chance: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = GameImport)]
struct Import {
    /// The id that the game has on the server that played it.
    original_id: Uuid,
    signed_by: PublicKey,
}

/// A game at some entry, from a viewpoint that the caller is entitled to.
pub struct Seen {
    live: Arc<Live>,
    player: Option<Uuid>,
    pub(in crate::service) then: Fold,
    pub(in crate::service) viewer: Viewer,
}

impl Seen {
    /// The game as it stands, for the default viewer.
    pub(in crate::service) fn now(live: Arc<Live>, player: Uuid) -> Result<Self> {
        let then = live.fold.clone();
        Self::new(live, Some(player), None, then)
    }

    fn new(
        live: Arc<Live>,
        player: Option<Uuid>,
        asked: Option<Viewer>,
        then: Fold,
    ) -> Result<Self> {
        Ok(Self { viewer: live.viewer(player, asked, &then)?, live, player, then })
    }

    /// As it was at the time of its entry.
    pub fn game(&self) -> Game {
        self.game_read_at(self.then.last_entry().at)
    }

    pub fn game_read_at(&self, now: Timestamp) -> Game {
        let (header, roster, sees_all) =
            (self.then.header(), &self.live.roster, self.viewer == Viewer::All);
        Game {
            id: roster.id,
            ruleset: header.ruleset.clone(),
            rules_version: header.rules_version,
            options: if sees_all { header.options.clone() } else { header.public_options() },
            seats: (0..header.seats.len() as u8).map(|seat| self.seat(Seat(seat))).collect(),
            visibility: if roster.public { Visibility::Public } else { Visibility::Private },
            practice: header.practice,
            ready_check: header.ready_check,
            max_moves: header.max_moves,
            creator: header.creator,
            created_at: header.created_at,
            commitment: header.commitment,
            seed: (sees_all && (header.practice || self.live.fold.is_over()))
                .then(|| self.then.seed().reveal()),
            imported: roster
                .imported
                .map(|it| Import { original_id: header.id, signed_by: it.public_key }),
            clock: header.clock,
            referees: header.referees.clone(),
            // It would say where to look up the deal.
            fork: header
                .fork
                .as_ref()
                .filter(|_| sees_all || !self.live.is_embargoed())
                .map(|it| ForkedFrom { game: it.game, seq: it.seq, fresh_chance: it.fresh_chance }),
            campaign_level: header.campaign_level,
            embargoed: self.live.is_embargoed(),
            class: roster.hosted_by(HostKind::Class).filter(|_| self.live.is_member(self.player)),
            tournament: roster.hosted_by(HostKind::Tournament),
            position: self.position_read_at(now),
        }
    }

    pub(in crate::service) fn position_read_at(&self, now: Timestamp) -> Position {
        self.then.position_read_at(self.viewer, now, self.live.ending())
    }

    fn seat(&self, seat: Seat) -> GameSeat {
        let (sitter, roster) = (&self.then.sitters()[seat.index()], &self.live.roster);
        let taken = sitter.is_taken();
        let mine = taken && self.live.seats_of(self.player).contains(seat);
        let invites =
            !taken && self.then.status() == Status::Waiting && self.live.is_owner(self.player);
        GameSeat {
            seat,
            kind: match (sitter.player, sitter.invited) {
                _ if sitter.bot.is_some() => SeatKind::Bot,
                (Some(_), _) => SeatKind::Player,
                (None, Some(_)) => SeatKind::Invited,
                (None, None) => SeatKind::Open,
            },
            name: roster.labels.names[seat.index()].clone().filter(|_| taken),
            player: sitter.player.or(sitter.invited),
            level: sitter.bot,
            mine,
            auto_pass: mine.then(|| roster.auto_pass.contains(seat)),
            ready: self.then.is_ready(sitter),
            invite: roster.invites[seat.index()].filter(|_| invites),
        }
    }

    /// Without one, the game reads the same at any time.
    pub fn has_clock(&self) -> bool {
        self.then.header().clock.is_some()
    }

    pub fn drawing(&self, language: Language) -> String {
        record::drawing(
            &self.then,
            &self.live.roster.labels,
            self.viewer,
            self.live.ending(),
            language,
        )
    }
}

impl Service {
    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// The game as it stands, for a player's default viewpoint.
    pub(in crate::service) fn game_for(&self, live: Arc<Live>, player: Uuid) -> Result<Game> {
        Ok(Seen::now(live, player)?.game_read_at(self.now()))
    }

    pub async fn look(
        self: &Arc<Self>,
        id: Uuid,
        visitor: &Visitor,
        viewer: Option<Viewer>,
        at: Option<u32>,
    ) -> Result<Seen> {
        let live = self.visit(id, visitor, viewer).await?;
        let last = live.fold.seq();
        match at.unwrap_or(last) {
            at if at > last => {
                Err(Code::NotFound.because(format!("there is no entry {at}; the last is {last}")))
            }
            at => self.seen_at(live, visitor.player, viewer, at).await,
        }
    }

    pub(in crate::service) async fn seen_at(
        &self,
        live: Arc<Live>,
        player: Option<Uuid>,
        viewer: Option<Viewer>,
        seq: u32,
    ) -> Result<Seen> {
        let now = live.fold.clone();
        let then = if seq == now.seq() {
            now
        } else {
            self.over_log(seq as usize, move || now.at(seq)).await?
        };
        Seen::new(live, player, viewer, then)
    }

    /// If there are none yet, it waits for one for up to `wait_seconds`.
    pub async fn events(
        self: &Arc<Self>,
        id: Uuid,
        visitor: &Visitor,
        viewer: Option<Viewer>,
        after: Option<u32>,
        limit: Option<u32>,
        wait_seconds: u32,
    ) -> Result<Page<Event, u32>> {
        let limit = page::length(limit)?;
        let mut live = self.visit(id, visitor, viewer).await?;
        if let Some(after) = after.filter(|&after| wait_seconds > 0 && after >= live.fold.seq()) {
            live.viewer(visitor.player, viewer, &live.fold)?;
            self.wait_for_entry(
                id,
                after,
                Duration::from_secs(wait_seconds.min(LONGEST_WAIT_SECONDS).into()),
            )
            .await;
            live = self.visit(id, visitor, viewer).await?;
        }
        let viewer = live.viewer(visitor.player, viewer, &live.fold)?;
        let steps = live.fold.steps_from(after.map_or(0, |seq| seq.saturating_add(1)));
        let events =
            steps.take(limit as usize + 1).map(|step| step.event(viewer, &live.roster.labels));
        Ok(Page::first(events.collect(), limit, |event| event.seq))
    }

    pub async fn open_games(
        &self,
        ruleset: Option<&str>,
        after: Option<Uuid>,
        limit: Option<u32>,
    ) -> Result<Page<Listed>> {
        let limit = page::length(limit)?;
        Ok(Page::first(self.store.open_games(ruleset, after, limit + 1).await?, limit, |game| {
            game.id.to_string()
        }))
    }

    pub async fn games_of(
        &self,
        player: Uuid,
        filter: &Filter,
        limit: Option<u32>,
    ) -> Result<Page<Listed>> {
        let limit = page::length(limit)?;
        Ok(Page::first(self.store.games_of(player, filter, limit + 1).await?, limit, |game| {
            game.id.to_string()
        }))
    }
}
