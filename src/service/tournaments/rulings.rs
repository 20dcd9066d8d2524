//! The organiser's acts that reach into games. Each is logged first and then carried out, so that
//! after a crash between the two, sending it again finishes the work.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use futures_util::future::try_join_all;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Alongside, Chair, Tournament};
use crate::engine::Seats;
use crate::record::{Ruling, Status};
use crate::service::games::create::once;
use crate::service::{Code, NewRuling, Result};
use crate::tournament::Act;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ActReason)]
pub struct Because {
    /// It goes in the log for good, and anybody can read it.
    #[schema(min_length = 1, max_length = 1000)]
    pub(super) reason: Option<String>,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    game: Uuid,
    /// By seat, in whole or half points.
    points: Vec<f64>,
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoShows {
    /// The current one. With an earlier one nothing is done, so a late repeat is harmless.
    #[schema(minimum = 1)]
    round: u32,
    #[schema(min_length = 1, max_length = 1000)]
    reason: Option<String>,
}

impl Chair {
    pub async fn set_paused(mut self, paused: bool, why: Because) -> Result<Tournament> {
        self.desk.require_organiser()?;
        if self.desk.event.paused != paused {
            self.enact(
                vec![if paused { Act::Pause {} } else { Act::Resume {} }],
                why.reason,
                Alongside::default(),
            )
            .await?;
        }
        let (service, id) = (self.desk.service.clone(), self.desk.event.plan.id);
        loop {
            let paused = self.desk.event.paused;
            let rule =
                |game| self.rule(game, if paused { Ruling::Pause {} } else { Ruling::Resume {} });
            try_join_all(service.store.unfinished_games_of_host(id).await?.into_iter().map(rule))
                .await?;
            // Another server may have logged the opposite, and reached some games first.
            self.desk = service.desk(id, Some(self.by)).await?;
            if self.desk.event.paused == paused {
                return self.desk.tournament().await;
            }
        }
    }

    /// An entrant is absent if they have joined none of their table's games.
    pub async fn forfeit_no_shows(
        mut self,
        NoShows { round, reason }: NoShows,
    ) -> Result<Tournament> {
        self.desk.require_organiser()?;
        match (round as usize).cmp(&self.desk.event.rounds.len()) {
            Ordering::Less => return self.desk.tournament().await,
            Ordering::Greater => {
                return Err(Code::NotNow.because(format!("round {round} has not been started")));
            }
            Ordering::Equal => {}
        }
        let (mut waiting, mut present) = (Vec::new(), BTreeSet::new());
        let fixtures: Vec<_> = self
            .desk
            .event
            .fixtures()
            .filter(|it| it.round == round)
            .map(|it| (it.game.id, it.entrants))
            .collect();
        for (game, entrants) in fixtures {
            let fold = &self.desk.service.live(game, None).await?.fold;
            present.extend(
                fold.seats_where(|it| fold.is_ready(it)).iter().map(|seat| entrants[seat.index()]),
            );
            waiting.extend((fold.status() == Status::Waiting).then_some((game, entrants)));
        }
        let absent: BTreeSet<_> = waiting
            .iter()
            .flat_map(|it| &it.1)
            .filter(|it| !present.contains(it))
            .copied()
            .collect();
        let act = Act::NoShows { round, entrants: absent.iter().copied().collect() };
        if !absent.is_empty() && self.desk.log.last().is_none_or(|last| last.act != act) {
            self.enact(vec![act], reason, Alongside::default()).await?;
        }
        for (game, entrants) in waiting {
            match Seats::first_n(entrants.len())
                .filter(|seat| !absent.contains(&entrants[seat.index()]))
                .to_vec()
            {
                came if came.is_empty() => self.close_game(game).await?,
                came if came.len() < entrants.len() => {
                    self.rule(game, Ruling::Result { winners: came }).await?
                }
                _ => {}
            }
        }
        self.desk.tournament().await
    }

    /// A game that is still going on is closed.
    pub async fn correct(
        mut self,
        Correction { game, points, reason }: Correction,
        key: Option<&str>,
    ) -> Result<Tournament> {
        self.desk.require_organiser()?;
        let act = Act::Correct { game, points };
        let once = key.map(|key| once(self.by, key, &(&act, &reason)));
        // A late repeat must not undo a correction that came after it.
        let is_repeat = match once {
            Some(_) => self.desk.service.store.created_with(once).await?.is_some(),
            None => self
                .desk
                .log
                .iter()
                .any(|entry| entry.act == act && entry.reason.as_ref() == Some(&reason)),
        };
        if !is_repeat {
            let with =
                Alongside { once: once.map(|once| (once, Uuid::new_v4())), ..Alongside::default() };
            self.enact(vec![act], Some(reason), with).await?;
        }
        self.close_game(game).await?;
        self.desk.tournament().await
    }

    /// Games that are going on are played out.
    pub async fn close(mut self, why: Because) -> Result<Tournament> {
        self.desk.require_organiser()?;
        if !self.desk.event.closed {
            self.enact(vec![Act::Close {}], why.reason, Alongside::default()).await?;
        }
        self.desk.tournament().await
    }

    async fn rule(&self, game: Uuid, ruling: Ruling) -> Result<()> {
        let reason = format!("By entry {} of the tournament's log.", self.desk.event.seq);
        self.desk
            .service
            .rule_if_playing(game, self.desk.event.plan.id, NewRuling { ruling, reason })
            .await
    }

    async fn close_game(&self, game: Uuid) -> Result<()> {
        self.desk.service.close_game(game, self.desk.event.plan.id).await
    }
}
