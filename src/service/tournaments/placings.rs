//! How the players stand, for a part of the service that knows who they are.

use fupan_record::tournament::{Share, Standing};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;

/// All of it is public.
#[derive(Serialize, ToSchema)]
pub struct Placing {
    entrant: Uuid,
    /// As the tournament shows it.
    pub entrant_name: String,
    withdrawn: bool,
    /// In the whole field.
    pub rank: u32,
    pub points: f64,
    pub games_forfeited: u32,
    /// Null until they have played a game between two.
    #[schema(required)]
    pub score: Option<Share>,
}

#[derive(Serialize, ToSchema)]
pub struct Headway {
    finished: bool,
    /// The size of the whole field.
    entrants: usize,
    games_over: usize,
}

impl TournamentReader {
    /// By player, best first. Bots are left out.
    pub(in crate::service) fn placings(&self) -> Vec<(Uuid, Placing)> {
        let ranking = self.ranking();
        let placing = |it: &Standing| {
            let entrant = &self.state.entrants[it.entrant];
            let placing = Placing {
                entrant: entrant.id,
                entrant_name: self.people.public_names[it.entrant].clone(),
                withdrawn: entrant.withdrawn,
                rank: it.rank,
                points: it.points,
                games_forfeited: ranking.games_forfeited[it.entrant],
                score: ranking.shares[it.entrant],
            };
            Some((entrant.contestant.player()?, placing))
        };
        ranking.standings.iter().filter_map(placing).collect()
    }

    pub(in crate::service) fn headway(&self) -> Headway {
        Headway {
            finished: self.is_finished(),
            entrants: self.state.entrants.len(),
            games_over: self.results.count(),
        }
    }

    pub(in crate::service) fn has_had_as_organiser(&self, player: Uuid) -> bool {
        self.state.organisers_ever.contains(&player)
    }
}
