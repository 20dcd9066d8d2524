//! From a game to its points. Archives are checked against this arithmetic, so it is fixed for a policy.

use fupan_engine::{Chances, Outcome, Scoring, Seat, Seats};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Format, Plan, Policy, TournamentState};
use crate::{Sides, Snapshot, Status};

/// What games and byes are worth in one event.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct PointScale {
    kind: ScoringKind,
    /// The least that winning one game gives.
    pub win: f64,
    /// The most that one game gives.
    pub most: f64,
    /// For a round with no opponent. At tables, also for one that a no-show left unplayed.
    pub bye: f64,
    /// Half of a round that is won, and the most that a requested bye may give.
    pub half_bye: f64,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ScoringKind {
    /// Each winner gets `win`, and a draw half of that.
    Wins,
    /// A winner gets `win` and the last gets nothing, with even steps between.
    Places,
    /// Each winner gets their role's `role_points`, or with no role, `win`.
    Roles,
}

/// A game that is over.
#[derive(Clone)]
pub struct Ended {
    pub outcome: Outcome,
    /// By seat, before any correction.
    pub points: Vec<f64>,
    /// False if it ended before it began, as a forfeit does.
    pub played: bool,
}

pub(super) fn is_halves_up_to(points: f64, most: f64) -> bool {
    (0.0..=most).contains(&points) && (points * 2.0).fract() == 0.0
}

fn down_to_a_half(points: f64) -> f64 {
    (points * 2.0).floor() / 2.0
}

impl PointScale {
    pub(super) fn of(plan: &Plan, scoring: Scoring, sides: Option<Sides>) -> Self {
        if plan.format != Format::Tables {
            let games = f64::from(plan.games_per_pairing);
            return Self {
                kind: ScoringKind::Wins,
                win: 1.0,
                most: 1.0,
                bye: games,
                half_bye: games / 2.0,
            };
        }
        let first_place = u32::from(plan.table_size - 1);
        let role_points = plan.role_points.values().copied();
        let (kind, win, most) = match scoring {
            _ if sides.is_some() => (ScoringKind::Wins, 1, 1),
            Scoring::Wins => (ScoringKind::Wins, 1, 1),
            Scoring::Places => (ScoringKind::Places, first_place, first_place),
            Scoring::Roles(_) => {
                let least = role_points.clone().min().unwrap_or(1);
                (ScoringKind::Roles, least, role_points.max().unwrap_or(1))
            }
        };
        let half_bye = f64::from(win) / 2.0;
        let bye = match plan.policy {
            Policy::V1 => f64::from(first_place) / 2.0,
            Policy::V2 => half_bye,
        };
        Self { kind, win: win.into(), most: most.into(), bye, half_bye }
    }
}

impl Ended {
    /// `None` until the game is over.
    pub fn of(game: &Snapshot, event: &TournamentState) -> Option<Self> {
        let outcome = game.outcome.as_ref()?;
        let table =
            Table { game, plan: &event.plan, scale: event.scale, share: Chances::of(outcome) };
        let points = |seat: Seat| match event.plan.policy {
            _ if game.status == Status::Aborted => 0.0,
            _ if event.plan.format != Format::Tables => table.share[seat],
            Policy::V1 => table.points_under_policy_1(seat),
            Policy::V2 => table.points(seat),
        };
        let points = table.seats().iter().map(points).collect();
        Some(Self { outcome: outcome.clone(), points, played: game.has_begun })
    }
}

/// A finished game in the format of tables.
struct Table<'a> {
    game: &'a Snapshot,
    plan: &'a Plan,
    scale: PointScale,
    /// 1 for a win, a half for a draw, and 0 for a loss.
    share: Chances,
}

impl Table<'_> {
    fn seats(&self) -> Seats {
        Seats::first_n(self.game.seats.len())
    }

    fn points(&self, seat: Seat) -> f64 {
        let share = self.share[seat];
        let PointScale { kind, win, bye, .. } = self.scale;
        if !self.game.has_begun {
            return down_to_a_half(share * bye);
        }
        match kind {
            ScoringKind::Wins => share * win,
            ScoringKind::Roles if share == 1.0 => self.role_points(seat).unwrap_or(win),
            ScoringKind::Roles => share * win,
            ScoringKind::Places if share == 1.0 => win,
            ScoringKind::Places => {
                let others = (self.seats().len() - 1) as f64;
                down_to_a_half(win * (others - self.places_behind(seat)) / others)
            }
        }
    }

    /// Here a seat with no role is scored by its place, whatever the game.
    fn points_under_policy_1(&self, seat: Seat) -> f64 {
        let share = self.share[seat];
        if self.game.seats[seat.index()].role.is_some() {
            share * self.role_points(seat).unwrap_or(1.0)
        } else if !self.game.has_begun && share == 0.0 {
            0.0
        } else {
            f64::from(self.plan.table_size - 1) - self.places_behind(seat)
        }
    }

    fn role_points(&self, seat: Seat) -> Option<f64> {
        let role = self.game.seats[seat.index()].role.as_deref()?;
        self.plan.role_points.get(role).copied().map(f64::from)
    }

    /// How many did better, and half of those who did as well.
    fn places_behind(&self, seat: Seat) -> f64 {
        let merit = |seat: Seat| (self.share[seat], self.game.seats[seat.index()].progress);
        let others = self.seats().without(seat);
        let ahead = others.filter(|it| merit(it) > merit(seat)).len() as f64;
        let level = others.filter(|it| merit(it) == merit(seat)).len() as f64;
        ahead + level / 2.0
    }
}
