//! Knight's Race (骑士飞行棋): a dice race with nothing hidden. See `docs/games/knight-race.md`.

mod drawing;
mod options;
mod solution;
mod strategy;
#[cfg(test)]
mod tests;
mod wire;

use std::ops::RangeInclusive;
use std::sync::Arc;

use fupan_engine::{
    Draw, InvalidOptions, MoveContext, Offer, Outcome, Rules, Schemas, Scoring, Seat, Seats,
    Viewer, Words,
};
use serde::Serialize;

use self::options::{Options, Tile};
use self::wire::{Happening, Move, Question, View};

const MOST_SEATS: usize = 4;
const WHEEL_ADVANCE: i32 = 10;
const MINE_SETBACK: i32 = 6;
const TUNNEL_ADVANCE: i32 = 20;

#[derive(Clone)]
pub struct KnightRace {
    track: Arc<[Option<Tile>]>,
    seats: usize,
    cells: [u32; MOST_SEATS],
    racing: Seats,
    owing_a_roll: Seats,
    turn: Seat,
    at_wheel: bool,
    outcome: Option<Outcome>,
}

impl KnightRace {
    fn last_cell(&self) -> u32 {
        self.track.len() as u32 - 1
    }

    fn roll(&mut self, seat: Seat, value: u8, context: &mut MoveContext<Happening>) {
        context.note(Happening::Rolled { seat, value });
        let cell = self.travel(seat, value.into(), None, context);
        match self.track[cell as usize] {
            Some(Tile::Wheel) => {
                self.at_wheel = true;
                return context.note(Happening::ReachedWheel { seat });
            }
            Some(Tile::Pause) => {
                self.owing_a_roll.insert(seat);
                context.note(Happening::Paused { seat });
            }
            tile @ Some(Tile::Mine) => _ = self.travel(seat, -MINE_SETBACK, tile, context),
            tile @ Some(Tile::Tunnel) => _ = self.travel(seat, TUNNEL_ADVANCE, tile, context),
            None => {}
        }
        self.end_turn(context);
    }

    /// Moves a token without setting anything off, and returns where it stops.
    fn travel(
        &mut self,
        seat: Seat,
        by: i32,
        tile: Option<Tile>,
        context: &mut MoveContext<Happening>,
    ) -> u32 {
        let from = self.cells[seat.index()];
        let to = from.saturating_add_signed(by).min(self.last_cell());
        self.cells[seat.index()] = to;
        context.note(Happening::Moved { seat, from, to, tile });
        if to == self.last_cell() {
            self.outcome = Some(Outcome::won(Seats::of(seat), "reached_goal"));
        }
        to
    }

    fn end_turn(&mut self, context: &mut MoveContext<Happening>) {
        self.at_wheel = false;
        while self.outcome.is_none() {
            self.turn = self.turn.next(self.seats);
            if self.owing_a_roll.contains(self.turn) {
                self.owing_a_roll.remove(self.turn);
                context.note(Happening::MissedRoll { seat: self.turn });
            } else if self.racing.contains(self.turn) {
                break;
            }
        }
    }
}

impl Rules for KnightRace {
    const ID: &'static str = "knight-race";
    const VERSION: u32 = 1;
    const SEATS: RangeInclusive<u8> = 2..=MOST_SEATS as u8;
    const SCORING: Scoring = Scoring::Places;
    const HAS_ONE_VIEW: bool = true;

    type Options = Options;
    type Move = Move;
    type Fact = Happening;
    type Happening = Happening;
    type View = View;

