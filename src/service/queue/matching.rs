//! Turning searches into games.

use fupan_engine::Level;
use futures_util::future::join_all;
use uuid::Uuid;

use super::confirming::CONFIRM_WITHIN_MS;
use super::tables::{are_near_in_rating, form_tables};
use super::{LAPSES_AFTER_MS, Queue, QueueTerms};
use crate::service::Result;
use crate::service::accounts::Player;
use crate::service::error::until_no_race_is_lost;
use crate::service::live::{GamePlan, PlannedSeat, SeatName};
use crate::service::runtime::random_draw;
use crate::service::safety::Company;
use crate::store::{Attachments, Search, Seeker};

/// For a timed or a rated game, a seeker must have asked this lately. It is less than the time to confirm a match,
/// so one who fails to is not matched again.
const PRESENT_FOR_MS: i64 = 10_000;
const _: () = assert!(PRESENT_FOR_MS < CONFIRM_WITHIN_MS);
const MOST_SEEKERS_AT_ONCE: u32 = 1000;
/// So that their writes share a sync.
const TABLES_AT_ONCE: usize = 16;

impl Queue {
    /// Windows widen, and people come back.
    pub(super) async fn seat_every_pool(&self) -> Result<()> {
        for terms in self.store.terms_in_demand().await? {
            let seated = async { self.seat_pool(&QueueTerms::read(&terms)?).await };
            if let Err(error) = seated.await {
                tracing::warn!(%error, "some players in the queue were not seated");
            }
        }
        Ok(())
    }

    pub(super) async fn seat_pool(&self, terms: &QueueTerms) -> Result<()> {
        let _matching = self.matching.lock().await;
        until_no_race_is_lost(|| self.try_to_seat_pool(terms)).await
    }

    async fn try_to_seat_pool(&self, terms: &QueueTerms) -> Result<()> {
        let now = self.clock.now();
        let absence_costs = terms.clock.is_some() || terms.rated;
        let longest_silence = if absence_costs { PRESENT_FOR_MS } else { LAPSES_AFTER_MS };
        let seen_since = now.plus(-longest_silence);
        let seekers = self.store.seekers(terms.pool(), seen_since, MOST_SEEKERS_AT_ONCE).await?;
        if seekers.len() < usize::from(terms.seats) {
            return Ok(());
        }
        let players: Vec<_> = seekers.iter().map(|it| it.player.id).collect();
        let company = Company::load(&self.store, players).await?;
        let suits = |one: &Seeker, other: &Seeker| {
            let is_fair = !terms.rated || are_near_in_rating(one, other, now);
            is_fair && company.may_meet(one.player.id, other.player.id)
        };
        let tables = form_tables(&seekers, terms.seats.into(), suits);
        for some in tables.chunks(TABLES_AT_ONCE) {
            let seatings: Vec<_> = some.iter().map(|table| self.seat_table(terms, table)).collect();
            join_all(seatings).await.into_iter().collect::<Result<()>>()?;
        }
        Ok(())
    }

    async fn seat_table(&self, terms: &QueueTerms, table: &[&Seeker]) -> Result<()> {
        let mut seats: Vec<_> =
            table.iter().map(|it| seat_of(it.player.id, &it.player.name)).collect();
        random_draw().shuffle(&mut seats);
        let plan = GamePlan {
            ready_check: terms.clock.is_some(),
            ..terms.plan(&self.rulesets, table[0].player.id, seats)?
        };
        let mut with = Attachments::default();
        for seeker in table {
            with = with.found_by(plan.id, seeker.player.id, seeker.search);
        }
        if plan.ready_check {
            with = with.unconfirmed_match(plan.id, self.clock.now().plus(CONFIRM_WITHIN_MS));
        }
        self.live.create_batch(vec![plan], with).await?;
        Ok(())
    }

    pub(super) async fn seat_with_bots(
        &self,
        player: &Player,
        search: &Search,
        level: Level,
    ) -> Result<()> {
        let terms = QueueTerms::read(&search.terms)?;
        let mut seats = vec![PlannedSeat::Bot { level, name: None }; terms.seats.into()];
        let own_seat = random_draw().below(seats.len());
        seats[own_seat] = seat_of(player.id, &player.name);
        let plan = GamePlan { rated: false, ..terms.plan(&self.rulesets, player.id, seats)? };
        let with = Attachments::default().found_by(plan.id, player.id, search.id);
        self.live.create_batch(vec![plan], with).await?;
        Ok(())
    }
}

fn seat_of(player: Uuid, name: &str) -> PlannedSeat {
    PlannedSeat::Player { player, name: SeatName::Preferred(name.into()), auto_pass: None }
}
