//! Who is there to be paired: checking in, withdrawing, and sitting a round out.

use fupan_record::tournament::Act;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{ActReason, Entrant, TournamentWriter};
use crate::service::Result;
use crate::service::accounts::marks::is_program;
use crate::store::Attachments;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBye {
    entrant: Uuid,
    /// One that has not been started.
    #[schema(minimum = 1)]
    round: u32,
    /// From 0 to the tournament's `scoring.half_bye`. An entrant may ask only for 0. Null takes the
    /// bye back.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    points: Option<f64>,
}

impl TournamentWriter {
    pub(super) async fn owns(&self, player: Uuid) -> Result<bool> {
        Ok(is_program(player) && self.tournaments.store.owner_of(player).await? == self.caller)
    }

    /// Whether `player` is the caller, or the caller's program. An owner who is no organiser then
    /// acts in the program's name, since the log does not know whose it is.
    pub(super) async fn act_for(&mut self, player: Option<Uuid>) -> Result<bool> {
        let Some(player) = player else { return Ok(false) };
        let is_own = player == self.by || self.owns(player).await?;
        if is_own && !self.is_organiser() {
            self.by = player;
        }
        Ok(is_own)
    }

    /// Checks an entrant in, or else withdraws them. By the entrant, it also accepts or refuses.
    pub async fn set_attendance(
        mut self,
        entrant: Uuid,
        attends: bool,
        why: ActReason,
    ) -> Result<Entrant> {
        self.change_attendance(entrant, attends, why.reason, Attachments::default()).await?;
        self.entrant(entrant)
    }

    pub(super) async fn change_attendance(
        &mut self,
        entrant: Uuid,
        attends: bool,
        reason: Option<String>,
        with: Attachments,
    ) -> Result<()> {
        let registration = self.find_entrant(entrant)?;
        let player = registration.contestant.player();
        let is_so_already = registration.checked_in == attends && registration.withdrawn != attends;
        let comes_back = attends && registration.withdrawn;
        if !self.act_for(player).await? {
            self.require_organiser()?;
        }
        if let Some(player) = player.filter(|&player| attends && self.caller != Some(player)) {
            self.require_may_bring_back(player).await?;
        }
        if comes_back && let Some(player) = player {
            self.require_welcome(player).await?;
        }
        if !is_so_already {
            if attends {
                self.require_unfinished()?;
            }
            let act = if attends { Act::CheckIn { entrant } } else { Act::Withdraw { entrant } };
            self.append_with(vec![act], reason, Vec::new(), with).await?;
        }
        if player == self.caller {
            self.note_answer(attends).await?;
        }
        Ok(())
    }

    pub async fn set_bye(mut self, NewBye { entrant, round, points }: NewBye) -> Result<Entrant> {
        let registration = self.state.registration(entrant)?;
        let is_so_already = registration.byes.get(&round).copied() == points;
        if !self.act_for(registration.contestant.player()).await? {
            self.require_organiser()?;
        }
        if !is_so_already {
            self.append(Act::Bye { entrant, round, points }, None).await?;
        }
        self.entrant(entrant)
    }
}
