//! A game as one caller is shown it.

use fupan_engine::{Json, Language, Level, Seat, Seats, Viewer};
use fupan_record::{
    AnyHappening, AnyOptions, ClockRule, Fold, Hex, Position, PublicKey, Status, Timestamp,
    Visibility,
};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::access::Access;
use crate::service::Result;
use crate::service::accounts::marks::is_program;
use crate::service::live::LiveGame;
use crate::store::HostKind;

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
    /// The seats that win or lose together. Empty unless everybody knows that from the start.
    teams: Vec<Vec<Seat>>,
    visibility: Visibility,
    practice: bool,
    /// Whether its result moves its players' ratings.
    rated: bool,
    /// Each act of a person needs a `proof`.
    signed: bool,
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
    /// The game that this is a rematch of. Shown to its players.
    #[schema(required)]
    rematch_of: Option<Uuid>,
    /// While others play the same deal, its secrets, replay, analysis and forks are kept from its players,
    /// and so is all that the bots did after the last person went out of play.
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
    /// Whether `player` is a program that somebody runs. The server's own bots are not.
    program: bool,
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

impl Game {
    /// A finished game as `seat` saw it `then`, less whatever would hurry or stop a move. It checks no rights.
    pub(in crate::service) fn as_puzzle(game: &LiveGame, then: &Fold, seat: Seat) -> Self {
        let access = Access::to_the_past(game, then);
        let mut shown = GameView { access, then: then.clone(), viewer: Viewer::Seat(seat) }.game();
        shown.seats[seat.index()].mine = true;
        let position = Position {
            clocks: None,
            paused: false,
            takeback: None,
            draw_offer: None,
            ..shown.position
        };
        Self { clock: None, position, ..shown }
    }

    /// Without what would tell which game it is, or who played it. People are named by `stand_in`.
    pub(in crate::service) fn anonymous(
        mut self,
        id: Uuid,
        stand_in: impl Fn(Seat) -> String,
    ) -> Self {
        for seat in self.seats.iter_mut().filter(|seat| seat.player.is_some()) {
            seat.player = None;
            seat.name = Some(stand_in(seat.seat));
        }
        let blank = Hex([0; 32]);
        let position = Position { head: blank, signing: None, ..self.position };
        Self {
            id,
            created_at: Timestamp(0),
            commitment: blank,
            referees: Vec::new(),
            fork: None,
            tournament: None,
            position,
            ..self
        }
    }
}

/// The position just after an action, and what the action brought about.
#[derive(Serialize, ToSchema)]
pub struct Moved {
    #[serde(flatten)]
    pub position: Position,
    #[schema(value_type = Vec<AnyHappening>)]
    pub happenings: Vec<Json>,
}

/// The entry that logged a move, for a client that hears the rest by following the game.
#[derive(Serialize, ToSchema)]
pub struct Acknowledgement {
    seq: u32,
    /// The hash chain's value at `seq`.
    #[schema(value_type = String)]
    head: Hex<32>,
}

/// A game at some entry, from a viewpoint that the caller is entitled to.
pub struct GameView {
    access: Access,
    then: Fold,
    viewer: Viewer,
}

impl GameView {
    pub(super) fn new(access: Access, asked: Option<Viewer>, then: Fold) -> Result<Self> {
        let viewer = access.viewer(asked, &then)?;
        Ok(Self { access, then, viewer })
    }

    /// The game as it stands, from the caller's default viewpoint.
    pub(super) fn latest(access: Access) -> Result<Self> {
        let then = access.game.fold.clone();
        Self::new(access, None, then)
    }

    /// With the clocks as they were at the time of the entry.
    pub fn game(&self) -> Game {
        self.game_read_at(self.then.last_entry().at)
    }

