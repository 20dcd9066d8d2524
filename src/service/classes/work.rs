//! Pupils' games as a list: the teacher's queue for review, and each pupil's own.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{Member, Teacher, name_of, no_such};
use crate::bots::Summary;
use crate::engine::{Outcome, Seat};
use crate::record::{Status, Timestamp};
use crate::service::{Page, Paging, Result, page};
use crate::store::{AssignmentKind, Placement, Work};

/// A pupil's presence is stored no more often than this.
const PRESENCE_EVERY_MS: i64 = 60_000;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WorkFilter {
    pupil: Option<Uuid>,
    game: Option<Uuid>,
    assignment: Option<Uuid>,
    /// Only games that are over, and have or have not been reviewed.
    reviewed: Option<bool>,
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
}

impl WorkFilter {
    fn admits(&self, work: &Work) -> bool {
        let Placement { game, pupil, .. } = work.placement;
        let ids = [(self.pupil, pupil), (self.game, game), (self.assignment, work.assignment)];
        ids.iter().all(|(wanted, id)| wanted.is_none_or(|it| it == *id))
            && self.reviewed.is_none_or(|it| work.outcome.is_some() && work.reviewed == it)
    }
}

impl Member {
    pub async fn work(&self, filter: &WorkFilter, paging: &Paging) -> Result<Page<WorkItem>> {
        let after = paging.cursor::<i64>()?;
        let (limit, now, store) =
            (page::length(paging.limit)?, self.service.now(), &self.service.store);
        let (pupils, assignments) = (self.pupils().await?, store.assignments(self.class.id).await?);
        let me = pupils.iter().find(|pupil| Some(pupil.id) == self.confined_to());
        if let Some(me) =
            me.filter(|it| it.seen_at.is_none_or(|at| now > at.plus(PRESENCE_EVERY_MS)))
        {
            // Reads go on when the disk is full.
            _ = store.note_presence(me.id, now).await;
        }
        let item = |work: Work| {
            let (Placement { game, seat, pupil }, summary) = (work.placement, work.summary());
            let assignment = assignments.iter().find(|it| it.id == work.assignment)?;
            let embargoed = assignment.embargoed;
            Some(WorkItem {
                number: work.number,
                game,
                pupil,
                name: name_of(&pupils, pupil)?,
                seat,
                assignment: assignment.id,
                title: assignment.title.clone(),
                kind: assignment.kind,
                ruleset: assignment.ruleset.clone(),
                status: work.status,
                awaited: work.awaited.contains(seat),
                outcome: work.outcome,
                updated_at: work.updated_at,
                reviewed: work.reviewed,
                embargoed,
                analysis: summary.filter(|_| !embargoed || self.confined_to().is_none()),
            })
        };
        let items = self
            .analysed_work()
            .await?
            .into_iter()
            .filter(|it| Some(it.number) > after && filter.admits(it))
            .filter_map(item);
        Ok(Page::first(items.take(limit as usize + 1).collect(), limit, |item| {
            item.number.to_string()
        }))
    }

    /// A game is analysed as it ends. This takes up any that a restart, or a full queue, left out.
    pub(super) async fn analysed_work(&self) -> Result<Vec<Work>> {
        let work = self.service.store.work(self.class.id, self.confined_to()).await?;
        for missing in work.iter().filter(|it| it.outcome.is_some() && it.summaries.is_none()) {
            let Ok(live) = self.service.live(missing.placement.game, None).await else { continue };
            if self.service.pursue_analysis(live, self.class.id).is_err() {
                break;
            }
        }
        Ok(work)
    }

    /// One pupil's game, if the caller may know of it.
    pub(super) async fn work_on(&self, game: Uuid, pupil: Uuid) -> Result<Work> {
        let work =
            self.service.store.work(self.class.id, Some(self.pupil(pupil).await?.id)).await?;
        work.into_iter()
            .find(|it| it.placement.game == game)
            .ok_or_else(|| no_such("game of that pupil's"))
    }
}

impl Teacher {
    pub async fn review(&self, Review { game, pupil, reviewed }: Review) -> Result<()> {
        self.work_on(game, pupil).await?;
        Ok(self.service.store.set_reviewed(game, pupil, reviewed.unwrap_or(true)).await?)
    }
}
