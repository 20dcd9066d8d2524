//! Creating a game at a player's request.

use std::collections::BTreeSet;

use fupan_engine::Level;
use fupan_record::{AnyOptions, ClockRule, MOVE_LIMIT, Name, Visibility};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::access::Access;
use super::attendance::creators_grace_ms;
use super::{Game, Games};
use crate::service::accounts::Player;
use crate::service::accounts::marks::is_program;
use crate::service::idempotency::idempotency_of;
use crate::service::invitations::require_room;
use crate::service::live::{GamePlan, PlannedSeat, SeatName};
use crate::service::safety::HouseRules;
use crate::service::{Code, Result};
use crate::store::{Attachments, Idempotency, Invitation};

/// More than any game has, so a plan with more is refused for that.
const MOST_SEATS_CHECKED: usize = 64;

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// An `id` from `/v1/rulesets`.
    #[schema(example = "knight-race")]
    ruleset: String,
    #[schema(example = json!([{"kind": "me"}, {"kind": "open"}]))]
    seats: Vec<NewSeat>,
    /// Every option has a default.
    #[schema(value_type = Option<AnyOptions>, example = json!({}))]
    options: Option<Value>,
    #[serde(default)]
    visibility: Visibility,
    /// A practice game may have a `seed` and `options.setup`, and its creator may see everything.
    #[serde(default)]
    practice: bool,
    /// Everybody seated must `join` before play starts, and so can add entropy after seeing the
    /// commitment.
    #[serde(default)]
    ready_check: bool,
    /// Practice only: 64 hex digits. The same seed and moves give the same game.
    #[schema(pattern = "^[0-9a-fA-F]{64}$", example = json!(null))]
    seed: Option<String>,
    /// The game is drawn after this many moves.
    #[schema(minimum = 1, maximum = 20000, example = json!(null))]
    max_moves: Option<u32>,
    #[schema(example = json!(null))]
    clock: Option<ClockRule>,
    /// Players who may pause, add time, rule and look as `all`, as long as they hold no seat.
    #[serde(default)]
    #[schema(max_items = 16, example = json!([]))]
    referees: Vec<Uuid>,
    /// The result moves the players' ratings. It needs a different person in each seat, the default
    /// options, and no `practice`, `referees` or `max_moves`.
    // Left out when false, so that a request from before it existed still has the same hash.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rated: bool,
    /// Each person signs their acts, and their links feed the luck, so that not even the server can forge
    /// a move or know a roll. It turns `ready_check` on. Not for `practice`, or one player in several seats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    signed: bool,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum NewSeat {
    /// The caller, who may take several seats on one device. `name` defaults to the caller's.
    Me {
        name: Option<String>,
        /// Have the server pass for this seat whenever it can do nothing else.
        /// On by default if every other seat is a bot.
        auto_pass: Option<bool>,
    },
    /// Whoever brings this seat's invite, or in a public game, whoever joins first.
    Open {},
    /// Kept for a known player, who finds the game in their list and takes the seat by `join`.
    Invited { player: Uuid },
    /// Played by the server, knowing only what the seat may know.
    Bot { level: Level, name: Option<String> },
}

impl NewSeat {
    pub(super) fn planned(self, caller: &Player, house_rules: &HouseRules) -> Result<PlannedSeat> {
        match &self {
            Self::Me { name: Some(name), .. } => {
                house_rules.check_name(Name::new(name)?.as_str())?
            }
            Self::Bot { name: Some(name), .. } => {
                house_rules.check_words(Name::new(name)?.as_str(), Code::InvalidName)?;
            }
            _ => {}
        }
        Ok(match self {
            Self::Me { name: None, auto_pass } => seat_for(caller, auto_pass),
            Self::Me { name: Some(name), auto_pass } => {
                PlannedSeat::Player { player: caller.id, name: SeatName::Exact(name), auto_pass }
            }
            Self::Open {} => PlannedSeat::Open,
            Self::Invited { player } => PlannedSeat::Invited { player },
            Self::Bot { level, name } => PlannedSeat::Bot { level, name },
        })
    }
}

