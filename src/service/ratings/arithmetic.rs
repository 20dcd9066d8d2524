//! From a finished game to new ratings, by Weng and Lin's method as `skillratings` has it.

use fupan_engine::{Seat, Seats};
use fupan_record::Fold;
use skillratings::weng_lin::{
    WengLinConfig, WengLinRating, weng_lin_multi_team, weng_lin_two_teams,
};
use skillratings::{MultiTeamOutcome, Outcomes};

use crate::store::Skill;

const THOUSANDTHS: i64 = 1000;
/// One of the library's units is 40 points, so that ratings look like those that players know.
const UNIT: f64 = 40.0 * THOUSANDTHS as f64;
/// The deviation is the library's own for a new player.
pub const NEWCOMER: Skill = Skill { games: 0, mean: 1500 * THOUSANDTHS, deviation: 333_333 };
/// The method only ever grows surer, and an old hand's rating would in the end stop moving.
const LEAST_DEVIATION: i64 = 60 * THOUSANDTHS;
const PROVISIONAL_GAMES: u32 = 10;

pub fn points(thousandths: i64) -> i64 {
    (thousandths + THOUSANDTHS / 2).div_euclid(THOUSANDTHS)
}

pub fn is_provisional(skill: Skill) -> bool {
    skill.games < PROVISIONAL_GAMES
}

/// Who did better than whom.
pub enum Placings {
    /// In a game with roles or teams, these won together against all the rest.
    Sides { winners: Seats },
    /// By seat, how many did better.
    Apart(Vec<usize>),
}

impl Placings {
    /// `None` unless the game was played, and is over.
    pub fn of(fold: &Fold) -> Option<Self> {
        let game = fold.game()?;
        let outcome = fold.outcome()?;
        let seats = Seats::first_n(fold.occupants().len());
        let winners: Seats = outcome.winners.iter().copied().collect();
        let has_sides = game.role(Seat(0)).is_some() || !fold.teams().is_empty();
        if has_sides && !winners.is_empty() && winners != seats {
            return Some(Self::Sides { winners });
        }
        let merit = |seat: Seat| {
            let has_won = winners.contains(seat);
            // A player may be out of play through helping their side.
            let has_lasted = has_sides || fold.in_play().contains(seat);
            let progress = if outcome.draw { None } else { game.progress(seat) };
            (has_won, has_lasted, progress)
        };
        let ahead_of = |seat: Seat| seats.filter(|other| merit(other) > merit(seat)).len();
        Some(Self::Apart(seats.iter().map(ahead_of).collect()))
    }

    /// Both `before` and the answer are by seat.
    pub fn rate(&self, before: &[Skill]) -> Vec<Skill> {
        // The library adds up a side's ratings. Measured from the table's mean, mere numbers add nothing.
        let centre = before.iter().map(|it| it.mean as f64).sum::<f64>() / before.len() as f64;
        let centred = |skill: &Skill| WengLinRating {
            rating: (skill.mean as f64 - centre) / UNIT,
            uncertainty: skill.deviation as f64 / UNIT,
        };
        let table: Vec<_> = before.iter().map(centred).collect();
        let after = match self {
            Self::Sides { winners } => rate_sides(&table, *winners),
            Self::Apart(places) => rate_apart(&table, places),
        };
        let skill = |(before, after): (&Skill, WengLinRating)| Skill {
            games: before.games + 1,
            mean: (after.rating * UNIT + centre).round() as i64,
            deviation: LEAST_DEVIATION.max((after.uncertainty * UNIT).round() as i64),
        };
        before.iter().zip(after).map(skill).collect()
    }
}

fn rate_apart(table: &[WengLinRating], places: &[usize]) -> Vec<WengLinRating> {
    let places = places.iter().map(|&place| MultiTeamOutcome::new(place));
    let teams: Vec<_> = table.chunks(1).zip(places).collect();
    weng_lin_multi_team(&teams, &WengLinConfig::new()).concat()
}

fn rate_sides(table: &[WengLinRating], winners: Seats) -> Vec<WengLinRating> {
    let losers = Seats::first_n(table.len()) - winners;
    let side = |seats: Seats| Vec::from_iter(seats.iter().map(|seat| table[seat.index()]));
    let (won, lost) =
        weng_lin_two_teams(&side(winners), &side(losers), &Outcomes::WIN, &WengLinConfig::new());
    let mut after = table.to_vec();
    for (seats, rated) in [(winners, won), (losers, lost)] {
        // Each member gets the whole of their side's change, so the larger side would pay out more than
        // the smaller took in. Weighted by the opponents' share of the table, the two balance.
        let weight = 2.0 * (table.len() - seats.len()) as f64 / table.len() as f64;
        for (seat, rated) in seats.iter().zip(rated) {
            let before = table[seat.index()].rating;
            after[seat.index()] =
                WengLinRating { rating: before + weight * (rated.rating - before), ..rated };
        }
    }
    after
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(rating: i64) -> Skill {
        Skill { mean: rating * THOUSANDTHS, ..NEWCOMER }
    }

    fn gains(placings: &Placings, before: &[Skill]) -> Vec<i64> {
        placings.rate(before).iter().zip(before).map(|(new, old)| new.mean - old.mean).collect()
    }

    #[test]
    fn a_duel_is_rated_as_the_library_rates_it() {
        let (winner, _) = skillratings::weng_lin::weng_lin(
            &WengLinRating::new(),
            &WengLinRating::new(),
            &Outcomes::WIN,
            &WengLinConfig::new(),
        );
        let gain = points(((winner.rating - 25.0) * UNIT) as i64);
        for placings in
            [Placings::Apart(vec![0, 1]), Placings::Sides { winners: Seats::first_n(1) }]
        {
            let gains = gains(&placings, &[NEWCOMER; 2]);
            assert_eq!([points(gains[0]), points(gains[1])], [gain, -gain]);
        }
    }

    #[test]
    fn sides_of_any_sizes_gain_what_the_others_lose() {
        for seats in 2..=10 {
            for winners in 1..seats {
                let placings = Placings::Sides { winners: Seats::first_n(winners) };
                let gains = gains(&placings, &vec![rated(1700); seats]);
                assert!(gains[0] > 0 && gains[seats - 1] < 0);
                assert_eq!(points(gains.iter().sum()), 0, "{winners} of {seats}");
            }
        }
    }

    #[test]
    fn a_win_beside_a_strong_ally_is_worth_less() {
        let placings = Placings::Sides { winners: Seats::first_n(2) };
        let gain_beside = |ally| gains(&placings, &[1500, ally, 1500, 1500, 1500].map(rated))[0];
        assert!(gain_beside(2000) < gain_beside(1500) && gain_beside(1500) < gain_beside(1000));
    }

    #[test]
    fn a_rating_never_stops_moving() {
        let mut table = vec![NEWCOMER; 2];
        for game in 0..5000 {
            table = Placings::Apart(vec![game % 2, 1 - game % 2]).rate(&table);
        }
        assert!(points(gains(&Placings::Apart(vec![0, 1]), &table)[0]) >= 5);
    }
}
