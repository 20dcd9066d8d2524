//! Keeping apart those who may not meet. A block between two entrants keeps neither out and changes no
//! pairing: anybody could else shut out a rival, and the log would publish the block.

use std::collections::BTreeSet;

use fupan_record::tournament::Act;
use uuid::Uuid;

use super::TournamentWriter;
use super::writer::Voice;
use crate::service::safety::{Company, cannot_meet};
use crate::service::{Code, Result};

const KEPT_APART: &str = "The server kept two players apart.";

impl TournamentWriter {
    /// Those of `newcomers` who are not banned, and have no block with an organiser. It is an error if
    /// one of them would bring a class in safe mode together with an outsider.
    pub(super) async fn welcome(&self, mut newcomers: Vec<Uuid>) -> Result<Vec<Uuid>> {
        if self.people.is_unlisted {
            return Err(Code::Forbidden.because("an unlisted tournament takes nobody new"));
        }
        let mut organisers = vec![self.state.organiser];
        organisers.extend(self.state.co_organisers.iter().copied());
        let staying = self.state.entrants.iter().filter(|entrant| !entrant.withdrawn);
        let mut present = organisers.clone();
        present.extend(staying.filter_map(|entrant| entrant.contestant.player()));
        let everybody = [&present[..], &newcomers[..], &[self.by]].concat();
        let company = Company::load(&self.tournaments.store, everybody).await?;
        for &newcomer in &newcomers {
            for &other in &present {
                company.require_no_class_between(newcomer, other, self.by)?;
            }
        }
        newcomers.retain(|&newcomer| {
            let has_block = organisers.iter().any(|&it| company.has_block_between(newcomer, it));
            !has_block && !company.is_banned(newcomer)
        });
        Ok(newcomers)
    }

    pub(super) async fn require_welcome(&self, newcomer: Uuid) -> Result<()> {
        if self.welcome(vec![newcomer]).await?.is_empty() { Err(cannot_meet()) } else { Ok(()) }
    }

    /// The banned and the sheltered who must give way, if the entrants are seated at these tables.
    pub(super) async fn who_give_way(&self, tables: &[Vec<Uuid>]) -> Result<BTreeSet<Uuid>> {
        let player_of =
            |&entrant: &Uuid| self.state.registration(entrant).ok()?.contestant.player();
        let tables: Vec<Vec<Uuid>> =
            tables.iter().map(|table| table.iter().filter_map(player_of).collect()).collect();
        let company = Company::load(&self.tournaments.store, tables.concat()).await?;
        let mut giving_way = BTreeSet::new();
        for table in &tables {
            for (place, &one) in table.iter().enumerate() {
                giving_way
                    .extend(table[..place].iter().filter_map(|&it| company.who_gives_way(one, it)));
            }
        }
        Ok(giving_way)
    }

    /// Logs, in the player's own name, that they sit the round out. Where the format has no such bye,
    /// they withdraw.
    pub(super) async fn give_way(&mut self, player: Uuid, round: u32) -> Result<()> {
        let Some(entrant) = self.state.entrant_for(player).map(|it| it.id) else { return Ok(()) };
        let by = std::mem::replace(&mut self.by, player);
        let voice = std::mem::replace(&mut self.voice, Voice::Server);
        let bye = Act::Bye { entrant, round, points: Some(0.0) };
        let mut logged = self.append(bye, Some(KEPT_APART.into())).await;
        if logged.as_ref().is_err_and(|error| error.code == Code::InvalidAct) {
            logged = self.append(Act::Withdraw { entrant }, Some(KEPT_APART.into())).await;
        }
        self.by = by;
        self.voice = voice;
        logged
    }
}
