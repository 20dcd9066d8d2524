//! Training by self-play, with the method known as TD(λ): each position learns a blend of what the
//! network makes of the later ones, and of the result. A seed always gives the same weights.

use fupan_engine::simulation::Heuristics;
use fupan_engine::{Chance, Chances, Draw, MOST_SEATS, MoveContext, Seat, Seats};
use serde_json::Value;

use super::network::Network;
use super::{Inputs, Model, Sides, by_seat, by_side};
use crate::{hidden_jungle, sanguosha};

/// The weight of what came after the next position, beside the estimate of that position.
const LAMBDA: f64 = 0.6;
/// The learning rate falls from the first to the last, in a straight line.
const RATES: [f32; 2] = [0.01, 0.0001];
const LONGEST_GAME: usize = 5000;

/// A model, and the games that it learns from.
pub struct Course {
    /// Its file is `weights/NAME.bin`.
    pub name: &'static str,
    /// How many games its stored weights were trained on.
    pub games: u64,
    /// Takes a seed and a number of games, and gives the file of weights.
    pub train: Box<dyn Fn(u64, u64) -> Vec<u8>>,
}

/// One for each model.
pub fn courses() -> Vec<Course> {
    sanguosha::courses().into_iter().chain(hidden_jungle::courses()).collect()
}

/// The games of a course.
pub(crate) struct Syllabus {
    /// Numbers of seats with options, which are played in turn.
    pub tables: Vec<(usize, Value)>,
    /// Up to this many moves are made badly before the learning starts, since people reach
    /// positions that good play never would.
    pub careless_moves: usize,
    /// The share of games, in percent, in which one seat or all play at `easy` throughout.
    pub with_beginners: usize,
}

impl Course {
    pub(crate) fn new<R: Heuristics>(
        model: &'static Model<R>,
        games: u64,
        syllabus: Syllabus,
    ) -> Self {
        let train = move |seed, games| train(model, &syllabus, seed, games).to_bytes();
        Self { name: model.name, games, train: Box::new(train) }
    }
}

fn train<R: Heuristics>(model: &Model<R>, syllabus: &Syllabus, seed: u64, games: u64) -> Network {
    let resolve = |(seats, options): &(usize, Value)| {
        let options = serde_json::from_value(options.clone()).expect("a syllabus's options");
        (*seats, R::resolve(options, *seats).expect("a syllabus's options"))
    };
    let tables: Vec<_> = syllabus.tables.iter().map(resolve).collect();
    let mut luck = Chance::numbered(seed);
    let mut network = Network::random(model.sections, &mut luck.draw("weights"));
    for (game, (seats, options)) in (0..games).zip(tables.iter().cycle()) {
        let mut luck = luck.branch();
        let opening = R::start(options, *seats, &mut MoveContext::new(&mut luck));
        let Some((positions, result)) = play(model, opening, syllabus, luck) else {
            continue;
        };
        let rate = RATES[0] + (RATES[1] - RATES[0]) * game as f32 / games as f32;
        let mut target = result;
        for (inputs, sides) in positions.iter().rev() {
            let estimate = by_seat(network.evaluate(inputs, *sides).chances, *sides);
            network.learn(inputs, *sides, by_side(target, *sides), rate);
            target = Chances::default().plus(target, LAMBDA).plus(estimate, 1.0 - LAMBDA);
        }
    }
    network
}

/// The position as each turn began, and the result. `None` if the game did not end.
fn play<R: Heuristics>(
    model: &Model<R>,
    mut game: R,
    syllabus: &Syllabus,
    mut luck: Chance,
) -> Option<(Vec<(Inputs, Sides)>, Chances)> {
    let mut whims = luck.draw("bot");
    let careless = whims.below(2 * syllabus.careless_moves).saturating_sub(syllabus.careless_moves);
    let beginners = beginners(syllabus.with_beginners, &mut whims);
    // With beginners about, a careless opening is left to them, so that it is a sign of one.
    let opening = if syllabus.with_beginners > 0 { game.awaited().len() } else { 0 };
    let mut context = MoveContext::new(&mut luck);
    let mut offers = Vec::new();
    let mut positions = Vec::new();
    for made in 0..LONGEST_GAME {
        let Some(seat) = game.awaited().first() else { break };
        offers.clear();
        game.offers(seat, &mut offers);
        let at_random = |whims: &mut Draw| offers[whims.below(offers.len())].random(whims);
        let chosen = match &offers[..] {
            [only] if only.is_one_move() => only.least(),
            _ if beginners.contains(seat) => game.easy(seat, &offers, &mut whims),
            _ if !(opening..careless).contains(&made) => game.normal(seat, &offers, &mut whims),
            _ if careless.is_multiple_of(2) => game.easy(seat, &offers, &mut whims),
            _ => at_random(&mut whims),
        };
        let turn = game.turn();
        game.apply(seat, chosen, &mut context);
        context.facts.clear();
        if made + 1 >= careless && game.turn() != turn && !game.awaited().is_empty() {
            let mut inputs = Inputs::default();
            let sides = (model.describe)(&game, &mut inputs);
            positions.push((inputs, sides));
        }
    }
    Some((positions, Chances::of(&game.outcome()?)))
}

fn beginners(share: usize, draw: &mut Draw) -> Seats {
    if share == 0 || draw.below(100) >= share {
        return Seats::EMPTY;
    }
    match draw.below(4) {
        seat @ 0..2 => Seats::of(Seat(seat as u8)),
        _ => Seats::first_n(MOST_SEATS),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_depend_on_the_seed_and_the_games_alone() {
        for Course { name, train, .. } in courses() {
            assert!(train(1, 20) == train(1, 20), "{name}");
            assert!(train(1, 20) != train(2, 20) && train(1, 20) != train(1, 0), "{name}");
        }
    }
}
