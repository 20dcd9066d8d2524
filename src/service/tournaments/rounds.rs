//! Pairing and starting a round. Its entry and all its games are one transaction.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Alongside, Chair, Desk};
use crate::record::{Fold, Name, Visibility};
use crate::service::games::create::{NewGame, NewSeat};
use crate::service::{Code, Result};
use crate::store::{Host, HostKind, Player, Roster};
use crate::tournament::{Act, Contestant, Event, PairedGame, PairedTable, Results};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// From 1.
    number: u32,
    /// A pairing of your own: each table's entrants, by seat. A table of one is a bye.
    tables: Option<Vec<Vec<Uuid>>>,
    /// Needed if `tables` differs from the format's own pairing.
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Round {
    number: u32,
    tables: Vec<RoundTable>,
}

#[derive(Serialize, ToSchema)]
struct RoundTable {
    /// By seat, in the first game. A table of one is a bye.
    entrants: Vec<Uuid>,
    /// None for a bye, or in a preview.
    games: Vec<Uuid>,
    /// In the order of `entrants`. Null until all its games are over.
    #[schema(required)]
    points: Option<Vec<f64>>,
}

impl Desk {
    pub(super) fn round(&self, number: u32, results: &Results) -> Option<Round> {
        let table = |it: &PairedTable| RoundTable {
            entrants: it.entrants.clone(),
            games: it.games.iter().map(|game| game.id).collect(),
            points: self.event.table_points(it, results),
        };
        let tables = self.event.rounds.get(number.checked_sub(1)? as usize)?;
        Some(Round { number, tables: tables.iter().map(table).collect() })
    }

    async fn pairing(&self, by_hand: Option<Vec<Vec<Uuid>>>) -> Result<Vec<Vec<Uuid>>> {
        let (event, results) = (self.event.clone(), self.results().await?);
        Ok(self.service.off_thread(move || event.next_round(&results, by_hand)).await??)
    }

    /// The same until something is logged, or a result comes in.
    pub async fn preview(&self) -> Result<Round> {
        self.require_organiser()?;
        let tables = self.pairing(None).await?.into_iter().map(|entrants| RoundTable {
            entrants,
            games: Vec::new(),
            points: None,
        });
        Ok(Round { number: self.event.rounds.len() as u32 + 1, tables: tables.collect() })
    }

    async fn game_for(
        &self,
        entrants: &[Uuid],
        names: &[String],
        batch: Uuid,
    ) -> Result<(Roster, Fold)> {
        let (event, mut seats, mut taken) = (&self.event, Vec::new(), Vec::new());
        for &id in entrants {
            let name = Some(String::from(
                Name::new(&names[event.number_of(id)?])?.told_apart_from(&taken),
            ));
            taken.push(name.clone());
            seats.push(match event.registration(id)?.contestant {
                Contestant::Player { player } => NewSeat::Placed { player, name },
                Contestant::Bot { level, .. } => NewSeat::Bot { level, name },
            });
        }
        let game = NewGame {
            seats,
            options: Some(event.plan.options.clone()),
            visibility: Visibility::Public,
            ready_check: true,
            clock: event.plan.clock,
            referees: vec![event.plan.id],
            ..NewGame::default()
        };
        let creator = Player { id: event.organiser, name: event.plan.name.clone() };
        let (roster, fold) =
            self.service.prepare(&creator, event.plan.ruleset()?, game, None).await?;
        let host = Host {
            id: event.plan.id,
            kind: HostKind::Tournament,
            batch,
            teachers: Vec::new(),
            embargo: None,
        };
        Ok((Roster { host: Some(host), ..roster }, fold))
    }
}

impl Chair {
    /// A round that has been started is given again as it was then.
    pub async fn start_round(
        mut self,
        NewRound { number, tables, reason }: NewRound,
    ) -> Result<Round> {
        self.desk.require_organiser()?;
        if let Some(started) = self.desk.round(number, &Results::new()) {
            return match tables
                .is_none_or(|it| it.iter().eq(started.tables.iter().map(|table| &table.entrants)))
            {
                true => Ok(started),
                false => Err(Code::NotNow
                    .because(format!("round {number} has been started, with another pairing"))),
            };
        }
        let (given, desk) = (tables.is_some(), &self.desk);
        let tables = desk.pairing(tables).await?;
        desk.event.check_round(number, &tables)?;
        let by_hand = given && !desk.pairing(None).await.is_ok_and(|own| own == tables);

        let (names, batch) = (desk.names().await?, Uuid::new_v4());
        let (mut paired, mut with) = (Vec::new(), Alongside::default());
        for entrants in tables {
            let mut games = Vec::new();
            for nth in (0..desk.event.plan.games_per_pairing.into()).filter(|_| entrants.len() > 1)
            {
                let (roster, fold) =
                    desk.game_for(&Event::seating(&entrants, nth), &names, batch).await?;
                games.push(PairedGame { id: roster.id, commitment: fold.header().commitment });
                with.games.push((roster, fold));
            }
            paired.push(PairedTable { entrants, games });
        }
        self.enact(vec![Act::StartRound { number, tables: paired, by_hand }], reason, with).await?;
        self.desk
            .round(number, &Results::new())
            .ok_or_else(|| Code::Internal.because("the round was not logged"))
    }
}
