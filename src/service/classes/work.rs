//! Pupils' games as a list: the teacher's queue for review, and each pupil's own.

use fupan_engine::{Outcome, Seat, Seats};
use fupan_record::bots::Summary;
use fupan_record::{Status, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::assignments::AssignmentKind;
use super::{Member, Teacher, name_of, no_such};
use crate::service::{Page, Result, page_length};
use crate::store::{Placement, StoredAssignment, Work};

pub struct WorkFilter {
    pub pupil: Option<Uuid>,
    pub game: Option<Uuid>,
    pub assignment: Option<Uuid>,
    /// If set, only games that are over. False leaves out those closed before the pupil had a choice.
    pub reviewed: Option<bool>,
}

/// One pupil's game.
#[derive(Serialize, ToSchema)]
pub struct WorkItem {
    #[serde(skip)]
    number: i64,
    game: Uuid,
    pupil: Uuid,
    name: String,
    seat: Seat,
    assignment: Uuid,
    title: String,
    kind: AssignmentKind,
    ruleset: String,
    status: Status,
    /// Whether the game is waiting for this pupil.
    awaited: bool,
    /// Whether the pupil has resigned or been knocked out of a game that went on without them.
    out_of_play: bool,
    paused: bool,
    #[schema(required)]
    outcome: Option<Outcome>,
    updated_at: Timestamp,
    reviewed: bool,
    /// Whether classmates are still playing the same deal.
    embargoed: bool,
    /// Null until the game has been analysed, and for a pupil, while it is under embargo.
    #[schema(required)]
    analysis: Option<Summary>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Review {
    game: Uuid,
    pupil: Uuid,
    /// True by default. False puts it back in the queue.
    reviewed: Option<bool>,
}

impl Work {
    pub(super) fn summary(&self) -> Option<Summary> {
        self.summaries.as_ref()?.get(self.placement.seat.index()).copied()
    }

    fn awaits_review(&self) -> bool {
        let had_a_choice = self.summary().is_some_and(|summary| summary.decisions > 0);
        let is_worth_it =
            self.status == Status::Finished || (self.outcome.is_some() && had_a_choice);
        is_worth_it && !self.reviewed
    }
}

impl WorkFilter {
    fn admits(&self, work: &Work) -> bool {
        let Placement { game, pupil, .. } = work.placement;
        let ids = [(self.pupil, pupil), (self.game, game), (self.assignment, work.assignment)];
        ids.iter().all(|(wanted, id)| wanted.is_none_or(|it| it == *id))
            && self.reviewed.is_none_or(|it| {
                if it { work.reviewed && work.outcome.is_some() } else { work.awaits_review() }
            })
    }
}

impl Member {
    pub async fn work(
        &self,
        filter: &WorkFilter,
        after: Option<i64>,
        limit: Option<u32>,
    ) -> Result<Page<WorkItem>> {
        let limit = page_length(limit)?;
        let pupils = self.pupils().await?;
        let assignments = self.classes.store.assignments(self.class.id).await?;
        let item = |work: Work| {
            let Placement { game, seat, pupil } = work.placement;
            let assignment = assignments.iter().find(|it| it.id == work.assignment)?;
            let analysis = work.summary();
            Some(WorkItem {
                number: work.number,
                game,
                pupil,
                name: name_of(&pupils, pupil)?,
                seat,
                assignment: assignment.id,
                title: assignment.title.clone(),
                kind: assignment.kind.into(),
                ruleset: assignment.ruleset.clone(),
                status: work.status,
                awaited: work.awaited.contains(seat),
                out_of_play: work.out_of_play.contains(seat),
                paused: work.paused || (assignment.frozen && work.status == Status::Waiting),
                outcome: work.outcome,
                updated_at: work.updated_at,
                reviewed: work.reviewed,
                embargoed: assignment.embargoed,
                analysis,
            })
        };
        let items = self
            .work_as_told(&assignments)
            .await?
            .into_iter()
            .filter(|it| Some(it.number) > after && filter.admits(it))
            .filter_map(item);
        Ok(Page::first(items.take(limit as usize + 1).collect(), limit, |item| {
            item.number.to_string()
        }))
    }

    /// For a pupil, a game under embargo is as far as they played it.
    async fn work_as_told(&self, assignments: &[StoredAssignment]) -> Result<Vec<Work>> {
        let mut work = self.analysed_work().await?;
        if self.confined_to().is_none() {
            return Ok(work);
        }
        let is_embargoed =
            |work: &Work| assignments.iter().any(|it| it.id == work.assignment && it.embargoed);
        let games = work.iter().filter(|it| is_embargoed(it)).map(|it| it.placement.game).collect();
        let mut states = self.classes.live.states_under_embargo(games).await?;
        for work in work.iter_mut().filter(|it| is_embargoed(it)) {
            work.summaries = None;
            if let Some(told) = states.remove(&work.placement.game) {
                work.status = told.status;
                work.out_of_play = Seats::from_iter(told.out_of_play);
                work.paused = false;
                work.outcome = told.outcome;
                work.updated_at = told.at;
            }
        }
        Ok(work)
    }

    /// A game is analysed as it ends, but an analysis may be deleted or outdated. This starts any that
    /// is missing.
    pub(super) async fn analysed_work(&self) -> Result<Vec<Work>> {
        let work = self.classes.store.work(self.class.id, self.confined_to()).await?;
        let missing = work.iter().filter(|it| it.outcome.is_some() && it.summaries.is_none());
        let missing = missing.map(|it| (it.game_number, it.placement.game));
        self.classes.analyses.start_for_class(self.class.id, missing);
        Ok(work)
    }

    /// One pupil's game, if the caller may know of it.
    pub(super) async fn work_on(&self, game: Uuid, pupil: Uuid) -> Result<Work> {
        let work =
            self.classes.store.work(self.class.id, Some(self.pupil(pupil).await?.id)).await?;
        work.into_iter()
            .find(|it| it.placement.game == game)
            .ok_or_else(|| no_such("game of that pupil's"))
    }
}

impl Teacher {
    pub async fn review(&self, Review { game, pupil, reviewed }: Review) -> Result<()> {
        self.work_on(game, pupil).await?;
        Ok(self.classes.store.set_reviewed(game, pupil, reviewed.unwrap_or(true)).await?)
    }
}
