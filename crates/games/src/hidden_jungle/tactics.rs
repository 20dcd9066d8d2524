//! Rating attacks and scouting by counting, without search.

use fupan_engine::{Choice, Draw, Seat};
use smallvec::SmallVec;

use super::animal::{ARMY_SIZE, Animal, FightResult};
use super::army::Place;
use super::beliefs::{ByAnimal, KINDS, odds};
use super::cell::Cell;
use super::wire::Move;
use super::{HiddenJungle, enemy_of};

/// Found by hill climbing, in a duel against both random play and itself.
struct Weights {
    /// The parts of an animal's worth: for being a piece at all, for the share of the enemy that it
    /// beats, and for having few enemies to fear.
    body: f32,
    power: f32,
    safety: f32,
    /// More for an elephant and a tiger, which are the last to be stopped.
    top_ranks: [f32; 2],
    /// More for a mouse, for each elephant that only it can beat.
    mouse: f32,
    /// The share of its worth that a piece gives up by acting from the board, and from the hand.
    showing: [f32; 2],
    /// Being rid of all doubt about how one fight would go.
    sighting: f32,
}

const SOLO: Weights = Weights {
    body: 0.42,
    power: 1.5,
    safety: 0.1,
    top_ranks: [0.07, 0.05],
    mouse: 0.5,
    showing: [0.2, 0.28],
    sighting: 0.45,
};
const DUEL: Weights = Weights {
    body: 0.6,
    power: 0.5,
    safety: 2.0,
    top_ranks: [2.8, 0.5],
    mouse: 6.4,
    showing: [0.01, 0.05],
    sighting: 0.35,
};
/// In a solo game, the price of an action that removes no enemy, when it is the last to spare.
const WASTED_ACTION: f32 = 3.0;

struct Target {
    cell: Cell,
    seems: u128,
    odds: ByAnimal,
}

pub struct Tactics<'a> {
    game: &'a HiddenJungle,
    weights: &'static Weights,
    /// By cell, since the army's own order is by rank, from a random one, so as not to be predictable.
    targets: SmallVec<[Target; ARMY_SIZE]>,
    /// One piece of each animal: from the board if possible, as the hand is out of the enemy's reach.
    actors: [Option<Place>; KINDS],
    own_worth: ByAnimal,
    enemy_worth: ByAnimal,
    /// The price of an action that removes no enemy.
    waste: f32,
}

impl<'a> Tactics<'a> {
    pub fn new(game: &'a HiddenJungle, seat: Seat, draw: &mut Draw) -> Self {
        let (army, enemy) = (&game.armies[seat.index()], &game.armies[enemy_of(seat).index()]);
        let (mut own, mut theirs, mut actors) = ([0.0; KINDS], [0.0; KINDS], [None; KINDS]);
        let mut most_shown = [0; KINDS];
        for piece in army.pieces.iter().filter(|piece| piece.place.is_in_play()) {
            let kind = usize::from(piece.animal.code());
            own[kind] += 1.0;
            // In a duel, a piece that has fought or been scouted has less left to give away.
            let is_duel = game.actions_left.is_none();
            let shown = if is_duel { piece.studied_by.count_ones() } else { 0 };
            if !matches!(actors[kind], Some(Place::Board(_))) || shown > most_shown[kind] {
                actors[kind] = Some(piece.place);
                most_shown[kind] = shown;
            }
        }
        let mut targets = SmallVec::<[Target; ARMY_SIZE]>::new();
        for (piece, odds) in enemy.pieces.iter().zip(odds(enemy)) {
            if piece.place.is_in_play() {
                theirs = std::array::from_fn(|kind| theirs[kind] + odds[kind]);
            }
            if let Place::Board(cell) = piece.place {
                targets.push(Target { cell, seems: piece.seems.bits(), odds });
            }
        }
        targets.sort_unstable_by_key(|target| target.cell);
        let first = draw.below(targets.len().max(1));
        targets.rotate_left(first);
        let spare = game.actions_left.map(|left| left as f32 - targets.len() as f32);
        let weights = if spare.is_some() { &SOLO } else { &DUEL };
        Self {
            weights,
            own_worth: weights.worth_against(game, theirs),
            enemy_worth: if spare.is_some() {
                [0.0; KINDS]
            } else {
                weights.worth_against(game, own)
            },
            waste: spare.map_or(0.0, |spare| WASTED_ACTION / spare.max(0.1)),
            game,
            targets,
            actors,
        }
    }

