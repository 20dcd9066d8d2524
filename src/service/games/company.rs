//! Keeping apart those who may not meet, at the tables that players make for themselves.

use std::collections::BTreeSet;

use fupan_record::{AbortReason, Action, Status};
use uuid::Uuid;

use super::Games;
use super::leave::decide_leave;
use crate::service::damage::unless_damaged;
use crate::service::live::{Decision, GamePlan, LiveGame, PlannedSeat, SeatName};
use crate::service::safety::Company;
use crate::service::{Code, Result};

/// More than any game's seats and referees.
const MOST_PEOPLE: usize = 128;

/// Whether one player may sit down with a table's members.
pub(super) struct Welcome {
    members: BTreeSet<Uuid>,
    pub verdict: Result<()>,
}

/// Those whom a newcomer would meet. A host asks for itself, as it seats people.
fn company_at(game: &LiveGame) -> BTreeSet<Uuid> {
    if game.meta.host.is_some() || game.fold.status() != Status::Waiting {
        return BTreeSet::new();
    }
    game.meta.members(&game.fold)
}

impl Welcome {
    /// False if somebody has come since it was worked out.
    pub fn holds_for(&self, game: &LiveGame) -> bool {
        company_at(game).is_subset(&self.members)
    }
}

impl Games {
    pub(super) async fn welcome(&self, game: &LiveGame, player: Uuid) -> Result<Welcome> {
        let members = company_at(game);
        if members.is_empty() {
            return Ok(Welcome { members, verdict: Ok(()) });
        }
        let everybody: Vec<_> = members.iter().copied().chain([player]).collect();
        let company = Company::load(&self.store, everybody).await?;
        // A banned referee stays in the header, and must not hold the table up.
        let mut present = members.iter().filter(|&&member| !company.is_banned(member));
        let verdict = present.try_for_each(|&it| company.require_may_meet(player, it, player));
        Ok(Welcome { members, verdict })
    }

    /// Refuses a plan that has two who may not meet. That of a sheltered pupil loses the names that they typed.
    pub(super) async fn vetted(&self, mut plan: GamePlan) -> Result<GamePlan> {
        let seated = plan.seats.iter().filter_map(PlannedSeat::player);
        let people: BTreeSet<_> =
            seated.chain(plan.referees.iter().copied()).chain([plan.creator]).collect();
        if people.len() > MOST_PEOPLE {
            // Its header will be refused, in words that name the limit.
            return Ok(plan);
        }
        let company = Company::load(&self.store, people.clone()).await?;
        for &one in &people {
            for &other in people.range(..one) {
                company.require_may_meet(one, other, plan.creator)?;
            }
        }
        if company.is_sheltered(plan.creator)
            && let Some(pupil) = self.store.player(plan.creator).await?
        {
            for seat in &mut plan.seats {
                match seat {
                    PlannedSeat::Player { player, name, .. } if *player == pupil.id => {
                        *name = SeatName::Preferred(pupil.name.clone());
                    }
                    PlannedSeat::Bot { name, .. } => *name = None,
                    _ => {}
                }
            }
        }
        Ok(plan)
    }

    /// Takes the player away from each table that has not begun, and has somebody whom they may not meet.
    pub(in crate::service) async fn part_company(&self, player: Uuid) -> Result<()> {
        for id in self.store.waiting_tables_of(player).await? {
            let Some(game) = unless_damaged(self.live.get(id, Some(player)).await)? else {
                continue;
            };
            if self.welcome(&game, player).await?.verdict.is_ok() {
                continue;
            }
            let owner = game.meta.owner;
            let may_meet_owner =
                Company::load(&self.store, [player, owner]).await?.may_meet(player, owner);
            let decide = move |game: &LiveGame| decide_parting(game, player, may_meet_owner);
            match self.live.write(id, Some(player), decide).await {
                Err(error) if error.code == Code::LimitReached => {}
                written => _ = unless_damaged(written)?,
            }
        }
        Ok(())
    }
}

/// A table's creator cannot leave it, nor can a referee, so they call it off.
fn decide_parting(game: &LiveGame, player: Uuid, may_meet_owner: bool) -> Result<Decision> {
    if game.fold.status() != Status::Waiting {
        return Ok(Decision::Unchanged);
    }
    if game.is_owner(Some(player)) || (game.is_referee(Some(player)) && !may_meet_owner) {
        return Ok(Decision::Log(Action::Abort {
            reason: AbortReason::CalledOff,
            by: Some(player),
        }));
    }
    let seats = game.seats_of(Some(player)) | game.meta.seats_kept_for(&game.fold, player);
    if seats.is_empty() { Ok(Decision::Unchanged) } else { decide_leave(game, player) }
}
