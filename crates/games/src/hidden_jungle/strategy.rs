//! Hidden Jungle's bots, and how its moves are judged.

use fupan_engine::simulation::{self, Heuristics, Search};
use fupan_engine::{
    Appraisal, Chance, Chances, Choice, Draw, Known, Level, Offer, Reason, Seat, Set, Strategy,
};
use serde_json::Value;

use super::animal::{ANY_ANIMAL, ARMY_SIZE, Animal, PieceName};
use super::army::{Army, Piece, Place};
use super::beliefs::{Dealer, RESERVES};
use super::tactics::{Tactics, step};
use super::wire::Move;
use super::{DEPLOYED_PIECES, HiddenJungle, enemy_of, estimate, reasons};

const HARD: Search = Search { work: 20_000, moves: 12, turns: 3 };

/// A duellist chooses at random among moves this close in merit. One who never did could be read
/// like a book, and every simulation of a position would end the same way.
const WHIM: f32 = 0.3;

impl HiddenJungle {
    fn deployment(&self, seat: Seat, draw: &mut Draw) -> Move {
        let mut pieces = Set::<PieceName>::first_n(ARMY_SIZE).to_vec();
        let mut cells = self.half(seat).to_vec();
        draw.shuffle(&mut pieces);
        draw.shuffle(&mut cells);
        pieces.retain(|piece| !RESERVES.contains(piece.animal()));
        pieces.truncate(DEPLOYED_PIECES);
        cells.truncate(DEPLOYED_PIECES);
        Move::Deploy { pieces, cells }
    }
}

impl Strategy for HiddenJungle {
    const ANALYSIS_WORK: u64 = 900_000;

    fn choose(known: &Known<Self>, level: Level, luck: &mut Chance) -> Move {
        simulation::choose(known, level, luck)
    }

    fn chances(&self, work: u64, luck: &mut Chance) -> Chances {
        simulation::chances(self, work, luck)
    }

    fn appraise(
        known: &Known<Self>,
        played: &Move,
        work: u64,
        luck: &mut Chance,
    ) -> Appraisal<Move> {
        simulation::appraise(known, played, work, luck)
    }

    fn redacted(&self, seat: Seat) -> Self {
        let (mut game, enemy) = (self.clone(), enemy_of(seat));
        // What the enemy has learned hangs on which of its animals fought and scouted.
        game.armies[seat.index()].pieces.iter_mut().for_each(|piece| piece.seems = ANY_ANIMAL);
        let army = &mut game.armies[enemy.index()];
        if !game.deploying.is_empty() {
            *army = Army::in_hand();
            game.deploying.insert(enemy);
        }
        army.pieces.iter_mut().for_each(|piece| piece.animal = Animal::Mouse);
        // An army is kept in order of rank, so its indexes are a secret too.
        let mut order: [usize; ARMY_SIZE] = std::array::from_fn(|index| index);
        order.sort_by_key(|&index| army.pieces[index].place);
        army.pieces = order.map(|index| army.pieces[index]);
        for piece in &mut game.armies[seat.index()].pieces {
            piece.studied_by =
                (0..).zip(order).map(|(new, old)| (piece.studied_by >> old & 1) << new).sum();
        }
        game
    }

    fn worlds(&self, seat: Seat) -> impl Fn(&mut Draw) -> Self {
        let enemy = enemy_of(seat).index();
        let dealer = Dealer::new(&self.armies[enemy]);
        move |draw| {
            let mut world = self.clone();
            dealer.deal(&mut world.armies[enemy], draw);
            // The enemy learns again what those animals would have shown it.
            for own in 0..ARMY_SIZE {
                let studied_by = world.armies[seat.index()].pieces[own].studied_by;
                for other in (0..ARMY_SIZE).filter(|other| studied_by >> other & 1 == 1) {
                    world.compare(enemy_of(seat), other, own);
                }
            }
            world
        }
    }

    fn illustrated(known: &Known<Self>, chosen: &Move) -> Value {
        reasons::illustrated(known.state(), known.seat(), chosen)
    }

