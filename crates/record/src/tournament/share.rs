//! How sure a score is, in games between two.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Format, Results, TournamentState};

/// For an interval of 95%.
const Z: f64 = 1.96;

/// An entrant's share of the points in the games that they played. Byes and forfeits do not count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = ScoreShare)]
pub struct Share {
    pub games: u32,
    /// From 0 to 1.
    pub share: f64,
    /// The 95% interval for their share against the same opponents in the long run.
    pub low: f64,
    pub high: f64,
}

/// The games of one deal are one trial, since they share their luck.
#[derive(Clone, Copy, Default)]
struct Trial {
    games: u32,
    points: f64,
}

impl Share {
    /// Agresti and Coull's interval, with the trials' own variance: about two wins and two losses are
    /// added, so that a short or a perfect record is not taken for a sure one.
    fn of(trials: &[Trial]) -> Option<Self> {
        let games: u32 = trials.iter().map(|it| it.games).sum();
        if games == 0 {
            return None;
        }
        let share = trials.iter().map(|it| it.points).sum::<f64>() / f64::from(games);
        let scores = trials.iter().map(|it| it.points / f64::from(it.games));
        let added_wins = Z * Z / 2.0;
        let count = trials.len() as f64 + 2.0 * added_wins;
        let mean = (scores.clone().sum::<f64>() + added_wins) / count;
        let mean_square = (scores.map(|it| it * it).sum::<f64>() + added_wins) / count;
        let margin = Z * ((mean_square - mean * mean) / count).sqrt();
        let low = (mean - margin).clamp(0.0, share);
        let high = (mean + margin).clamp(share, 1.0);
        Some(Self { games, share, low, high })
    }
}

impl TournamentState {
    /// In the order of entry. `None` for one who has played no game between two.
    pub fn shares(&self, results: &Results) -> Vec<Option<Share>> {
        let mut trials: Vec<Vec<Trial>> = vec![Vec::new(); self.entrants.len()];
        let mut places: HashMap<(usize, Uuid), usize> = HashMap::new();
        let fixtures = if self.plan.format == Format::Tables { &[] } else { self.fixtures() };
        for fixture in fixtures.iter().filter(|it| it.scores() && self.was_played(it.game, results))
        {
            let points = self.game_points(fixture.game, results).unwrap_or_default();
            for (&entrant, &points) in fixture.entrants.iter().zip(points) {
                let Ok(number) = self.number_of(entrant) else { continue };
                let own = &mut trials[number];
                let deal = fixture.deal.unwrap_or(fixture.game);
                let place = *places.entry((number, deal)).or_insert_with(|| {
                    own.push(Trial::default());
                    own.len() - 1
                });
                own[place].games += 1;
                // The first policy allowed a correction of more than a win.
                own[place].points += points.min(1.0);
            }
        }
        trials.iter().map(|own| Share::of(own)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(trials: &[(usize, u32, f64)]) -> [f64; 2] {
        let each = |&(count, games, points)| std::iter::repeat_n(Trial { games, points }, count);
        let share = Share::of(&Vec::from_iter(trials.iter().flat_map(each))).unwrap();
        [share.low, share.high].map(|it| (it * 1000.0).round() / 1000.0)
    }

    #[test]
    fn single_games_have_the_textbook_interval() {
        // (60 + 1.9208) / 103.8416 = 0.5963, and 1.96 × √(0.5963 × 0.4037 / 103.8416) = 0.0944.
        assert_eq!(interval(&[(60, 1, 1.0), (40, 1, 0.0)]), [0.502, 0.691]);
        assert_eq!(interval(&[(3, 1, 1.0)]), [0.383, 1.0]);
    }

    #[test]
    fn deals_whose_luck_cancels_narrow_it() {
        let [low, high] = interval(&[(10, 2, 2.0), (40, 2, 1.0)]);
        assert!(low > 0.52 && high < 0.67, "{low} to {high}");
    }
}
