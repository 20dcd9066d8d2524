//! New games from finished ones: rematches and forks.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Seat;
use crate::record::{ClockRule, Fold, Fork, Sitter, Status, Visibility};
use crate::service::games::create::{NewGame, NewSeat, once};
use crate::service::{Code, Game, Join, Live, Result, Service, Visitor};
use crate::store::{Idempotency, Player};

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

impl Service {
    pub async fn fork(
        self: &Arc<Self>,
        id: Uuid,
        player: &Player,
        link: Option<String>,
        request: NewFork,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        let once = idempotency_key.map(|key| once(player.id, key, &(id, &request)));
        let live =
            self.visit(id, &Visitor { player: Some(player.id), invite: None, link }, None).await?;
        live.require_open_to(Some(player.id), "a fork")?;
        let NewFork { at, seats, fresh_chance, visibility, clock, referees } = request;
        let ((fork, _), count) = (
            self.fork_point(&live, at, fresh_chance.unwrap_or(true)).await?,
            live.fold.sitters().len(),
        );
        let seats = seats.unwrap_or_else(|| vec![NewSeat::ME; count]);
        if seats.len() != count {
            return Err(Code::InvalidOptions
                .because(format!("`seats` lists {}, but the game had {count}", seats.len())));
        }
        let new = NewGame {
            seats,
            visibility,
            clock,
            referees,
            practice: true,
            ready_check: false,
            max_moves: None,
            ..NewGame::like(live.fold.header())
        };
        let id = self.create(player, live.fold.ruleset(), new, Some(fork), once).await?;
        self.as_created(id, player.id).await
    }

    /// What a fork just after entry `at` needs, and the game as it stood there.
    pub(in crate::service) async fn fork_point(
        &self,
        live: &Live,
        at: u32,
        fresh_chance: bool,
    ) -> Result<(Fork, Fold)> {
        let (fold, id) = (live.fold.clone(), live.roster.id);
        let point = move || {
            let then = (at <= fold.seq()).then(|| fold.at(at))?;
            Some((then.fork(id, fresh_chance)?, then))
        };
        self.over_log(at as usize, point).await?.ok_or_else(|| {
            Code::InvalidOptions
                .because(format!("`at` is {at}, but play was not under way after that entry"))
        })
    }

    /// A game has one rematch, whoever asks. Asking for one that exists takes one's seat in it.
    pub async fn rematch(self: &Arc<Self>, id: Uuid, player: &Player) -> Result<Game> {
        let live = self.live(id, Some(player.id)).await?;
        live.require_seats(player.id)?;
        self.review_embargo(&live).await?;
        live.require_open_to(None, "a rematch")?;
        let seat = |(seat, sitter): (u8, &Sitter)| match sitter.player.or(sitter.invited) {
            Some(holder) if holder == player.id => NewSeat::Me {
                name: live.roster.labels.names[usize::from(seat)].clone(),
                auto_pass: Some(live.roster.auto_pass.contains(Seat(seat))),
            },
            Some(player) => NewSeat::Invited { player },
            None => sitter.bot.map_or(NewSeat::Open {}, |level| NewSeat::Bot {
                level,
                name: live.roster.labels.names[usize::from(seat)].clone(),
            }),
        };
        let mut seats: Vec<_> = (0..).zip(live.fold.sitters()).map(seat).collect();
        seats.rotate_left(1);
        let (header, per_game) = (
            live.fold.header(),
            Idempotency { player: id, key_hash: [0; 32], request_hash: [0; 32] },
        );
        let mut new = NewGame { seats, ..NewGame::like(header) };
        // A rematch is no part of the class or the tournament.
        new.referees.retain(|_| live.roster.host.is_none());
        let id = self
            .create(
                player,
                live.fold.ruleset(),
                new,
                header.fork.clone().map(|fork| Fork { fresh_chance: true, ..fork }),
                Some(per_game),
            )
            .await?;
        let next = self.live(id, Some(player.id)).await?;
        // With a ready check, a player should see the commitment before joining.
        if next.fold.status() == Status::Waiting && !header.ready_check {
            let auto_pass = !(live.roster.auto_pass & live.seats_of(Some(player.id))).is_empty();
            for _ in next.roster.seats_kept_for(&next.fold, player.id) {
                self.join(id, player, Join { auto_pass: Some(auto_pass), ..Join::default() })
                    .await?;
            }
        }
        self.game_for(self.live(id, Some(player.id)).await?, player.id)
    }
}
