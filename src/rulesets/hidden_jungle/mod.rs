//! Hidden Jungle (改版斗兽棋): deduction against face-down animals, solo or as a duel. See
//! `docs/games/hidden-jungle.md`.

mod animal;
mod army;
mod beliefs;
mod cell;
mod drawing;
mod options;
mod sight;
mod strategy;
mod tactics;
#[cfg(test)]
mod tests;
mod wire;

use std::ops::RangeInclusive;

use self::animal::{ANY_ANIMAL, ARMY_SIZE, Animal, Animals, COPIES, FightResult, PieceName};
use self::army::{Army, Place};
use self::cell::{Cell, Cells};
use self::options::Options;
use self::wire::{Happening, Move, Question, Sighting, Standing, View};
use crate::engine::{
    Choice, Draw, InvalidOptions, Offer, Outcome, Rules, Seat, Seats, Set, Table, Viewer, Words,
};

const SIDES: [Seat; 2] = [Seat(0), Seat(1)];
const COMPUTER: Seat = Seat(1);
const DEPLOYED_PIECES: usize = 8;

fn enemy_of(side: Seat) -> Seat {
    side.next(SIDES.len())
}

#[derive(Clone)]
pub struct HiddenJungle {
    size: u8,
    scouting: bool,
    mouse_beats_elephant: bool,
    armies: [Army; 2],
    deploying: Seats,
    turn: Seat,
    /// The duellists whose next action must be a fight, if there is anybody to fight.
    owing_a_fight: Seats,
    /// `Some` in a solo game.
    actions_left: Option<u32>,
    outcome: Option<Outcome>,
}

impl HiddenJungle {
    fn half(&self, seat: Seat) -> Cells {
        let depth = self.size / 2;
        Cell::rows(self.size, if seat == Seat(0) { 0..depth } else { self.size - depth..self.size })
    }

    fn must_fight(&self, seat: Seat) -> bool {
        self.owing_a_fight.contains(seat) && !self.armies[enemy_of(seat).index()].cells().is_empty()
    }

    fn destinations(&self, seat: Seat) -> Cells {
        if self.must_fight(seat) {
            self.armies[enemy_of(seat).index()].cells()
        } else {
            Cell::rows(self.size, 0..self.size) - self.armies[seat.index()].cells()
        }
    }

    fn standing(&self, side: Seat) -> Vec<Standing> {
        let army = &self.armies[side.index()];
        let animal = |cell| army.find(Place::Board(cell)).map(|index| army.pieces[index].animal);
        army.cells().iter().map(|cell| Standing { cell, animal: animal(cell) }).collect()
    }

    fn line_up(&self, table: &mut Table<Happening>) {
        for side in SIDES {
            table.note(Happening::LinedUp { side, pieces: self.standing(side) });
        }
    }

    fn deploy(
        &mut self,
        seat: Seat,
        pieces: &[PieceName],
        cells: &[Cell],
        table: &mut Table<Happening>,
    ) {
        for (piece, &cell) in pieces.iter().zip(cells).take(DEPLOYED_PIECES) {
            let army = &mut self.armies[seat.index()];
            army.pieces[army.spare(piece.animal())].deployed = true;
            army.put_down(piece.animal(), cell);
        }
        table.note(Happening::Deployed { seat, pieces: Some(self.standing(seat)) });
        self.deploying.remove(seat);
        if self.deploying.is_empty() {
            self.line_up(table);
        }
    }

    fn deploy_at_random(&mut self, seat: Seat, table: &mut Table<Happening>) {
        // A purpose each, so that the result does not depend on who deploys first.
        let mut draw = table.draw(["deploy-0", "deploy-1"][seat.index()]);
        let (mut pieces, mut cells) = (Set::first_n(ARMY_SIZE).to_vec(), self.half(seat).to_vec());
        draw.shuffle(&mut pieces);
        draw.shuffle(&mut cells);
        self.deploy(seat, &pieces, &cells, table);
    }

    /// Puts the piece with index `actor` on `cell`, and ends the turn.
    fn act(&mut self, seat: Seat, actor: usize, cell: Cell, table: &mut Table<Happening>) {
        self.armies[seat.index()].pieces[actor].place = Place::Board(cell);
        self.owing_a_fight.remove(seat);
        match self.armies[enemy_of(seat).index()].find(Place::Board(cell)) {
            Some(defender) => {
                let result = self.fight(seat, actor, defender);
                table.note(Happening::Fought { seat, cell, result });
            }
            None => {
                if self.scouting {
                    let sightings = Some(self.scout(seat, actor, cell));
                    table.note(Happening::Scouted { seat, cell, sightings });
                }
                if self.actions_left.is_none() {
                    self.owing_a_fight.insert(seat);
                }
            }
        }
        match &mut self.actions_left {
            Some(left) => *left -= 1,
            None => self.turn = enemy_of(seat),
        }
        self.outcome = self.ending();
    }

