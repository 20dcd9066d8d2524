//! The `hard` bot of a solo game. It needs no search: a network that reads only what the player
//! knows has learned the chance of winning from its own play, and it takes the move that leaves most.

use fupan_engine::{Chance, Chances, Draw, MoveContext, Rules, Seat, Seats};

use super::animal::{ARMY_SIZE, Animal, COPIES};
use super::army::Place;
use super::beliefs::{ByAnimal, KINDS, odds};
use super::cell::Cell;
use super::estimate::{describe_options, in_play, solo_tables};
use super::tactics::Tactics;
use super::wire::Move;
use super::{COMPUTER, HiddenJungle};
use crate::learning::training::{Course, Syllabus};
use crate::learning::{Inputs, Model, Sides};

const PLAYER: Seat = Seat(0);
/// How many guesses at what a scout would see are tried, in play and in training.
const GUESSES: usize = 64;
const GUESSES_IN_TRAINING: usize = 6;
/// What `normal`'s rating counts for beside a chance. It decides a game that is as good as over.
const TIE_BREAK: f64 = 0.001;

static MODEL: Model<HiddenJungle> = Model::new(
    "hidden-jungle-solo-player",
    3,
    describe,
    include_bytes!("../../weights/hidden-jungle-solo-player.bin"),
);

pub fn choose(game: &HiddenJungle, draw: &mut Draw) -> Move {
    best_move(game, &|position| MODEL.estimate(position), GUESSES, draw)
}

pub fn course() -> Course {
    let syllabus = Syllabus {
        tables: solo_tables(),
        careless_moves: 3,
        with_beginners: 0,
        player: Some(|game, estimate, draw| best_move(game, estimate, GUESSES_IN_TRAINING, draw)),
    };
    Course::new(&MODEL, 400_000, syllabus)
}

fn best_move(
    game: &HiddenJungle,
    estimate: &dyn Fn(&HiddenJungle) -> Chances,
    guesses: usize,
    draw: &mut Draw,
) -> Move {
    let mut rated = Vec::new();
    let tactics = Tactics::new(game, PLAYER, draw);
    tactics.rate_attacks(&mut |chosen, merit| rated.push((chosen, merit)));
    tactics.rate_scouting(PLAYER, &mut |chosen, merit| rated.push((chosen, merit)));

    let enemy = &game.armies[COMPUTER.index()];
    let odds = odds(enemy);
    let guesses: Vec<_> = (0..guesses).map(|_| odds.map(|odds| guess(odds, draw))).collect();
    let mut no_luck = Chance::numbered(0);
    let mut context = MoveContext::new(&mut no_luck);
    let mut chance_after = |chosen: &Move, animals: [Animal; ARMY_SIZE]| {
        let mut next = game.clone();
        let pieces = &mut next.armies[COMPUTER.index()].pieces;
        pieces.iter_mut().zip(animals).for_each(|(piece, animal)| piece.animal = animal);
        next.apply(PLAYER, chosen.clone(), &mut context);
        context.facts.clear();
        next.outcome.as_ref().map_or_else(|| estimate(&next), Chances::of)[PLAYER]
    };
    let mut worth = |chosen: &Move| match fight(game, chosen) {
        Some((attacker, defender)) => results(game, attacker, odds[defender])
            .map(|(animal, share)| share * chance_after(chosen, [animal; ARMY_SIZE]))
            .sum(),
        None => {
            guesses.iter().map(|&it| chance_after(chosen, it)).sum::<f64>() / guesses.len() as f64
        }
    };
    let scored =
        rated.into_iter().map(|(it, merit)| (worth(&it) + TIE_BREAK * f64::from(merit), it));
    let (_, best) =
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).expect("an enemy is left to attack");
    best
}

/// The attacker and the defender's index, if `chosen` is an attack.
fn fight(game: &HiddenJungle, chosen: &Move) -> Option<(Animal, usize)> {
    let own = &game.armies[PLAYER.index()];
    let (attacker, to): (Animal, Cell) = match *chosen {
        Move::Summon { animal, to } => (animal, to),
        Move::Shift { from, to } => (own.pieces[own.find(Place::Board(from))?].animal, to),
        Move::Deploy { .. } | Move::DeployAtRandom {} => return None,
    };
    Some((attacker, game.armies[COMPUTER.index()].find(Place::Board(to))?))
}

/// For each way that a fight can go, a defender with which it does, and its chance.
fn results(
    game: &HiddenJungle,
    attacker: Animal,
    odds: ByAnimal,
) -> impl Iterator<Item = (Animal, f64)> {
    let mut by_result = [(Animal::Mouse, 0.0); 3];
    for (defender, share) in Animal::ALL.into_iter().zip(odds).filter(|it| it.1 > 0.0) {
        let result = &mut by_result[attacker.against(defender, game.mouse_beats_elephant) as usize];
        *result = (defender, result.1 + f64::from(share));
    }
    by_result.into_iter().filter(|it| it.1 > 0.0)
}

fn guess(odds: ByAnimal, draw: &mut Draw) -> Animal {
    let mut left = draw.below(1000) as f32 / 1000.0;
    let mut guessed = Animal::Mouse;
    for (animal, share) in Animal::ALL.into_iter().zip(odds).filter(|it| it.1 > 0.0) {
        if left >= 0.0 {
            guessed = animal;
        }
        left -= share;
    }
    guessed
}

/// It reads no enemy's animal.
fn describe(game: &HiddenJungle, inputs: &mut Inputs) -> Sides {
    let [own, enemy] = &game.armies;
    let spare = game.actions_left.unwrap_or(0) as usize + 1;
    describe_options(game, inputs);
    inputs.category(spare.saturating_sub(enemy.survivors()), 12);
    inputs.category(enemy.survivors(), ARMY_SIZE + 1);
    inputs.category(own.survivors(), ARMY_SIZE + 1);
    for animal in Animal::ALL {
        inputs.category(in_play(own).filter(|piece| piece.animal == animal).count(), COPIES + 1);
    }
    // The fallen tell which animals are gone, and so what the rest can be.
    inputs.section(1);
    inputs.counts(in_play(enemy).map(|piece| piece.seems.bits() as usize), 1 << KINDS);
    inputs.section(2);
    inputs.counts(enemy.fallen().map(|piece| piece.seems.bits() as usize), 1 << KINDS);
    [Seats::of(PLAYER), Seats::EMPTY, Seats::of(COMPUTER)]
}
