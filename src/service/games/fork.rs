//! Forks: practice games that go on from some entry of a finished one.

use fupan_record::{ClockRule, Fold, Fork, Visibility};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::access::Access;
use super::create::{NewSeat, seat_for};
use super::{Game, Games, Visitor};
use crate::service::accounts::Player;
use crate::service::idempotency::idempotency_of;
use crate::service::live::GamePlan;
use crate::service::{Code, Result};

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewFork {
    /// Play goes on from just after this entry.
    at: u32,
    /// As many as the game had. By default you take them all.
    seats: Option<Vec<NewSeat>>,
    /// True by default: new dice from there on, and the draw pile reshuffled. If false, the same
    /// moves meet the same luck as they did.
    fresh_chance: Option<bool>,
    #[serde(default)]
    visibility: Visibility,
    clock: Option<ClockRule>,
    #[serde(default)]
    referees: Vec<Uuid>,
}

impl Games {
    pub async fn fork(
        &self,
        id: Uuid,
        player: &Player,
        link: Option<String>,
        request: NewFork,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        let idempotency = idempotency_of(player.id, idempotency_key, &(id, &request));
        let visitor = Visitor { player: Some(player.id), invite: None, link };
        let access = self.visit(id, &visitor, None).await?;
        access.require_secrets("a fork")?;
        let (fork, then) =
            self.fork_point(&access, request.at, request.fresh_chance.unwrap_or(true)).await?;
        let count = then.occupants().len();
        let seats: Vec<_> = match request.seats {
            Some(seats) => self.plan_seats(seats, player)?,
            None => vec![seat_for(player, None); count],
        };
        if seats.len() != count {
            return Err(Code::InvalidOptions
                .because(format!("`seats` lists {}, but the game had {count}", seats.len())));
        }
        let plan = GamePlan {
            visibility: request.visibility,
            practice: true,
            clock: request.clock,
            referees: request.referees,
            fork: Some(fork),
            ..GamePlan::new(player.id, then.ruleset(), &then.header().options, seats)?
        };
        self.create_and_show(plan, idempotency).await
    }

    /// What a fork just after entry `at` needs, and the game as it stood there.
    pub(in crate::service) async fn fork_point(
        &self,
        access: &Access,
        at: u32,
        fresh_chance: bool,
    ) -> Result<(Fork, Fold)> {
        let id = access.game.id();
        let fold = access.game.fold.clone();
        let plies = fold.plies_to(at);
        let find = move || {
            if at > fold.seq() {
                return None;
            }
            let then = fold.at(at);
            Some((then.fork(id, fresh_chance)?, then))
        };
        self.blocking.run_sized(access.player, plies, find).await?.ok_or_else(|| {
            Code::InvalidOptions
                .because(format!("`at` is {at}, but play was not under way after that entry"))
        })
    }
}