    /// Tells `seat` how its piece `own` fares against the enemy's piece `other`.
    fn compare(&mut self, seat: Seat, own: usize, other: usize) -> FightResult {
        let (animal, exception) =
            (self.armies[seat.index()].pieces[own].animal, self.mouse_beats_elephant);
        let other = &mut self.armies[enemy_of(seat).index()].pieces[other];
        let result = animal.against(other.animal, exception);
        other.studied_by |= 1 << own;
        other.seems = other.seems.filter(|guess| animal.against(guess, exception) == result);
        result
    }

    fn fight(&mut self, seat: Seat, attacker: usize, defender: usize) -> FightResult {
        let result = self.compare(seat, attacker, defender);
        // The result is public, so the defender learns from it too.
        self.compare(enemy_of(seat), defender, attacker);
        if result != FightResult::Win {
            self.armies[seat.index()].bury(attacker);
        }
        if result != FightResult::Lose {
            self.armies[enemy_of(seat).index()].bury(defender);
        }
        result
    }

    fn scout(&mut self, seat: Seat, scout: usize, from: Cell) -> Vec<Sighting> {
        let enemy = enemy_of(seat).index();
        let beside = self.armies[enemy].cells().filter(|cell| cell.is_beside(from));
        let sight = |cell| {
            let other = self.armies[enemy].find(Place::Board(cell))?;
            Some(Sighting { cell, result: self.compare(seat, scout, other) })
        };
        beside.iter().filter_map(sight).collect()
    }

    fn win_for(&self, side: Seat, reason: &'static str) -> Outcome {
        let solo_win = self.actions_left.is_some() && side != COMPUTER;
        Outcome {
            score: solo_win.then(|| self.armies[side.index()].survivors() as u32),
            ..Outcome::won(Seats::of(side) & self.in_play(), reason)
        }
    }

    fn ending(&self) -> Option<Outcome> {
        match self.armies.each_ref().map(Army::survivors) {
            [0, 0] => Some(Outcome::drawn("both_wiped_out")),
            [_, 0] => Some(self.win_for(Seat(0), "wiped_out")),
            [0, _] => Some(self.win_for(Seat(1), "wiped_out")),
            _ if self.actions_left == Some(0) => Some(self.win_for(COMPUTER, "out_of_actions")),
            _ => None,
        }
    }
}

impl Rules for HiddenJungle {
    const ID: &'static str = "hidden-jungle";
    const VERSION: u32 = 1;
    const SEATS: RangeInclusive<u8> = 1..=2;

    type Options = Options;
    type Move = Move;
    type Question = Question;
    type Fact = Happening;
    type Happening = Happening;
    type View = View;

