//! During the lesson: all the tables at a glance, and freezing or ending them.

use fupan_engine::{Language, Level, Outcome, Seat, Seats};
use fupan_record::{Ruling, Status, Timestamp};
use futures_util::FutureExt;
use futures_util::future::try_join_all;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::damage::unless_damaged;
use super::{Assignment, Teacher, name_of};
use crate::service::live::LiveGame;
use crate::service::{Page, Result};
use crate::store::Pupil;

const STUCK_AFTER_SECONDS: u64 = 90;

/// It holds no secret of the game.
#[derive(Serialize, ToSchema)]
pub struct ClassTable {
    pub game: Uuid,
    assignment: Uuid,
    ruleset: &'static str,
    status: Status,
    paused: bool,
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
    fn new(game: &LiveGame, seat: Seat, pupils: &[Pupil], now: Timestamp) -> Self {
        let occupant = &game.fold.occupants()[seat.index()];
        let real_name = occupant.player.and_then(|id| name_of(pupils, id));
        let asked_at = if game.fold.is_paused() { None } else { game.fold.asked_at(seat) };
        let waiting_seconds = asked_at.map(|it| (now.0 - it.0).max(0) as u64 / 1000);
        Self {
            seat,
            pupil: if real_name.is_some() { occupant.player } else { None },
            name: real_name
                .or_else(|| game.meta.labels.names[seat.index()].clone())
                .unwrap_or_default(),
            level: occupant.bot,
            waiting_seconds,
            stuck: waiting_seconds.is_some_and(|seconds| seconds >= STUCK_AFTER_SECONDS),
        }
    }
}

impl ClassTable {
    fn new(game: &LiveGame, assignment: Uuid, pupils: &[Pupil], now: Timestamp) -> Self {
        let fold = &game.fold;
        let seat = |seat| ClassSeat::new(game, seat, pupils, now);
        Self {
            game: game.id(),
            assignment,
            ruleset: fold.ruleset().id(),
            status: fold.status(),
            paused: fold.is_paused(),
            seq: fold.seq(),
            outcome: fold.outcome().cloned(),
            seats: Seats::first_n(fold.occupants().len()).iter().map(seat).collect(),
        }
    }
}

impl Teacher {
    /// Those of one assignment, or else of all that are open. A damaged game is left out.
    pub async fn tables(&self, assignment: Option<Uuid>) -> Result<Page<ClassTable>> {
        let assignments = match assignment {
            Some(id) => vec![self.assignment(id).await?],
            None => {
                self.assignments().await?.items.into_iter().filter(|it| it.unfinished > 0).collect()
            }
        };
        let pupils = self.pupils().await?;
        let mut tables = Vec::new();
        for assignment in assignments {
            for id in self.classes.store.games_in_batch(assignment.id).await? {
                let Some(game) = unless_damaged(self.classes.live.get(id, None).await)? else {
                    continue;
                };
                tables.push(ClassTable::new(
                    &game,
                    assignment.id,
                    &pupils,
                    self.classes.clock.now(),
                ));
            }
        }
        Ok(Page::whole(tables))
    }

    pub async fn set_paused(&self, paused: bool, language: Language) -> Result<Page<ClassTable>> {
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
        let unfinished = self.classes.store.unfinished_games_of_host(self.class.id).await?;
        try_join_all(unfinished.into_iter().map(rule)).await?;
        self.tables(None).await
    }

    pub async fn close_assignment(&self, id: Uuid) -> Result<Assignment> {
        self.assignment(id).await?;
        self.end_games(self.classes.store.games_in_batch(id).await?).await?;
        self.assignment(id).await
    }

    /// Aborts those that are unfinished.
    pub(super) async fn end_games(&self, games: Vec<Uuid>) -> Result<()> {
        let end = |game| self.classes.games.close(game, self.caller.id).map(unless_damaged);
        try_join_all(games.into_iter().map(end)).await?;
        Ok(())
    }
}