    fn reason(known: &Known<Self>, played: &Move, best: &Move) -> Option<Reason> {
        reasons::reason(known.state(), known.seat(), played, best)
    }
}

impl Heuristics for HiddenJungle {
    /// Sends its strongest piece at an enemy that has not fought yet. In a duel it is shy of risking
    /// an elephant.
    fn easy(&self, seat: Seat, offers: &[Offer<Move>], draw: &mut Draw) -> Move {
        let enemy = &self.armies[enemy_of(seat).index()];
        let untried = enemy.cells().filter(|cell| {
            enemy.pieces.iter().any(|it| it.place == Place::Board(cell) && it.seems == ANY_ANIMAL)
        });
        let enemies = if untried.is_empty() { enemy.cells() } else { untried }.to_vec();
        let own = self.armies[seat.index()].pieces.iter().filter(|it| it.place.is_in_play());
        let spared = |animal| animal == Animal::Elephant && self.actions_left.is_none();
        match own.min_by_key(|it| (spared(it.animal), it.animal.code(), it.place == Place::Hand)) {
            Some(piece) if self.deploying.is_empty() && !enemies.is_empty() => {
                step(piece.animal, piece.place, enemies[draw.below(enemies.len())])
            }
            _ => offers[0].random(draw),
        }
    }

    fn rate(
        &self,
        seat: Seat,
        _: &[Offer<Move>],
        draw: &mut Draw,
        rated: &mut impl FnMut(Move, f32),
    ) {
        if !self.deploying.is_empty() {
            return rated(self.deployment(seat, draw), 0.0);
        }
        let tactics = Tactics::new(self, seat, draw);
        let whim = if self.actions_left.is_none() { WHIM } else { 0.0 };
        // One draw gives every move its whim, since a draw for each would slow the simulations.
        let mut bits = draw.below(1 << 30) as u32;
        let rated = &mut |chosen, merit: f32| {
            bits = bits.wrapping_mul(0x9e37_79b1).wrapping_add(1);
            rated(chosen, merit + whim * (bits >> 24) as f32 / 256.0);
        };
        tactics.rate_attacks(rated);
        if !self.must_fight(seat) {
            tactics.rate_scouting(seat, rated);
        }
    }

    fn hard(known: &Known<Self>, luck: &mut Chance) -> Move {
        simulation::search(known, &HARD, luck)
    }

    fn turn(&self) -> u32 {
        self.actions_left.unwrap_or(self.turn.0.into())
    }

    fn horizon(&self) -> u32 {
        3
    }

    fn estimate(&self) -> Chances {
        estimate::chances(self)
    }

    /// An animal counts for 1, and one of those that decide the last fights for half as much again.
    fn material(&self, seat: Seat) -> f64 {
        let worth = |piece: &Piece| if RESERVES.contains(piece.animal) { 1.5 } else { 1.0 };
        let total = |side: Seat| {
            let pieces = self.armies[side.index()].pieces.iter();
            pieces.filter(|piece| piece.place.is_in_play()).map(worth).sum::<f64>()
        };
        // The computer's pieces wait to be taken, so putting off a capture to scout gives little away.
        let urgency = if self.actions_left.is_some() { 0.25 } else { 1.0 };
        total(seat) - urgency * total(enemy_of(seat))
    }

    /// Which of two enemies that look alike gets attacked is luck, so they change places.
    fn shake(&mut self, luck: &mut Chance) {
        let mut draw = luck.draw("shake");
        for army in &mut self.armies {
            for last in 1..ARMY_SIZE {
                let looks = |index: usize| {
                    (matches!(army.pieces[index].place, Place::Board(_)), army.pieces[index].seems)
                };
                let alike: Vec<_> =
                    (0..=last).filter(|&index| looks(index) == (true, looks(last).1)).collect();
                if alike.len() > 1 && looks(last).0 {
                    let other = alike[draw.below(alike.len())];
                    let places = [last, other].map(|index| army.pieces[index].place);
                    [army.pieces[other].place, army.pieces[last].place] = places;
                }
            }
        }
    }
}
