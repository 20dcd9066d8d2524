//! Alpha-beta search, deepened until its work is spent.

use fupan_engine::{Choice, Seat};
use smallvec::SmallVec;

use super::board::{Animal, Board, Piece};
use super::square::Square;
use super::wire::{HouseRules, Move};
use super::{Jungle, MOST_PLIES, REPETITIONS_TO_DRAW};

/// A win on the next move. One further off scores a point less for each ply.
pub const WIN: i32 = 100_000;
pub const DEEPEST: i32 = 40;
/// What standing so many steps from the enemy's den is worth.
const ADVANCE: [i32; 12] = [0, 95, 75, 57, 45, 35, 26, 19, 13, 8, 4, 0];

const FAR: i32 = ADVANCE.len() as i32;
const HEAD_START: i32 = 20;

pub type Moves = SmallVec<[Move; 32]>;

/// Whether a score is of a win that has been proved.
pub fn is_a_win(score: i32) -> bool {
    score >= WIN - DEEPEST
}

pub fn worth(animal: Animal) -> i32 {
    match animal {
        Animal::Cat => 200,
        Animal::Wolf => 280,
        Animal::Dog => 340,
        Animal::Rat | Animal::Panther => 450,
        Animal::Tiger => 800,
        Animal::Lion => 900,
        Animal::Elephant => 950,
    }
}

pub fn advance(side: Seat, square: Square) -> i32 {
    ADVANCE[usize::from(square.steps_to(Square::den(side.next(2))))]
}

/// How far the side to move is ahead, at a glance.
pub fn lead(board: &Board) -> i32 {
    let [own, enemy] = [board.turn, board.turn.next(2)].map(|side| Force::of(board, side));
    own.strength + own.run_at(&enemy) - enemy.strength - enemy.run_at(&own)
}

struct Force {
    strength: i32,
    /// The fewest steps from any piece to the enemy's den, and to its own.
    attack: i32,
    defence: i32,
}

impl Force {
    fn of(board: &Board, side: Seat) -> Self {
        let mut force = Self { strength: 0, attack: FAR, defence: FAR };
        for square in board.squares_of(side) {
            force.strength +=
                board.piece(square).map_or(0, |it: Piece| worth(it.animal)) + advance(side, square);
            force.attack = force.attack.min(square.steps_to(Square::den(side.next(2))).into());
            force.defence = force.defence.min(square.steps_to(Square::den(side)).into());
        }
        force
    }

    /// An attacker nearer the den than any defender is hard to stop.
    fn run_at(&self, enemy: &Self) -> i32 {
        (enemy.defence - self.attack + 1).clamp(0, 3) * (FAR - self.attack) * HEAD_START
    }
}

pub fn moves(board: &Board, rules: HouseRules) -> Moves {
    let from_each =
        |from| board.destinations(from, rules).iter().map(move |to| Move::Move { from, to });
    board.squares_of(board.turn).iter().flat_map(from_each).collect()
}

pub fn after(board: &Board, Move::Move { from, to }: Move, rules: HouseRules) -> Board {
    let mut next = *board;
    next.play(from, to, rules);
    next
}

/// What one depth of search made of a position.
#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Move,
    pub score: i32,
    /// The score of the move that was listed first.
    pub first_score: i32,
}

/// The findings of the last two depths to be finished, the deeper last. Of equal moves, the
/// earlier is preferred.
pub fn search(game: &Jungle, moves: &[Move], work: u64) -> [Finding; 2] {
    let mut searcher = Searcher { rules: game.rules, work_left: i64::MAX, history: [[0; _]; _] };
    let mut moves = Moves::from_slice(moves);
    let mut findings = [searcher.root(game, &moves, 0); 2];
    searcher.work_left = work as i64;
    for depth in 1..DEEPEST / 2 {
        if let Some(place @ 1..) = moves.iter().position(|&it| it == findings[1].best) {
            moves[1..=place].rotate_right(1);
        }
        let finding = searcher.root(game, &moves, depth);
        if searcher.work_left < 0 {
            break;
        }
        findings = [findings[1], finding];
        if finding.score.abs().min(finding.first_score.abs()) > WIN - DEEPEST {
            break;
        }
    }
    findings
}

struct Searcher {
    rules: HouseRules,
    work_left: i64,
    /// How often each step, by its two squares, has refuted a line.
    history: [[i32; 64]; 64],
}

impl Searcher {
    fn root(&mut self, game: &Jungle, moves: &[Move], depth: i32) -> Finding {
        let mut score = |chosen, to_beat: i32| {
            let next = after(&game.board, chosen, self.rules);
            let repeats = game.seen.iter().filter(|&&seen| seen == next).count() + 1;
            let at_the_limit =
                game.plies + 1 == MOST_PLIES && !next.has_entered_the_den(game.board.turn);
            match repeats {
                _ if at_the_limit => 0,
                REPETITIONS_TO_DRAW => 0,
                1 => -self.negamax(&next, depth, 0, -WIN - 1, -to_beat),
                // Going round in a circle leads towards a draw.
                _ => match -self.negamax(&next, depth, 0, -WIN - 1, WIN + 1) {
                    decided if decided.abs() > WIN - DEEPEST => decided,
                    undecided => undecided * 3 / 4,
                },
            }
        };
        let first_score = score(moves[0], -WIN - 1);
        let mut finding = Finding { best: moves[0], score: first_score, first_score };
        for &rival in &moves[1..] {
            let score = score(rival, finding.score);
            if score > finding.score {
                finding = Finding { best: rival, score, first_score };
            }
        }
        finding
    }

    /// Below depth 0 it follows only captures and threats to a den.
    fn negamax(&mut self, board: &Board, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        self.work_left -= 1;
        let (side, enemy) = (board.turn, board.turn.next(2));
        let at_the_den =
            |side: Seat| !(board.squares_of(side) & Square::traps(side.next(2))).is_empty();
        match [side, enemy].map(|it| board.squares_of(it).is_empty()) {
            [true, true] => return 0,
            _ if board.has_entered_the_den(enemy) => return ply - WIN,
            [false, true] => return WIN - ply,
            _ if at_the_den(side) => return WIN - ply - 1,
            _ if self.work_left < 0 || ply >= DEEPEST - 3 => return lead(board),
            _ => {}
        }
        let quiet = depth <= 0 && !at_the_den(enemy) && !board.squares_of(side).is_empty();
        let mut best = if quiet { lead(board) } else { ply - WIN };
        if best >= beta {
            return best;
        }
        let mut moves = moves(board, self.rules);
        if depth <= 0 && !moves.is_empty() {
            moves.retain(|&mut Move::Move { to, .. }| board.piece(to).is_some());
            best = best.max(ply + 2 - WIN);
        }
        moves.sort_unstable_by_key(|&Move::Move { from, to }| {
            -board.piece(to).map_or(*self.refutations(from, to), |it| WIN * worth(it.animal))
        });
        for chosen @ Move::Move { from, to } in moves {
            alpha = alpha.max(best);
            let next = after(board, chosen, self.rules);
            best = best.max(-self.negamax(&next, depth - 1, ply + 1, -beta, -alpha));
            if best >= beta {
                *self.refutations(from, to) += depth.max(0).pow(2);
                break;
            }
        }
        best
    }

    fn refutations(&mut self, from: Square, to: Square) -> &mut i32 {
        &mut self.history[usize::from(from.code())][usize::from(to.code())]
    }
}
