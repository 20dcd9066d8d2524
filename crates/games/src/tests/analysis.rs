//! Analysis finds plain blunders, and its simulated players use only what their seats know.

use fupan_engine::{Chance, Known, Level, Offer, Seat, Viewer};
use fupan_record::suite::TestGame;
use serde_json::json;

use super::Testable;

const LONGEST_GAME: usize = 300;
/// The share of a whole analysis that one decision gets in an ordinary game.
const SHARE: u64 = 64;

/// Simulated players are given whole positions, and must not use them.
pub fn simulated_players_cannot_peek<R: Testable>() {
    let mut draw = Chance::numbered(4).draw("redeals");
    let mut decisions = 0;
    for mut game in R::suite().test_games(2) {
        for _ in 0..LONGEST_GAME {
            let Some(seat) = game.state.awaited().iter().last() else { break };
            let known = Known::new(&game.state, seat);
            if !known.is_forced() {
                let twin = game.state.redeal(Viewer::Seat(seat), &mut draw);
                assert_rates_alike([&game.state, &twin], seat, known.offers());
                decisions += 1;
            }
            let level = [Level::Random, Level::Easy, Level::Normal][draw.below(3)];
            let chosen = known.choose(level, &mut game.chance.branch());
            game.apply(seat, chosen);
        }
    }
    assert!(decisions > 10);
}

fn assert_rates_alike<R: Testable>(twins: [&R; 2], seat: Seat, offers: &[Offer<R::Move>]) {
    let [one, other] = twins.map(|state| {
        let mut rated = Vec::new();
        let draw = &mut Chance::numbered(0).draw("bot");
        state.rate(seat, offers, draw, &mut |chosen, merit| rated.push((chosen, merit)));
        rated
    });
    assert_eq!(one.len(), other.len());
    for ((chosen, merit), (twin, twin_merit)) in one.into_iter().zip(other) {
        assert!(
            chosen == twin && (merit - twin_merit).abs() < 0.01,
            "{chosen:?} {merit}, {twin:?} {twin_merit}"
        );
        Offer::check(offers, chosen).unwrap();
    }
}

/// Plants a blunder and a right move in each of some games between `normal` bots. `FUPAN_TRIALS`
/// sets how many.
pub fn planted_blunders_are_flagged_and_right_moves_are_not<R: Testable>() {
    let trials: usize = std::env::var("FUPAN_TRIALS").map_or(4, |count| count.parse().unwrap());
    let mut draw = Chance::numbered(5).draw("plants");
    // Whether each was called a mistake: the blunders, and then the right moves.
    let mut verdicts = [Vec::new(), Vec::new()];
    for number in 0.. {
        let mut game = TestGame::<R>::new(2, json!({}), number);
        let mut found = [Vec::new(), Vec::new()];
        while let Some(seat) = game.state.awaited().first() {
            let plain_moves = game.state.plain_moves(seat, &mut draw);
            for (plain, found) in plain_moves.into_iter().zip(&mut found) {
                found.extend(plain.map(|played| (Known::new(&game.state, seat), played)));
            }
            let known = Known::new(&game.state, seat);
            let chosen = known.choose(Level::Normal, &mut game.chance.branch());
            game.apply(seat, chosen);
        }
        for (found, verdicts) in found.iter().zip(&mut verdicts) {
            if !found.is_empty() && verdicts.len() < trials {
                let (known, played) = &found[draw.below(found.len())];
                let appraisal =
                    R::appraise(known, played, R::ANALYSIS_WORK / SHARE, &mut game.chance);
                verdicts.push(appraisal.is_a_mistake_of(known.seat()));
            }
        }
        if verdicts.iter().all(|it| it.len() == trials) {
            break;
        }
    }
    let [flagged, wronged] = verdicts.map(|all| all.iter().filter(|&&it| it).count());
    println!("{}: of {trials} each, flagged {flagged} blunders and {wronged} right moves", R::ID);
    assert!(flagged * 4 >= trials * 3 && wronged * 20 <= trials);
}