    fn showing(&self, animal: Animal, from: Place) -> f32 {
        self.weights.showing[usize::from(from == Place::Hand)]
            * self.own_worth[usize::from(animal.code())]
    }

    fn actors(&self) -> impl Iterator<Item = (Animal, Place)> {
        Animal::ALL
            .into_iter()
            .zip(self.actors)
            .filter_map(|(animal, place)| Some((animal, place?)))
    }

    /// Of enemies about which the same is known, only the first is listed.
    pub fn rate_attacks(&self, rated: &mut impl FnMut(Move, f32)) {
        for (animal, from) in self.actors() {
            let own = self.own_worth[usize::from(animal.code())];
            let payoff: ByAnimal = std::array::from_fn(|kind| {
                match animal.against(Animal::ALL[kind], self.game.mouse_beats_elephant) {
                    // The weakest piece that can do a job should be the one to show itself.
                    FightResult::Win => self.enemy_worth[kind] - self.showing(animal, from),
                    FightResult::Tie => self.enemy_worth[kind] - own,
                    FightResult::Lose => -own - self.waste,
                }
            });
            for (place, target) in self.targets.iter().enumerate() {
                if self.targets[..place].iter().all(|earlier| earlier.seems != target.seems) {
                    let merit = target.odds.iter().zip(payoff).map(|(odds, gain)| odds * gain);
                    rated(step(animal, from, target.cell), merit.sum());
                }
            }
        }
    }

    /// For each animal, the empty cell from which it would learn most.
    pub fn rate_scouting(&self, seat: Seat, rated: &mut impl FnMut(Move, f32)) {
        let enemies = self.game.armies[enemy_of(seat).index()].cells();
        let empty = self.game.destinations(seat) - enemies;
        let Some(anywhere) = empty.first() else { return };
        let sighting = if self.game.scouting { self.weights.sighting } else { 0.0 };
        let mut unknowns = [0; 128];
        let mut best = (anywhere, 0);
        for target in &self.targets {
            for cell in target.cell.neighbours() & empty {
                let sum = &mut unknowns[usize::from(cell.code())];
                *sum += target.seems.count_ones() - 1;
                best = if *sum > best.1 { (cell, *sum) } else { best };
            }
        }
        let seen = || self.targets.iter().filter(|target| target.cell.is_beside(best.0));
        for (animal, from) in self.actors() {
            let learned: f32 = seen().map(|target| self.doubt(animal, target)).sum();
            let price = if self.game.actions_left.is_some() {
                self.waste
            } else {
                self.showing(animal, from)
            };
            rated(step(animal, from, best.0), sighting * learned - price);
        }
    }

    /// The chance that two guesses at how this fight would go would differ. It counts for less with
    /// a piece too weak to be sent in.
    fn doubt(&self, animal: Animal, target: &Target) -> f32 {
        let mut results = [0.0; 3];
        for (enemy, odds) in Animal::ALL.into_iter().zip(target.odds) {
            results[animal.against(enemy, self.game.mouse_beats_elephant) as usize] += odds;
        }
        let useful = self.own_worth[usize::from(animal.code())].min(1.0);
        useful * (1.0 - results.iter().map(|share| share * share).sum::<f32>())
    }
}

impl Weights {
    fn worth_against(&self, game: &HiddenJungle, enemies: ByAnimal) -> ByAnimal {
        let count = enemies.iter().sum::<f32>().max(1.0);
        Animal::ALL.map(|animal| {
            let wins = Animal::ALL.into_iter().zip(enemies).map(|(enemy, copies)| {
                match animal.against(enemy, game.mouse_beats_elephant) {
                    FightResult::Win => copies,
                    FightResult::Tie => copies / 2.0,
                    FightResult::Lose => 0.0,
                }
            });
            let wins: f32 = wins.sum();
            let extra = match animal {
                Animal::Elephant => self.top_ranks[0],
                Animal::Tiger => self.top_ranks[1],
                Animal::Mouse if game.mouse_beats_elephant => self.mouse * enemies[0],
                _ => 0.0,
            };
            let unafraid = (1.0 + 0.3 * (count - wins).powi(2)).recip();
            self.body + self.power * (wins / count).powi(4) + self.safety * unafraid + extra
        })
    }
}

pub fn step(animal: Animal, from: Place, to: Cell) -> Move {
    match from {
        Place::Board(from) => Move::Shift { from, to },
        _ => Move::Summon { animal, to },
    }
}
