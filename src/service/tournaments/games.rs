//! Finding a tournament's games.

use fupan_engine::{Outcome, Seat};
use fupan_record::tournament::{Correction, Ended, Fixture, FixtureKind};
use fupan_record::{ClockReading, Snapshot, Status, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Page, Result, page_length};

#[derive(Default)]
pub struct TournamentGameFilter {
    pub game: Option<Uuid>,
    pub round: Option<u32>,
    pub entrant: Option<Uuid>,
    /// An outcome's `reason`.
    pub ending: Option<String>,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct TournamentGame {
    /// Among all the tournament's games.
    #[serde(skip)]
    place: usize,
    /// The game's last entry, unless it cannot be read.
    #[serde(skip)]
    seq: Option<u32>,
    pub(super) id: Uuid,
    pub(super) round: u32,
    pub(super) table: u32,
    pub(super) kind: FixtureKind,
    /// By seat.
    pub(super) entrants: Vec<Uuid>,
    /// `aborted` for one that has been written off, or cannot be read.
    pub(super) status: Status,
    paused: bool,
    /// Whether it has begun. A forfeit never does.
    pub(super) played: bool,
    /// Whether it was called off so that those who came could play on. It then scores nothing.
    pub(super) replaced: bool,
    /// Whether its record has been found to be damaged. A correction gives it points, and writes it off.
    pub(super) damaged: bool,
    /// The seats that must move, or before play, those that have yet to join or to reveal a first link.
    waiting_for: Vec<Seat>,
    /// Null once it is over, and without a clock.
    #[schema(required)]
    clocks: Option<ClockReading>,
    #[schema(required)]
    pub(super) outcome: Option<Outcome>,
    /// By seat, once a game with roles is over.
    #[schema(required)]
    pub(super) roles: Option<Vec<String>>,
    /// By seat, as they count.
    #[schema(required)]
    pub(super) points: Option<Vec<f64>>,
    corrected: bool,
    #[schema(required)]
    pub(super) correction: Option<Correction>,
}

impl TournamentGame {
    /// Whether the two are alike but for the time at which their clocks were read.
    pub(super) fn stands_as(&self, other: &Self) -> bool {
        (self.id, self.seq, self.status) == (other.id, other.seq, other.status)
            && (self.replaced, self.damaged) == (other.replaced, other.damaged)
            && self.correction == other.correction
    }
}

impl TournamentReader {
    pub async fn find_games(
        &self,
        filter: &TournamentGameFilter,
        after: Option<usize>,
        limit: Option<u32>,
    ) -> Result<Page<TournamentGame>> {
        let limit = page_length(limit)?;
        let places = self.places_of(filter).filter(|&place| Some(place) > after);
        let found = self.games_at(places.take(limit as usize + 1).collect()).await?;
        Ok(Page::first(found, limit, |game| game.place.to_string()))
    }

    /// Among all the tournament's games, in order.
    pub(super) fn places_of(&self, filter: &TournamentGameFilter) -> impl Iterator<Item = usize> {
        let has_ended_by = |game, reason: &str| {
            self.results.get(game).is_some_and(|it| it.outcome.reason == reason)
        };
        let is_wanted = move |it: &Fixture| {
            filter.game.is_none_or(|game| game == it.game)
                && filter.round.is_none_or(|round| round == it.round)
                && filter.entrant.is_none_or(|entrant| it.entrants.contains(&entrant))
                && filter.ending.as_ref().is_none_or(|reason| has_ended_by(it.game, reason))
        };
        let fixtures = self.state.fixtures().iter().enumerate();
        fixtures.filter(move |(_, fixture)| is_wanted(fixture)).map(|(place, _)| place)
    }

    pub(super) async fn games_at(&self, places: Vec<usize>) -> Result<Vec<TournamentGame>> {
        let ids: Vec<_> = places.iter().map(|&place| self.state.fixtures()[place].game).collect();
        let games = self.tournaments.live.snapshots(&ids).await?;
        let now = self.tournaments.clock.now();
        let snapshots = games.into_iter().map(|game| game.ok().map(|it| it.snapshot));
        Ok(places.into_iter().zip(snapshots).map(|(place, it)| self.game(place, it, now)).collect())
    }

    fn game(&self, place: usize, snapshot: Option<Snapshot>, now: Timestamp) -> TournamentGame {
        let fixture = &self.state.fixtures()[place];
        let id = fixture.game;
        let snapshot = snapshot.filter(|_| !self.state.is_written_off(id));
        let snapshot = snapshot.as_ref();
        // It may have ended since the results were read.
        let ended = snapshot.and_then(|it| Ended::of(it, &self.state));
        let going_on = snapshot.filter(|_| ended.is_none());
        let counted = self.state.game_points(id, &self.results).map(Vec::from);
        let correction = self.state.correction(id).cloned();
        TournamentGame {
            place,
            seq: snapshot.map(|it| it.seq),
            id,
            round: fixture.round,
            table: fixture.table,
            kind: fixture.kind,
            entrants: fixture.entrants.clone(),
            status: snapshot.map_or(Status::Aborted, |it| it.status),
            paused: snapshot.is_some_and(|it| it.paused),
            played: snapshot.is_none_or(|it| it.has_begun),
            replaced: fixture.replaced,
            damaged: snapshot.is_none() || self.tournaments.live.has_found_damage_in(id),
            waiting_for: snapshot.map(|it| it.waiting_for().to_vec()).unwrap_or_default(),
            clocks: going_on.and_then(|it| it.read_clocks(now)),
            outcome: snapshot.and_then(|it| it.outcome.clone()),
            roles: snapshot.and_then(Snapshot::roles),
            points: counted.or(ended.map(|it| it.points)),
            corrected: correction.is_some(),
            correction,
        }
    }
}