    fn texts() -> Vec<&'static str> {
        vec![include_str!("texts.json")]
    }

    fn resolve(options: Options, seats: usize) -> Result<Options, InvalidOptions> {
        options.resolve(seats)
    }

    fn start(options: &Options, seats: usize, table: &mut Table<Happening>) -> Self {
        let (solo, size) = (seats == 1, options.size as u8);
        let mut game = Self {
            size,
            scouting: options.scouting,
            mouse_beats_elephant: options.mouse_beats_elephant,
            armies: [Army::in_hand(), Army::in_hand()],
            deploying: Seats::EMPTY,
            turn: Seat(0),
            owing_a_fight: if solo { Seats::EMPTY } else { Seats::of(Seat(0)) },
            actions_left: options.actions,
            outcome: None,
        };
        if let Some(setup) = &options.setup {
            for placed in &setup.board {
                game.armies[placed.side.index()].put_down(placed.animal, placed.cell);
            }
            let computer = game.armies[COMPUTER.index()].pieces.iter_mut();
            for piece in computer.filter(|piece| solo && piece.place == Place::Hand) {
                piece.place = Place::Unused;
            }
        } else if solo {
            let mut cells = Cell::rows(size, 0..size).to_vec();
            table.draw("deal").shuffle(&mut cells);
            for (piece, cell) in game.armies[COMPUTER.index()].pieces.iter_mut().zip(cells) {
                piece.place = Place::Board(cell);
            }
        } else {
            game.deploying = game.in_play();
            return game;
        }
        game.line_up(table);
        game
    }

    fn awaited(&self) -> Seats {
        match self.outcome {
            Some(_) => Seats::EMPTY,
            None if self.deploying.is_empty() => Seats::of(self.turn),
            None => self.deploying,
        }
    }

    fn question(&self, seat: Seat) -> Question {
        if self.deploying.is_empty() {
            Question::Act { must_fight: self.must_fight(seat) }
        } else {
            Question::Deploy
        }
    }

    fn offers(&self, seat: Seat, offers: &mut Vec<Offer<Move>>) {
        if !self.deploying.is_empty() {
            Offer::new(Move::Deploy { pieces: Vec::new(), cells: Vec::new() })
                .ordered(
                    "pieces",
                    Set::<PieceName>::first_n(ARMY_SIZE),
                    DEPLOYED_PIECES..=DEPLOYED_PIECES,
                )
                .ordered("cells", self.half(seat), DEPLOYED_PIECES..=DEPLOYED_PIECES)
                .add_to(offers);
            return offers.push(Offer::new(Move::DeployAtRandom {}));
        }
        let (army, to) = (&self.armies[seat.index()], self.destinations(seat));
        Offer::new(Move::Summon { animal: Animal::Mouse, to: Cell::default() })
            .one("animal", army.hand().collect::<Animals>())
            .one("to", to)
            .add_to(offers);
        Offer::new(Move::Shift { from: Cell::default(), to: Cell::default() })
            .one("from", army.cells())
            .one("to", to)
            .add_to(offers);
    }

    /// A piece on the board is chosen by its cell, which tells nothing. One in hand cannot be.
    fn default_move(&self, offers: &[Offer<Move>], private: &mut Draw) -> Move {
        let offer = &offers[offers.len() - 1];
        match (offer.least(), offer.random(private)) {
            (Move::Summon { to, .. }, Move::Summon { animal, .. }) => Move::Summon { animal, to },
            (least, _) => least,
        }
    }

    fn apply(&mut self, seat: Seat, chosen: Move, table: &mut Table<Happening>) {
        let army = &self.armies[seat.index()];
        match chosen {
            Move::Deploy { pieces, cells } => self.deploy(seat, &pieces, &cells, table),
            Move::DeployAtRandom {} => self.deploy_at_random(seat, table),
            Move::Summon { animal, to } => {
                table.note(Happening::Summoned { seat, animal: Some(animal), to });
                self.act(seat, army.spare(animal), to, table);
            }
            Move::Shift { from, to } => {
                let actor = army.find(Place::Board(from)).expect("only own pieces are offered");
                table.note(Happening::Moved {
                    seat,
                    animal: Some(army.pieces[actor].animal),
                    from,
                    to,
                });
                self.act(seat, actor, to, table);
            }
        }
    }

    fn in_play(&self) -> Seats {
        Seats::first_n(if self.actions_left.is_some() { 1 } else { 2 })
    }

    fn resign(&mut self, seat: Seat, _: &mut Table<Happening>) {
        self.outcome = Some(self.win_for(enemy_of(seat), "resignation"));
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn view(&self, viewer: Viewer, unveiled: bool) -> View {
        sight::view(self, viewer, unveiled)
    }

    fn tell(fact: &Happening, viewer: Viewer) -> Option<Happening> {
        Some(sight::tell(fact, viewer))
    }

    fn draw(view: &View, _: &Options, words: &Words) -> String {
        drawing::draw(view, words)
    }

    fn fingerprint(&self, values: &mut Vec<u8>) {
        for piece in self.armies.iter().flat_map(|army| &army.pieces) {
            values.extend(match piece.place {
                Place::Hand => [0, 0],
                Place::Board(cell) => [1, cell.code()],
                Place::Fallen(nth) => [2, nth],
                Place::Unused => [3, 0],
            });
            values.extend([piece.animal.code(), piece.seems.bits() as u8]);
        }
        values.extend([self.owing_a_fight.bits() as u8, self.actions_left.unwrap_or(0) as u8]);
    }

    fn audit(&self) -> Result<(), String> {
        let mut occupied = Cells::EMPTY;
        for army in &self.armies {
            let copies = |animal| army.pieces.iter().filter(|piece| piece.animal == animal).count();
            if ANY_ANIMAL.iter().any(|animal| copies(animal) != COPIES) {
                return Err(format!("an army is not two of each: {army:?}"));
            }
            for (piece, deduced) in army.pieces.iter().zip(army.deduced()) {
                if !deduced.contains(piece.animal) {
                    return Err(format!("the truth has been ruled out for {piece:?}"));
                }
                match piece.place {
                    Place::Board(cell) if occupied.contains(cell) => {
                        return Err(format!("{cell} has two pieces"));
                    }
                    Place::Board(cell) => occupied.insert(cell),
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
