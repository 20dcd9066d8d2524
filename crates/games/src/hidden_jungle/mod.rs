//! Hidden Jungle (改版斗兽棋): deduction against face-down animals, solo or as a duel. See
//! `docs/games/hidden-jungle.md`.

mod actions;
mod animal;
mod army;
mod beliefs;
mod cell;
mod drawing;
mod estimate;
mod options;
mod reasons;
mod redeal;
mod sight;
mod strategy;
mod tactics;
#[cfg(test)]
mod tests;
mod wire;

use std::ops::RangeInclusive;

use fupan_engine::{
    Choice, Draw, InvalidOptions, MoveContext, Offer, Outcome, Rules, Schemas, Seat, Seats, Set,
    Viewer, Words,
};
use serde::Serialize;

use self::animal::{ANY_ANIMAL, ARMY_SIZE, Animal, Animals, COPIES, PieceName};
use self::army::{Army, Place};
use self::cell::{Cell, Cells};
pub(crate) use self::estimate::courses;
use self::options::Options;
use self::wire::{Happening, Move, Question, View};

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

impl Rules for HiddenJungle {
    const ID: &'static str = "hidden-jungle";
    const VERSION: u32 = 1;
    const SEATS: RangeInclusive<u8> = 1..=2;

    type Options = Options;
    type Move = Move;
    type Fact = Happening;
    type Happening = Happening;
    type View = View;

    fn texts() -> Vec<&'static str> {
        vec![include_str!("texts.json"), include_str!("reasons.json")]
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<Self, Question>())
    }

    fn resolve(options: Options, seats: usize) -> Result<Options, InvalidOptions> {
        options.resolve(seats)
    }

    fn start(options: &Options, seats: usize, context: &mut MoveContext<Happening>) -> Self {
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
            context.draw("deal").shuffle(&mut cells);
            for (piece, cell) in game.armies[COMPUTER.index()].pieces.iter_mut().zip(cells) {
                piece.place = Place::Board(cell);
            }
        } else {
            game.deploying = game.in_play();
            return game;
        }
        game.line_up(context);
        game
    }

    fn awaited(&self) -> Seats {
        match self.outcome {
            Some(_) => Seats::EMPTY,
            None if self.deploying.is_empty() => Seats::of(self.turn),
            None => self.deploying,
        }
    }

    fn question(&self, seat: Seat) -> impl Serialize {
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

    fn apply(&mut self, seat: Seat, chosen: Move, context: &mut MoveContext<Happening>) {
        let army = &self.armies[seat.index()];
        match chosen {
            Move::Deploy { pieces, cells } => self.deploy(seat, &pieces, &cells, context),
            Move::DeployAtRandom {} => self.deploy_at_random(seat, context),
            Move::Summon { animal, to } => {
                context.note(Happening::Summoned { seat, animal: Some(animal), to });
                self.act(seat, army.spare(animal), to, context);
            }
            Move::Shift { from, to } => {
                let actor = army.find(Place::Board(from)).expect("only own pieces are offered");
                context.note(Happening::Moved {
                    seat,
                    animal: Some(army.pieces[actor].animal),
                    from,
                    to,
                });
                self.act(seat, actor, to, context);
            }
        }
    }

    fn in_play(&self) -> Seats {
        Seats::first_n(if self.actions_left.is_some() { 1 } else { 2 })
    }

    fn resign(&mut self, seat: Seat, _: &mut MoveContext<Happening>) {
        self.outcome = Some(self.win_for(enemy_of(seat), Outcome::RESIGNATION));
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

    fn redeal(&self, viewer: Viewer, draw: &mut Draw) -> Self {
        redeal::redeal(self, viewer, draw)
    }

    fn render(view: &View, _: &Options, words: &Words) -> String {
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
