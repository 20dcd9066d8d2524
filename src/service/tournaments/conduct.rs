//! What one finished game adds to an audit. It never changes, so it is worked out once.

use std::sync::Arc;

use fupan_engine::Seat;
use fupan_record::signing::SigningReport;
use fupan_record::{Action, Fold, Timestamp};
use quick_cache::Weighter;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Tournaments;
use crate::service::Result;
use crate::store::StoredPasses;

const CAPACITY_BYTES: u64 = 32 << 20;
const BYTES_OF_AN_EMPTY_GAME: usize = 300;
const BYTES_OF_A_SIGNED_SEAT: usize = 200;

pub(super) struct Examinations(quick_cache::sync::Cache<Uuid, Arc<Examination>, BySize>);

pub(super) struct Examination {
    pub seats: Vec<Conduct>,
    pub automatic_passes: Vec<AutomaticPass>,
    pub unrecorded_until: Option<u32>,
    pub interventions: Vec<Intervention>,
    /// `None` for a plain game, and if a signature does not hold.
    pub signing: Option<SigningReport>,
}

#[derive(Clone, Default)]
pub(super) struct Conduct {
    pub rolls: Vec<u8>,
    pub think_ms: Vec<i64>,
    pub automatic_passes: usize,
}

#[derive(Clone, Serialize, ToSchema)]
pub(super) struct AutomaticPass {
    seq: u32,
    seat: Seat,
}

#[derive(Clone, Serialize, ToSchema)]
pub(super) struct Intervention {
    game: Uuid,
    seq: u32,
    at: Timestamp,
    /// A ruling, a timeout, a removal, an outage or an abort.
    action: Action,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Uuid, Arc<Examination>> for BySize {
    fn weight(&self, _: &Uuid, game: &Arc<Examination>) -> u64 {
        let of_seat = |it: &Conduct| size_of_val(&it.rolls[..]) + size_of_val(&it.think_ms[..]);
        let lists = size_of_val(&game.automatic_passes[..]) + size_of_val(&game.interventions[..]);
        let seats: usize = game.seats.iter().map(of_seat).sum();
        let signing = game.signing.as_ref().map_or(0, |it| {
            let lists = size_of_val(&it.servers_word[..]) + size_of_val(&it.unprotected_draws[..]);
            lists + BYTES_OF_A_SIGNED_SEAT * it.seats.len()
        });
        (BYTES_OF_AN_EMPTY_GAME + lists + seats + signing) as u64
    }
}

impl Default for Examinations {
    fn default() -> Self {
        Self(quick_cache::sync::Cache::with_weighter(10_000, CAPACITY_BYTES, BySize))
    }
}

impl Conduct {
    pub fn add(&mut self, other: &Self) {
        self.rolls.extend(&other.rolls);
        self.think_ms.extend(&other.think_ms);
        self.automatic_passes += other.automatic_passes;
    }
}

impl Examination {
    fn of(game: &Fold, passes: &StoredPasses) -> Self {
        let is_automatic = |seq: u32| passes.automatic.binary_search(&seq).is_ok();
        let mut seats = vec![Conduct::default(); game.occupants().len()];
        for (before, after, seat, chosen) in game.plies() {
            let conduct = &mut seats[seat.index()];
            let entry = &after.last_step().entry;
            if is_automatic(entry.seq) {
                conduct.automatic_passes += 1;
            } else if let Some(asked) = chosen.and(before.asked_at(seat)) {
                conduct.think_ms.push(entry.at.0 - asked.0);
            }
        }
        // A move, or the start of the game, may roll for anybody.
        let standing = game.steps().filter(|step| !game.is_taken_back(step.entry.seq));
        for (seat, roll) in standing.flat_map(|step| step.rolls()) {
            seats[seat.index()].rolls.push(roll);
        }
        let mut automatic_passes = Vec::new();
        let mut interventions = Vec::new();
        for step in game.steps() {
            let (seq, at) = (step.entry.seq, step.entry.at);
            match serde_json::from_str(&step.entry.action) {
                Ok(Action::Move { seat, .. }) if is_automatic(seq) => {
                    automatic_passes.push(AutomaticPass { seq, seat })
                }
                Ok(
                    action @ (Action::Ruling { .. }
                    | Action::Timeout { .. }
                    | Action::Remove { .. }
                    | Action::Outage { .. }
                    | Action::Abort { .. }),
                ) => interventions.push(Intervention { game: game.header().id, seq, at, action }),
                _ => {}
            }
        }
        let unrecorded_until = Some(passes.unrecorded_until).filter(|&seq| seq > 0);
        let signing = SigningReport::checked(game);
        Self { seats, automatic_passes, unrecorded_until, interventions, signing }
    }
}

impl Tournaments {
    /// The game must be over. Of many who ask at once, one does the work.
    pub(super) async fn examine(&self, id: Uuid, caller: Option<Uuid>) -> Result<Arc<Examination>> {
        let examine = async {
            let game = self.live.get(id, caller).await?;
            let passes = self.store.passes(game.number).await?;
            let size = game.size();
            let work = move || Arc::new(Examination::of(&game.fold, &passes));
            self.blocking.run_sized(caller, size, work).await
        };
        self.examinations.0.get_or_insert_async(&id, examine).await
    }
}
