//! A tournament of two-seat games as FIDE's TRF. That has one game a round, so each game of a pairing
//! is a round of its own there.

use std::sync::Arc;

use chrono::DateTime;
use fupan_record::tournament::{Fixture, FixtureKind, Format, StartedRound};
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Code, Result};
use crate::sheets::{Trf, TrfPlayer, TrfRound, TrfScore};

impl TournamentReader {
    /// A round that is still being played is left out, and so are play-offs, which give no points.
    pub fn trf(&self) -> Result<String> {
        let state = &self.state;
        let system = match state.plan.format {
            _ if state.sides.is_some() => {
                let why = "TRF is for games between two; for teams, ask for `csv` or `xlsx`";
                return Err(Code::MalformedRequest.because(why));
            }
            Format::Swiss => "Swiss-System",
            Format::RoundRobin => "Round-Robin",
            Format::DoubleRoundRobin => "Double Round-Robin",
            Format::Knockout => "Knockout",
            Format::Tables => {
                let why = "TRF is for games between two; for `tables`, ask for `csv` or `xlsx`";
                return Err(Code::MalformedRequest.because(why));
            }
        };
        let unscored = |it: &&Fixture| state.game_points(it.game, &self.results).is_none();
        let in_play = state.fixtures().iter().filter(|it| it.scores()).find(unscored);
        let rounds =
            &state.rounds[..in_play.map_or(state.rounds.len(), |it| it.round as usize - 1)];
        let dates = rounds.iter().flat_map(|round| {
            let start = DateTime::from_timestamp_millis(round.started_at.0).unwrap_or_default();
            std::iter::repeat_n(start.date_naive(), state.plan.games_per_pairing.into())
        });
        let mut players = self.trf_players(rounds)?;
        if in_play.is_some() {
            rank_by_points(&mut players);
        }
        let arbiters = [&state.organiser].into_iter().chain(&state.co_organisers);
        let arbiters = arbiters.filter(|&&it| self.people.has_accepted(it));
        let report = Trf {
            name: state.plan.name.clone(),
            system: format!("Individual: {system}"),
            arbiters: arbiters.map(|&it| self.people.name_of(it).into()).collect(),
            time_control: state.plan.clock.as_ref().map(|it| it.allowance()),
            dates: dates.collect(),
            players,
        };
        report.write().map_err(|why| Code::LimitReached.because(why))
    }

    /// In the order of seeding.
    fn trf_players(&self, rounds: &[Arc<StartedRound>]) -> Result<Vec<TrfPlayer>> {
        let state = &self.state;
        let games = usize::from(state.plan.games_per_pairing);
        let seeds = state.seeds();
        let seed_of = |entrant: Uuid| state.number_of(entrant).map(|place| seeds[place]);
        let absent = vec![TrfRound::Unpaired(TrfScore::Loss); rounds.len() * games];
        let mut columns = vec![absent; seeds.len()];
        for (round, first) in rounds.iter().zip((0..).step_by(games)) {
            for table in &round.tables {
                if let [alone] = table.entrants[..] {
                    columns[seed_of(alone)?][first..][..games].fill(TrfRound::AllocatedBye);
                }
                let paired = state.games_at(table).filter(|it| it.kind == FixtureKind::Paired);
                for (game, column) in paired.zip(first..) {
                    for seat in [0, 1] {
                        columns[seed_of(game.entrants[seat])?][column] = TrfRound::Paired {
                            opponent: seed_of(game.entrants[1 - seat])? + 1,
                            is_white: seat == 0,
                            score: self.trf_score(game, seat)?,
                            played: state.was_played(game.game, &self.results),
                        };
                    }
                }
            }
            for bye in &round.sitting_out {
                let halves = (bye.points * 2.0) as usize;
                let own = &mut columns[seed_of(bye.entrant)?][first..][..halves.min(games)];
                own.fill(TrfRound::Unpaired(TrfScore::Draw));
            }
        }
        let mut ranks = vec![0; seeds.len()];
        for standing in self.standings_of(None) {
            ranks[standing.entrant] = standing.rank as usize;
        }
        let player = |(place, rounds): (usize, Vec<TrfRound>)| {
            let it = self.entrant_at(place);
            let rank = ranks[place];
            TrfPlayer {
                name: it.name,
                rating: it.rating,
                id: it.number,
                club: it.club,
                rank,
                rounds,
            }
        };
        Ok(state.seeding().into_iter().zip(columns).map(player).collect())
    }

    fn trf_score(&self, game: &Fixture, seat: usize) -> Result<TrfScore> {
        let points = self.state.game_points(game.game, &self.results).map_or(0.0, |it| it[seat]);
        TrfScore::of(points).ok_or_else(|| {
            Code::NotNow.because(format!(
                "TRF has no code for the {points} points of a game at table {} of round {}; correct it",
                game.table, game.round
            ))
        })
    }
}

/// For when the standings count games that the report leaves out.
fn rank_by_points(players: &mut [TrfPlayer]) {
    let mut points: Vec<u32> = players.iter().map(TrfPlayer::half_points).collect();
    points.sort_unstable_by(|one, other| other.cmp(one));
    for player in players {
        let own = player.half_points();
        player.rank = 1 + points.partition_point(|&it| it > own);
    }
}
