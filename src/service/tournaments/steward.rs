//! What the server does by a tournament's plan, with no hand on it: it starts rounds and play-offs,
//! and forfeits latecomers. When to look is in the database, so a restart loses nothing, and if two
//! servers act at once, the log takes only one's entry.

use std::sync::Arc;
use std::time::Duration;

use fupan_record::Timestamp;
use futures_util::{StreamExt, stream};
use uuid::Uuid;

use super::no_shows::{Absence, IfApart};
use super::{TournamentReader, TournamentWriter, Tournaments};
use crate::service::runtime::every;
use crate::service::{Code, Result};

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// So that one slow pairing does not hold up the other tournaments.
const TOURNAMENTS_AT_ONCE: usize = 4;

enum Duty {
    StartRound,
    StartPlayOffs(Vec<u32>),
    Forfeit(Vec<Absence>),
    /// Games are going on, and the end of one may call for something.
    Watch,
    /// Until then, or with no time, until the next entry.
    Rest(Option<Timestamp>),
}

impl Tournaments {
    /// It never returns.
    pub(in crate::service) async fn run(self: &Arc<Self>) {
        every(LOOK_EVERY, "tournaments were not looked after", || self.look_after_all()).await
    }

    pub(in crate::service) async fn look_after_all(self: &Arc<Self>) -> Result<()> {
        let due = self.store.tournaments_due(self.clock.now()).await?;
        let look_after = |id| async move {
            if let Err(error) = self.look_after(id).await {
                tracing::warn!(tournament = %id, %error, "a tournament was not looked after");
            }
        };
        stream::iter(due).for_each_concurrent(TOURNAMENTS_AT_ONCE, look_after).await;
        Ok(())
    }

    async fn look_after(self: &Arc<Self>, id: Uuid) -> Result<()> {
        let reader = match self.read(id, None).await {
            Err(error) if error.code == Code::NotFound || error.is_damage() => {
                return Ok(self.store.put_tournament_off(id, u32::MAX, None).await?);
            }
            reader => reader?,
        };
        let until = match reader.duty().await? {
            Duty::Watch => return Ok(()),
            Duty::Rest(until) => until,
            _ => match self.write(id, id, TournamentWriter::do_duty).await {
                // Such as with too few to pair. Only an act can change that.
                Err(error) if is_objection(error.code) => None,
                done => return done,
            },
        };
        Ok(self.store.put_tournament_off(id, reader.state.seq, until).await?)
    }
}

fn is_objection(code: Code) -> bool {
    matches!(code, Code::NotNow | Code::InvalidAct | Code::LimitReached | Code::CannotMeet)
}

impl TournamentReader {
    async fn duty(&self) -> Result<Duty> {
        let now = self.tournaments.clock.now();
        if self.state.paused {
            return Ok(Duty::Rest(None));
        }
        let level_tables = self.state.due_play_offs(&self.results);
        if !level_tables.is_empty() {
            return Ok(Duty::StartPlayOffs(level_tables));
        }
        if self.state.open_table(&self.results).is_none() {
            return Ok(match self.next_round_at() {
                Some(time) if time <= now => Duty::StartRound,
                later => Duty::Rest(later),
            });
        }
        if self.first_default_time().is_none_or(|time| now < time) {
            return Ok(Duty::Watch);
        }
        let mut late = self.idle_tables().await?;
        late.retain(|idle| self.later_default_time(idle.table).is_none_or(|time| time <= now));
        let absences = self.absences(late, IfApart::Forfeit).await?;
        let mut abandoned = self.abandoned_games();
        abandoned.retain(|&game| !self.tournaments.live.has_found_damage_in(game));
        let has_work = !absences.is_empty() || !abandoned.is_empty();
        Ok(if has_work { Duty::Forfeit(absences) } else { Duty::Watch })
    }
}

impl TournamentWriter {
    /// It is worked out again, now that nobody else on this server can act.
    async fn do_duty(mut self) -> Result<()> {
        match self.duty().await? {
            Duty::StartRound => {
                self.pair_and_start(self.state.next_round_number(), None, None).await
            }
            Duty::StartPlayOffs(tables) => self.start_play_offs(tables).await,
            Duty::Forfeit(absences) => self.forfeit(absences, true, None, None).await,
            Duty::Watch | Duty::Rest(_) => Ok(()),
        }
    }
}