/// A seat for `player`, under their own name.
pub(super) fn seat_for(player: &Player, auto_pass: Option<bool>) -> PlannedSeat {
    PlannedSeat::Player {
        player: player.id,
        name: SeatName::Preferred(player.name.clone()),
        auto_pass,
    }
}

impl Games {
    pub async fn create(
        &self,
        creator: &Player,
        request: NewGame,
        idempotency_key: Option<&str>,
    ) -> Result<Game> {
        let idempotency = idempotency_of(creator.id, idempotency_key, &request);
        let ruleset = self.rulesets.named(&request.ruleset)?;
        if request.referees.iter().copied().any(is_program) {
            return Err(Code::InvalidOptions.because("a program cannot be a referee"));
        }
        let options = request.options.unwrap_or_else(|| serde_json::json!({}));
        let seats = self.plan_seats(request.seats, creator)?;
        let plan = GamePlan {
            visibility: request.visibility,
            practice: request.practice,
            ready_check: request.ready_check,
            max_moves: request.max_moves.unwrap_or(MOVE_LIMIT),
            clock: request.clock,
            referees: request.referees,
            rated: request.rated,
            signed: request.signed,
            ..GamePlan::new(creator.id, ruleset, &options, seats)?
                .with_seed(request.seed.as_deref())?
        };
        self.create_and_show(plan, idempotency).await
    }

    pub(super) fn plan_seats(
        &self,
        seats: Vec<NewSeat>,
        caller: &Player,
    ) -> Result<Vec<PlannedSeat>> {
        // Counted first, since each name takes a while to check.
        if seats.len() > MOST_SEATS_CHECKED {
            return Ok(vec![PlannedSeat::Open; seats.len()]);
        }
        seats.into_iter().map(|seat| seat.planned(caller, &self.house_rules)).collect()
    }

    /// Answers with the game as it stood at creation, so that a repeat gets the same answer.
    pub(super) async fn create_and_show(
        &self,
        plan: GamePlan,
        idempotency: Option<Idempotency>,
    ) -> Result<Game> {
        let creator = plan.creator;
        let id = self.create_one(plan, idempotency).await?;
        let game = self.live.get(id, Some(creator)).await?;
        Ok(self.view_at(Access::assuming_embargo(game, creator), None, 0).await?.game())
    }

    /// Returns the id of the new game, or of the one that an earlier request with this key created.
    pub(super) async fn create_one(
        &self,
        plan: GamePlan,
        idempotency: Option<Idempotency>,
    ) -> Result<Uuid> {
        let plan = match self.vetted(plan).await {
            Ok(plan) => plan,
            // The block may have come after the request that this repeats.
            Err(refusal) => return self.store.created_with(idempotency).await?.ok_or(refusal),
        };
        let id = plan.id;
        let mut with = Attachments::default().idempotent(idempotency, id);
        let creator = plan.creator;
        let grace_ms = creators_grace_ms(&plan);
        if let Some(grace_ms) = grace_ms {
            with = with.waiting_creator(id, creator, self.clock.now().plus(grace_ms));
        }
        for invitee in invitees_of(&plan) {
            let invitation = Invitation {
                sender: plan.creator,
                invitee,
                subject: id,
                sent_at: self.clock.now(),
            };
            if let Err(refusal) = require_room(&self.store, invitation).await {
                // The request that took the last room may be the one that this repeats.
                return self.store.created_with(idempotency).await?.ok_or(refusal);
            }
            with = with.invitation(invitation);
        }
        let inserted = self.live.create_batch(vec![plan], with).await;
        if grace_ms.is_some() {
            // A stream that is already open would else show them only at its next heartbeat.
            self.live.wake_notice_streams(creator);
        }
        match inserted {
            // One of its players may have been erased since the request that this repeats.
            Err(refusal) if refusal.code == Code::UnknownPlayer => {
                self.store.created_with(idempotency).await?.ok_or(refusal)
            }
            inserted => Ok(inserted?.id_or(id)),
        }
    }
}

fn invitees_of(plan: &GamePlan) -> BTreeSet<Uuid> {
    let invitee = |seat: &PlannedSeat| match *seat {
        PlannedSeat::Invited { player } if player != plan.creator => Some(player),
        _ => None,
    };
    plan.seats.iter().filter_map(invitee).collect()
}
