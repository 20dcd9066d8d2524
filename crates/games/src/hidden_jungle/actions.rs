//! What happens on the board: deploying, moving, fighting, scouting, and how it ends.

use fupan_engine::{MoveContext, Outcome, Rules, Seat, Seats, Set};

use super::animal::{ARMY_SIZE, FightResult, PieceName};
use super::army::{Army, Place};
use super::cell::{Cell, Cells};
use super::wire::{Happening, Sighting, Standing};
use super::{COMPUTER, DEPLOYED_PIECES, HiddenJungle, SIDES, enemy_of};

impl HiddenJungle {
    pub(super) fn half(&self, seat: Seat) -> Cells {
        let depth = self.size / 2;
        Cell::rows(self.size, if seat == Seat(0) { 0..depth } else { self.size - depth..self.size })
    }

    pub(super) fn must_fight(&self, seat: Seat) -> bool {
        self.owing_a_fight.contains(seat) && !self.armies[enemy_of(seat).index()].cells().is_empty()
    }

    pub(super) fn destinations(&self, seat: Seat) -> Cells {
        if self.must_fight(seat) {
            self.armies[enemy_of(seat).index()].cells()
        } else {
            Cell::rows(self.size, 0..self.size) - self.armies[seat.index()].cells()
        }
    }

    pub(super) fn standing(&self, side: Seat) -> Vec<Standing> {
        let army = &self.armies[side.index()];
        let animal = |cell| army.find(Place::Board(cell)).map(|index| army.pieces[index].animal);
        army.cells().iter().map(|cell| Standing { cell, animal: animal(cell) }).collect()
    }

    pub(super) fn line_up(&self, context: &mut MoveContext<Happening>) {
        for side in SIDES {
            context.note(Happening::LinedUp { side, pieces: self.standing(side) });
        }
    }

    pub(super) fn deploy(
        &mut self,
        seat: Seat,
        pieces: &[PieceName],
        cells: &[Cell],
        context: &mut MoveContext<Happening>,
    ) {
        for (piece, &cell) in pieces.iter().zip(cells).take(DEPLOYED_PIECES) {
            let army = &mut self.armies[seat.index()];
            army.pieces[army.spare(piece.animal())].deployed = true;
            army.put_down(piece.animal(), cell);
        }
        context.note(Happening::Deployed { seat, pieces: Some(self.standing(seat)) });
        self.deploying.remove(seat);
        if self.deploying.is_empty() {
            self.line_up(context);
        }
    }

    pub(super) fn deploy_at_random(&mut self, seat: Seat, context: &mut MoveContext<Happening>) {
        // A purpose each, so that the result does not depend on who deploys first.
        let mut draw = context.draw(["deploy-0", "deploy-1"][seat.index()]);
        let (mut pieces, mut cells) = (Set::first_n(ARMY_SIZE).to_vec(), self.half(seat).to_vec());
        draw.shuffle(&mut pieces);
        draw.shuffle(&mut cells);
        self.deploy(seat, &pieces, &cells, context);
    }

    /// Puts the piece with index `actor` on `cell`, and ends the turn.
    pub(super) fn act(
        &mut self,
        seat: Seat,
        actor: usize,
        cell: Cell,
        context: &mut MoveContext<Happening>,
    ) {
        self.armies[seat.index()].pieces[actor].place = Place::Board(cell);
        self.owing_a_fight.remove(seat);
        match self.armies[enemy_of(seat).index()].find(Place::Board(cell)) {
            Some(defender) => {
                let result = self.fight(seat, actor, defender);
                context.note(Happening::Fought { seat, cell, result });
            }
            None => {
                if self.scouting {
                    let sightings = Some(self.scout(seat, actor, cell));
                    context.note(Happening::Scouted { seat, cell, sightings });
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
    pub(super) fn compare(&mut self, seat: Seat, own: usize, other: usize) -> FightResult {
        let (animal, exception) =
            (self.armies[seat.index()].pieces[own].animal, self.mouse_beats_elephant);
        let other = &mut self.armies[enemy_of(seat).index()].pieces[other];
        let result = animal.against(other.animal, exception);
        other.studied_by |= 1 << own;
        other.seems = other.seems.filter(|guess| animal.against(guess, exception) == result);
        result
    }

    pub(super) fn fight(&mut self, seat: Seat, attacker: usize, defender: usize) -> FightResult {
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

    pub(super) fn scout(&mut self, seat: Seat, scout: usize, from: Cell) -> Vec<Sighting> {
        let enemy = enemy_of(seat).index();
        let beside = self.armies[enemy].cells().filter(|cell| cell.is_beside(from));
        let sight = |cell| {
            let other = self.armies[enemy].find(Place::Board(cell))?;
            Some(Sighting { cell, result: self.compare(seat, scout, other) })
        };
        beside.iter().filter_map(sight).collect()
    }

    pub(super) fn win_for(&self, side: Seat, reason: &'static str) -> Outcome {
        let solo_win = self.actions_left.is_some() && side != COMPUTER;
        let outcome = Outcome::won(Seats::of(side) & self.in_play(), reason);
        let survivors = self.armies[side.index()].survivors() as u32;
        if solo_win { outcome.with_score(survivors) } else { outcome }
    }

    pub(super) fn ending(&self) -> Option<Outcome> {
        match self.armies.each_ref().map(Army::survivors) {
            [0, 0] => Some(Outcome::drawn("both_wiped_out")),
            [_, 0] => Some(self.win_for(Seat(0), "wiped_out")),
            [0, _] => Some(self.win_for(Seat(1), "wiped_out")),
            _ if self.actions_left == Some(0) => Some(self.win_for(COMPUTER, "out_of_actions")),
            _ => None,
        }
    }
}