    pub fn game_read_at(&self, now: Timestamp) -> Game {
        let header = self.then.header();
        let game = &self.access.game;
        let meta = &game.meta;
        let sees_all = self.viewer == Viewer::All;
        let shows_seed = sees_all && (header.practice || game.fold.is_over());
        // Under embargo, a fork's origin would say where to look up the deal.
        let fork =
            if sees_all || !self.access.is_embargoed() { header.fork.as_ref() } else { None };
        let class =
            if game.is_member(self.access.player) { meta.hosted_by(HostKind::Class) } else { None };
        Game {
            id: meta.id,
            ruleset: header.ruleset.clone(),
            rules_version: header.rules_version,
            options: if sees_all { header.options.clone() } else { header.public_options() },
            seats: (0..header.seats.len() as u8).map(|seat| self.seat(Seat(seat))).collect(),
            teams: self.then.teams().into_iter().map(Seats::to_vec).collect(),
            visibility: if meta.public { Visibility::Public } else { Visibility::Private },
            practice: header.practice,
            rated: header.rated,
            signed: header.signed,
            ready_check: header.ready_check,
            max_moves: header.max_moves,
            creator: header.creator,
            created_at: header.created_at,
            commitment: header.commitment,
            seed: shows_seed.then(|| self.then.seed().reveal()),
            imported: meta
                .imported
                .map(|it| Import { original_id: header.id, signed_by: it.public_key }),
            clock: header.clock,
            referees: header.referees.clone(),
            fork: fork.map(|it| ForkedFrom {
                game: it.game,
                seq: it.seq,
                fresh_chance: it.fresh_chance,
            }),
            campaign_level: header.campaign_level,
            embargoed: self.access.is_embargoed(),
            class,
            tournament: meta.hosted_by(HostKind::Tournament),
            rematch_of: meta.rematch_of.filter(|_| game.is_member(self.access.player)),
            position: self.position_read_at(now),
        }
    }

    /// The answer to the action that the entry logged. It is the same whenever it is asked for.
    pub fn moved(&self) -> Moved {
        Moved {
            position: self.position_read_at(self.then.last_entry().at),
            happenings: self.then.last_step().happenings(self.viewer),
        }
    }

    pub fn acknowledgement(&self) -> Acknowledgement {
        let entry = self.then.last_entry();
        Acknowledgement { seq: entry.seq, head: entry.head }
    }

    /// Without one, the game reads the same at any time.
    pub fn has_clock(&self) -> bool {
        self.then.header().clock.is_some()
    }

    pub fn drawing(&self, language: Language) -> String {
        let labels = &self.access.game.meta.labels;
        fupan_record::drawing(&self.then, labels, self.viewer, self.access.ending(), language)
    }

    fn position_read_at(&self, now: Timestamp) -> Position {
        self.access.game.position(&self.then, self.viewer, now, self.access.ending())
    }

    fn seat(&self, seat: Seat) -> GameSeat {
        let game = &self.access.game;
        let player = self.access.player;
        let occupant = &self.then.occupants()[seat.index()];
        let is_taken = occupant.is_taken();
        // A seat that was left has lost its name, or has a later holder's.
        let is_still_theirs = occupant.player == game.fold.occupants()[seat.index()].player;
        let is_named = is_taken && is_still_theirs;
        let mine = is_named && game.seats_of(player).contains(seat);
        let shows_invite =
            !is_taken && self.then.status() == Status::Waiting && game.is_owner(player);
        let kind = if occupant.bot.is_some() {
            SeatKind::Bot
        } else if occupant.player.is_some() {
            SeatKind::Player
        } else if occupant.invited.is_some() {
            SeatKind::Invited
        } else {
            SeatKind::Open
        };
        GameSeat {
            seat,
            kind,
            name: if is_named { game.meta.labels.names[seat.index()].clone() } else { None },
            player: occupant.player.or(occupant.invited),
            level: occupant.bot,
            program: occupant.player.or(occupant.invited).is_some_and(is_program),
            mine,
            auto_pass: mine
                .then(|| (game.meta.auto_pass | self.then.standing_orders()).contains(seat)),
            ready: self.then.is_ready(occupant),
            invite: if shows_invite { game.meta.invites[seat.index()] } else { None },
        }
    }
}
