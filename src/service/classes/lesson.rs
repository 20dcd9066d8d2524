//! During the lesson: all the tables at a glance, and freezing or ending them.

use std::collections::HashMap;

use fupan_engine::{Language, Level, Outcome, Seat};
use fupan_record::{Ruling, Status, Timestamp};
use futures_util::FutureExt;
use futures_util::future::try_join_all;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Assignment, Teacher};
use crate::service::damage::unless_damaged;
use crate::service::live::HostedGame;
use crate::service::{Page, Result, bad_cursor, page_length};

const STUCK_AFTER_SECONDS: u64 = 90;

#[derive(Default)]
pub struct TableFilter {
    /// By default, every open one.
    pub assignment: Option<Uuid>,
    pub only_unfinished: bool,
}

/// Real names, by pupil.
type Register = HashMap<Uuid, String>;

/// It holds no secret of the game.
#[derive(Serialize, ToSchema)]
pub struct ClassTable {
    pub game: Uuid,
    assignment: Uuid,
    ruleset: String,
    status: Status,
    /// For a game that has not begun, whether it is held back.
    paused: bool,
    timed: bool,
    seq: u32,
    #[schema(required)]
    outcome: Option<Outcome>,
    seats: Vec<ClassSeat>,
}

#[derive(Serialize, ToSchema)]
struct ClassSeat {
    seat: Seat,
    #[schema(required)]
    pupil: Option<Uuid>,
    /// A pupil's real name, or else the name in the game.
    name: String,
    #[schema(required)]
    level: Option<Level>,
    /// How long the seat has been awaited. Null if it is not, or the game is paused.
    #[schema(required)]
    waiting_seconds: Option<u64>,
    /// Awaited for 90 seconds or more.
    stuck: bool,
}

impl ClassSeat {
    fn new(game: &HostedGame, seat: Seat, pupils: &Register, now: Timestamp) -> Self {
        let occupant = &game.snapshot.seats[seat.index()];
        let real_name = occupant.player.and_then(|id| pupils.get(&id));
        let name_in_game = game.names.get(seat.index()).and_then(Option::as_ref);
        let asked_at = if game.snapshot.paused { None } else { occupant.asked_at };
        let waiting_seconds = asked_at.map(|it| (now.0 - it.0).max(0) as u64 / 1000);
        Self {
            seat,
            pupil: if real_name.is_some() { occupant.player } else { None },
            name: real_name.or(name_in_game).cloned().unwrap_or_default(),
            level: occupant.bot,
            waiting_seconds,
            stuck: waiting_seconds.is_some_and(|seconds| seconds >= STUCK_AFTER_SECONDS),
        }
    }
}

impl ClassTable {
    fn new(
        id: Uuid,
        game: HostedGame,
        assignment: &Assignment,
        pupils: &Register,
        now: Timestamp,
    ) -> Self {
        let seat = |seat| ClassSeat::new(&game, Seat(seat as u8), pupils, now);
        let seats = (0..game.snapshot.seats.len()).map(seat).collect();
        Self {
            game: id,
            assignment: assignment.id,
            ruleset: assignment.ruleset.clone(),
            status: game.snapshot.status,
            paused: game.snapshot.paused
                || (assignment.frozen && game.snapshot.status == Status::Waiting),
            timed: game.snapshot.read_clocks(now).is_some(),
            seq: game.snapshot.seq,
            outcome: game.snapshot.outcome,
            seats,
        }
    }
}

impl Teacher {
    /// The newest assignment's come first.
    pub async fn tables(
        &self,
        filter: &TableFilter,
        after: Option<Uuid>,
        limit: Option<u32>,
    ) -> Result<Page<ClassTable>> {
        let limit = page_length(limit)?;
        let tables = self.first_tables(filter, after, limit as usize + 1).await?;
        Ok(Page::first(tables, limit, |table| table.game.to_string()))
    }

    /// At most `count`. A damaged game that the index does not describe is left out.
    async fn first_tables(
        &self,
        filter: &TableFilter,
        mut after: Option<Uuid>,
        count: usize,
    ) -> Result<Vec<ClassTable>> {
        let store = &self.classes.store;
        let pupils: Register =
            self.pupils().await?.into_iter().map(|it| (it.id, it.name)).collect();
        let now = self.classes.clock.now();
        let mut tables = Vec::new();
        for assignment in self.assignments_from(filter.assignment, after).await? {
            let is_open = assignment.unfinished > 0;
            let after = after.take();
            if !is_open && filter.assignment.is_none() {
                continue;
            }
            let ids = store.games_in_batch(assignment.id, after, filter.only_unfinished).await?;
            let games = self.classes.live.snapshots(&ids).await?;
            let sound = ids.into_iter().zip(games).filter_map(|(id, game)| Some((id, game.ok()?)));
            tables.extend(
                sound.map(|(id, game)| ClassTable::new(id, game, &assignment, &pupils, now)),
            );
            if tables.len() >= count {
                break;
            }
        }
        tables.truncate(count);
        Ok(tables)
    }

    /// The one that is `named`, or else all. Those before the game `after`'s are left out.
    async fn assignments_from(
        &self,
        named: Option<Uuid>,
        after: Option<Uuid>,
    ) -> Result<Vec<Assignment>> {
        let mut assignments = match named {
            Some(id) => vec![self.assignment(id).await?],
            None => self.assignments().await?.items,
        };
        if let Some(game) = after {
            let batch = self.classes.store.batch_of(self.class.id, game).await?;
            let place =
                assignments.iter().position(|it| Some(it.id) == batch).ok_or_else(bad_cursor)?;
            assignments.drain(..place);
        }
        Ok(assignments)
    }

    /// The games in `except` are left as they are.
    pub async fn set_paused(
        &self,
        paused: bool,
        except: &[Uuid],
        language: Language,
    ) -> Result<Page<ClassTable>> {
        let ruling = if paused { Ruling::Pause {} } else { Ruling::Resume {} };
        let reason = match (paused, language) {
            (true, Language::English) => "The teacher paused the class.",
            (false, Language::English) => "The teacher resumed the class.",
            (true, Language::Chinese) => "老师暂停了全班的对局。",
            (false, Language::Chinese) => "老师恢复了全班的对局。",
        };
        let rule = |game| {
            self.classes
                .games
                .rule_if_playing(game, self.caller.id, ruling.clone(), reason.into())
                .map(unless_damaged)
        };
        self.classes.store.set_frozen(self.class.id, paused).await?;
        let mut unfinished = self.classes.store.unfinished_games_of_host(self.class.id).await?;
        unfinished.retain(|game| !except.contains(game));
        try_join_all(unfinished.into_iter().map(rule)).await?;
        self.first_tables(&TableFilter::default(), None, usize::MAX).await.map(Page::whole)
    }

    pub async fn close_assignment(&self, id: Uuid) -> Result<Assignment> {
        self.assignment(id).await?;
        self.end_games(self.classes.store.games_in_batch(id, None, true).await?).await?;
        self.assignment(id).await
    }

    /// Aborts those that are unfinished.
    pub(super) async fn end_games(&self, games: Vec<Uuid>) -> Result<()> {
        let end = |game| self.classes.games.close(game, self.caller.id).map(unless_damaged);
        try_join_all(games.into_iter().map(end)).await?;
        Ok(())
    }
}