    fn texts() -> Vec<&'static str> {
        vec![include_str!("texts.json")]
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<Self, Question>())
    }

    fn resolve(options: Options, seats: usize) -> Result<Options, InvalidOptions> {
        options.resolve(seats)
    }

    fn start(options: &Options, seats: usize, _: &mut MoveContext<Happening>) -> Self {
        let mut cells = [0; MOST_SEATS];
        if let Some(setup) = &options.setup {
            cells[..seats].copy_from_slice(&setup.positions);
        }
        Self {
            track: options.track().into(),
            seats,
            cells,
            racing: Seats::first_n(seats),
            owing_a_roll: Seats::EMPTY,
            turn: Seat(0),
            at_wheel: false,
            outcome: None,
        }
    }

    fn awaited(&self) -> Seats {
        if self.outcome.is_some() { Seats::EMPTY } else { Seats::of(self.turn) }
    }

    fn question(&self, _: Seat) -> impl Serialize {
        if self.at_wheel { Question::Wheel } else { Question::Roll }
    }

    fn offers(&self, seat: Seat, offers: &mut Vec<Offer<Move>>) {
        if self.at_wheel {
            offers.push(Offer::new(Move::Advance {}));
            offers
                .push(Offer::new(Move::Swap { with: seat }).one("with", self.racing.without(seat)));
        } else {
            offers.push(Offer::new(Move::Roll {}));
        }
    }

    fn default_move(&self, offers: &[Offer<Move>], _: &mut Draw) -> Move {
        offers[0].least()
    }

    fn apply(&mut self, seat: Seat, chosen: Move, context: &mut MoveContext<Happening>) {
        match chosen {
            Move::Roll {} => {
                let value = context.draw("dice").below(Self::DIE_SIDES.into()) as u8 + 1;
                return self.roll(seat, value, context);
            }
            Move::Advance {} => _ = self.travel(seat, WHEEL_ADVANCE, Some(Tile::Wheel), context),
            Move::Swap { with } => {
                let (from, to) = (self.cells[seat.index()], self.cells[with.index()]);
                self.cells.swap(seat.index(), with.index());
                context.note(Happening::Swapped { seat, with, from, to });
            }
        }
        self.end_turn(context);
    }

    fn in_play(&self) -> Seats {
        self.racing
    }

    fn resign(&mut self, seat: Seat, context: &mut MoveContext<Happening>) {
        self.racing.remove(seat);
        self.owing_a_roll.remove(seat);
        if self.racing.len() == 1 {
            self.outcome = Some(Outcome::won(self.racing, Outcome::RESIGNATION));
        }
        if seat == self.turn {
            self.end_turn(context);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn progress(&self, seat: Seat) -> Option<u32> {
        self.racing.contains(seat).then(|| self.cells[seat.index()])
    }

    fn view(&self, _: Viewer, _: bool) -> View {
        let position = |seat: Seat| self.racing.contains(seat).then(|| self.cells[seat.index()]);
        View {
            positions: Seats::first_n(self.seats).iter().map(position).collect(),
            owing_a_roll: self.owing_a_roll.to_vec(),
        }
    }

    fn tell(fact: &Happening, _: Viewer) -> Option<Happening> {
        Some(*fact)
    }

    fn rolls(fact: &Happening) -> Vec<(Seat, u8)> {
        match *fact {
            Happening::Rolled { seat, value } => vec![(seat, value)],
            _ => Vec::new(),
        }
    }

    fn redeal(&self, _: Viewer, _: &mut Draw) -> Self {
        self.clone()
    }

    fn render(view: &View, options: &Options, words: &Words) -> String {
        drawing::draw(view, &options.track(), words)
    }

    fn fingerprint(&self, values: &mut Vec<u8>) {
        values.extend(self.cells[..self.seats].iter().flat_map(|cell| cell.to_be_bytes()));
        values.extend([
            self.racing.bits() as u8,
            self.owing_a_roll.bits() as u8,
            self.at_wheel.into(),
        ]);
    }

    fn audit(&self) -> Result<(), String> {
        let furthest = self.last_cell() - u32::from(self.outcome.is_none());
        if self.cells.iter().any(|&cell| cell > furthest) {
            return Err(format!("a token is beyond cell {furthest}: {:?}", self.cells));
        }
        if self.outcome.is_none() && !(self.racing - self.owing_a_roll).contains(self.turn) {
            return Err(format!("seat {} has the turn but may not roll", self.turn));
        }
        Ok(())
    }
}
