//! Analysis finds plain blunders, and its simulated players use only what their seats know.

use fupan_engine::{Chance, Draw, Knowledge, Known, Level, Offer, Seat, Viewer};
use fupan_record::suite::TestGame;
use serde_json::json;

use super::{Find, Plant, Testable};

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

/// Plants each kind of blunder, and a right move, in some games between `normal` bots.
/// `FUPAN_TRIALS` sets how many.
pub fn planted_blunders_are_flagged_and_right_moves_are_not<R: Testable>() {
    let trials: usize = std::env::var("FUPAN_TRIALS").map_or(8, |count| count.parse().unwrap());
    for Plant { name, seats, theme, find } in R::plants() {
        let mut draw = Chance::numbered(5).draw("plants");
        let games = (0..).map(|number| TestGame::<R>::new(seats, json!({}), number));
        let planted = games.filter_map(|game| plant_in(game, find, &mut draw)).take(trials);
        let judge = |(number, (known, played)): (u64, (Known<R>, R::Move))| {
            let judged = known.judge(
                &json!(played),
                R::ANALYSIS_WORK / SHARE,
                &mut Chance::numbered(number),
            );
            judged.fault.map(|fault| fault.reason.theme)
        };
        let verdicts: Vec<_> = (0..).zip(planted).map(judge).collect();
        let right = verdicts.iter().filter(|&&it| it == theme).count();
        let flagged = verdicts.iter().flatten().count();
        println!("{}, {name}: of {trials}, {flagged} flagged and {right} judged rightly", R::ID);
        assert!(right * 4 >= trials * 3, "{name}: {verdicts:?}");
        assert!(theme.is_some() || flagged * 50 <= trials, "{name}: {verdicts:?}");
    }
}

/// One of the positions of a game in which `find` has a move, at random, with that move.
fn plant_in<R: Testable>(
    mut game: TestGame<R>,
    find: Find<R>,
    draw: &mut Draw,
) -> Option<(Known<R>, R::Move)> {
    let mut found = Vec::new();
    while let Some(seat) = game.state.awaited().first() {
        let known = Known::new(&game.state, seat);
        let chosen = known.choose(Level::Normal, &mut game.chance.branch());
        if let Some(played) = find(&known, draw) {
            found.push((known, played));
        }
        game.apply(seat, chosen);
    }
    (!found.is_empty()).then(|| found.swap_remove(draw.below(found.len())))
}
