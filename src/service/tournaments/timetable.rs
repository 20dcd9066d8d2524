//! When the plan calls for a round to start, and for latecomers to forfeit.

use fupan_record::Timestamp;
use fupan_record::tournament::{Fixture, FixtureKind, Table};

use super::hall::Hall;

const GRACE_SECONDS: u32 = 60;

fn after(time: Timestamp, seconds: u32) -> Timestamp {
    time.plus(1000 * i64::from(seconds))
}

impl Hall {
    /// `None` while a round is going on, and if the next one needs a hand.
    pub(super) fn next_round_at(&self) -> Option<Timestamp> {
        let state = &self.state;
        if state.paused || state.closed {
            return None;
        }
        let Some(round) = state.rounds.last() else { return state.plan.starts_at };
        if !state.plan.auto_rounds
            || state.open_table(&self.results).is_some()
            || self.is_finished()
        {
            return None;
        }
        let ended = self.last_ending(state.current_fixtures().iter().map(|it| it.game));
        Some(after(ended.unwrap_or(round.started_at), state.plan.break_seconds.unwrap_or(0)))
    }

    /// For the current round's first games. After a pause or an outage, the whole time is given again.
    pub(super) fn first_default_time(&self) -> Option<Timestamp> {
        let seconds = self.state.plan.forfeit_after_seconds.filter(|_| !self.state.paused)?;
        let started_at = self.state.rounds.last()?.started_at;
        let has_more_to_play = self.state.open_table(&self.results).is_some();
        let open_since = started_at.max(self.state.running_since).max(self.serving_since);
        has_more_to_play.then(|| after(open_since, seconds))
    }

    /// For a later game at `table`, the time runs from the end of the one before, or from its making.
    pub(super) fn later_default_time(&self, table: &Table) -> Option<Timestamp> {
        let games = self.state.games_at(table);
        let made = games.clone().map(|fixture| self.made_at(fixture)).max();
        let ended = self.last_ending(games.map(|fixture| fixture.game));
        Some(after(made.max(ended)?, self.state.plan.forfeit_after_seconds?))
    }

    /// Whether it is an extra game that its players can hardly have heard of. The call that led to it
    /// may be sent twice, and must not then forfeit it.
    pub(super) fn is_too_new_to_miss(&self, fixture: &Fixture, now: Timestamp) -> bool {
        fixture.kind != FixtureKind::Paired && now < after(self.made_at(fixture), GRACE_SECONDS)
    }

    /// Whether a signed game's last seat joined, at `since`, so lately that the others can hardly have
    /// revealed their first links.
    pub(super) fn is_too_soon_to_have_revealed(&self, since: Timestamp, now: Timestamp) -> bool {
        let default_time = self.state.plan.forfeit_after_seconds.unwrap_or(GRACE_SECONDS);
        now < after(since.max(self.serving_since), default_time.min(GRACE_SECONDS))
    }

    fn made_at(&self, fixture: &Fixture) -> Timestamp {
        self.log[fixture.seq as usize].at
    }
}
