//! Rematches: the same game again, with a new seed and every seat moved up one. Teams stay
//! together, and change sides.

use std::sync::Arc;

use fupan_engine::hash::digest;
use fupan_engine::{Seat, Seats};
use fupan_record::{Fork, Name, Sides, Status};
use uuid::Uuid;

use super::create::seat_for;
use super::join::Joiner;
use super::{Game, Games};
use crate::service::accounts::Player;
use crate::service::live::{GamePlan, LiveGame, PlannedSeat, SeatName};
use crate::service::seat_names::is_usual_for_a_bot;
use crate::service::{Code, Result};
use crate::store::Idempotency;

const MOST_OFFERS: usize = 20;

impl Games {
    /// A game has one rematch, whoever asks. Asking for one that exists takes one's seat in it.
    pub async fn rematch(&self, id: Uuid, player: &Player) -> Result<Game> {
        let game = self.live.get(id, Some(player.id)).await?;
        let held = game.require_seats(player.id)?;
        self.access(game.clone(), Some(player.id)).await?.require_public_secrets("a rematch")?;
        let rematch = self.standing_rematch(&game, player).await?;
        let rematch_id = rematch.id();
        // With a ready check, a player should see the commitment before joining.
        if rematch.fold.status() == Status::Waiting && !game.fold.header().ready_check {
            let joiner = Joiner {
                player: player.id,
                name: Name::new(&player.name)?,
                invite: None,
                entropy: None,
                is_ready: true,
                proof: None,
                auto_pass: Some(!(game.meta.auto_pass & held).is_empty()),
            };
            for _ in rematch.meta.seats_kept_for(&rematch.fold, player.id) {
                self.take_seat(rematch_id, joiner.clone()).await?;
            }
        }
        self.latest(rematch_id, player.id).await
    }

    /// The first offer that has not been declined, which may be a new one.
    async fn standing_rematch(&self, game: &LiveGame, asker: &Player) -> Result<Arc<LiveGame>> {
        // The keys belong to the game and not to a player, so that everybody's request is a repeat.
        let mut key = Idempotency { player: game.id(), key_hash: [0; 32], request_hash: [0; 32] };
        for _ in 0..MOST_OFFERS {
            let id = match self.store.created_with(Some(key)).await? {
                Some(id) => id,
                None => self.create_one(plan_rematch(game, asker)?, Some(key)).await?,
            };
            let offer = self.live.get(id, Some(asker.id)).await?;
            if !is_declined(&offer) {
                return Ok(offer);
            }
            key.key_hash = digest("rematch", &[id.as_bytes()]);
        }
        Err(Code::LimitReached.because(format!("{MOST_OFFERS} rematches have been declined")))
    }
}

/// Whether it was called off before it began, or somebody left it. Neither can be undone.
fn is_declined(offer: &LiveGame) -> bool {
    let never_began = offer.fold.status() == Status::Aborted && offer.fold.game().is_none();
    never_began || offer.fold.leavers().next().is_some()
}

fn plan_rematch(game: &LiveGame, asker: &Player) -> Result<GamePlan> {
    let header = game.fold.header();
    let mut seats: Vec<_> = Seats::first_n(header.seats.len())
        .iter()
        .map(|seat| seat_again(game, seat, asker))
        .collect();
    match Sides::of(game.fold.ruleset(), &header.options, seats.len()) {
        Some(sides) => {
            let [first, second] = sides.split(&seats);
            seats = sides.seat([second, first]);
        }
        None => seats.rotate_left(1),
    }
    Ok(GamePlan {
        visibility: header.visibility,
        practice: header.practice,
        ready_check: header.ready_check,
        max_moves: header.max_moves,
        clock: header.clock,
        // A rematch has no host, and so none of the host's referees.
        referees: if game.meta.host.is_some() { Vec::new() } else { header.referees.clone() },
        fork: header.fork.clone().map(|fork| Fork { fresh_chance: true, ..fork }),
        rematch_of: Some(game.id()),
        rated: header.rated,
        signed: header.signed,
        ..GamePlan::new(asker.id, game.fold.ruleset(), &header.options, seats)?
    })
}

/// The asker is seated at once, and the other players are invited.
fn seat_again(game: &LiveGame, seat: Seat, asker: &Player) -> PlannedSeat {
    let occupant = &game.fold.occupants()[seat.index()];
    let name = game.meta.labels.names[seat.index()].clone();
    let Some(player) = occupant.player.or(occupant.invited) else {
        // A name that somebody else typed is not copied to where their erasure would not reach it.
        let may_copy = game.is_owner(Some(asker.id)) || game.meta.host.is_some();
        let name = name.filter(|name| may_copy || is_usual_for_a_bot(name));
        return match occupant.bot {
            Some(level) => PlannedSeat::Bot { level, name },
            None => PlannedSeat::Open,
        };
    };
    if player != asker.id {
        return PlannedSeat::Invited { player };
    }
    let auto_pass = Some(game.meta.auto_pass.contains(seat));
    match name {
        Some(name) => PlannedSeat::Player { player, name: SeatName::Exact(name), auto_pass },
        None => seat_for(asker, auto_pass),
    }
}
