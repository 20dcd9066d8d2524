//! Bots and analysis use what a seat knows, and nothing else.

use serde_json::json;

use super::{Bench, Testable};
use fupan_engine::{Chance, Known, Level, Offer, Seat, Viewer};

/// A search is slow, so only one position in so many gets one.
const SEARCH_EVERY: usize = 150;
const LONGEST_GAME: usize = 300;

/// A move that is plainly wrong here, and one that is plainly right, where there are such.
pub type PlainMoves<M> = [Option<M>; 2];

pub fn bots_play_legally_and_cannot_peek<R: Testable>() {
    let (mut draw, mut positions) = (Chance::numbered(4).draw("scrambles"), 0);
    for ((seats, options), case) in R::cases().into_iter().zip(0..) {
        for number in 0..2 {
            let mut game = Bench::<R>::new(seats, options.clone(), case * 1000 + number);
            for _ in 0..LONGEST_GAME {
                let Some(seat) = game.state.awaited().iter().last() else { break };
                let twin = game.state.scrambled(Viewer::Seat(seat), &mut draw);
                let (known, offers) =
                    ([&game.state, &twin].map(|it| Known::new(it, seat)), game.offers(seat));
                assert_eq!(known[0].offers(), offers);
                assert_imagines_only_what_fits(&game.state, &known);
                if !known[0].is_forced() {
                    assert_rates_alike([&game.state, &twin], seat, &offers);
                    positions += 1;
                }
                let levels = &Level::ALL[..if positions % SEARCH_EVERY == 3 { 4 } else { 3 }];
                let mut moves: Vec<_> = levels
                    .iter()
                    .map(|&level| {
                        let [one, other] = known
                            .each_ref()
                            .map(|it| it.choose(level, &mut Chance::numbered(positions as u64)));
                        assert_eq!(one, other, "{level}");
                        Offer::check(&offers, one.clone())
                            .unwrap_or_else(|why| panic!("{level}, {one:?}: {why}"))
                    })
                    .collect();
                game.apply(seat, moves.swap_remove(draw.below(moves.len())));
            }
        }
    }
    assert!(positions > 10);
}

fn assert_imagines_only_what_fits<R: Testable>(truth: &R, known: &[Known<R>; 2]) {
    let seat = known[0].seat();
    let worlds =
        known.each_ref().map(|it| it.state().worlds(seat)(&mut Chance::numbered(0).draw("worlds")));
    let [one, other] = worlds.each_ref().map(|world| {
        world.audit().unwrap();
        let mut values = Vec::new();
        world.fingerprint(&mut values);
        values
    });
    assert_eq!(one, other, "a secret has reached an imagined world");
    // A rival who is choosing at the same time may be imagined not to have finished.
    if truth.awaited() == worlds[0].awaited() {
        let view = |state: &R| json!(state.view(Viewer::Seat(seat), false));
        assert_eq!(view(&worlds[0]), view(truth));
    }
}

/// Simulated players see whole positions, and must not use them.
fn assert_rates_alike<R: Testable>(twins: [&R; 2], seat: Seat, offers: &[Offer<R::Move>]) {
    let [one, other] = twins.map(|state| {
        let mut rated = Vec::new();
        state.rate(seat, offers, &mut Chance::numbered(0).draw("bot"), &mut |it, merit| {
            rated.push((it, merit))
        });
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

/// Plants a blunder and a right move in each of some games between `normal` bots. `FUPAN_TRIALS` sets how many.
pub fn planted_blunders_are_flagged_and_right_moves_are_not<R: Testable>() {
    /// The share of a whole analysis that one decision gets in an ordinary game.
    const SHARE: u64 = 64;
    let trials: usize = std::env::var("FUPAN_TRIALS").map_or(4, |count| count.parse().unwrap());
    let (mut verdicts, mut draw) = ([Vec::new(), Vec::new()], Chance::numbered(5).draw("plants"));
    for number in 0.. {
        let (mut game, mut found) =
            (Bench::<R>::new(2, json!({}), number), [Vec::new(), Vec::new()]);
        while let Some(seat) = game.state.awaited().first() {
            for (plain, found) in
                game.state.plain_moves(seat, &mut draw).into_iter().zip(&mut found)
            {
                found.extend(plain.map(|played| (Known::new(&game.state, seat), played)));
            }
            let chosen =
                Known::new(&game.state, seat).choose(Level::Normal, &mut game.chance.branch());
            game.apply(seat, chosen);
        }
        for (found, verdicts) in
            found.iter().zip(&mut verdicts).filter(|it| !it.0.is_empty() && it.1.len() < trials)
        {
            let (known, played) = &found[draw.below(found.len())];
            verdicts.push(
                R::appraise(known, played, R::ANALYSIS_WORK / SHARE, &mut game.chance)
                    .is_a_mistake_of(known.seat()),
            );
        }
        if verdicts.iter().all(|it| it.len() == trials) {
            break;
        }
    }
    let [(flagged, _), (wronged, right)] =
        verdicts.map(|all| (all.iter().filter(|&&it| it).count(), all.len()));
    println!(
        "{}: flagged {flagged} of {trials} blunders, and {wronged} of {right} right moves",
        R::ID
    );
    assert!(flagged * 4 >= trials * 3 && wronged * 20 <= right);
}
