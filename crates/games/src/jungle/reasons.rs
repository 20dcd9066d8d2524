//! Why a move was a mistake, from how the next few moves would go.

use fupan_engine::{Reason, Seat};
use serde_json::json;

use super::Jungle;
use super::board::{Animal, Board};
use super::search::{self, after, is_a_win, moves, worth};
use super::square::Square;
use super::wire::Move;

/// How many moves of both sides are played out after a move, and the search for each.
const PLIES: usize = 6;
const WORK: u64 = 800;
/// The first reply gets more, since only its search can prove a win.
const FIRST_WORK: u64 = 8000;
/// Less than a cat.
const SOME_MATERIAL: i32 = 150;
/// An enemy this near the den is a danger, unless a defender is nearer.
const NEAR: u8 = 5;

/// How play would go on after a move.
struct Sequel {
    /// The animal that moved, and the one that it took.
    mover: Option<Animal>,
    prize: Option<Animal>,
    /// What the mover's side goes on to lose and to win, each with the ply, from 0 for the move itself.
    lost: Vec<(usize, Animal)>,
    won: Vec<(usize, Animal)>,
    /// Who goes on to win, and whether a search proves that they must.
    winner: Option<Seat>,
    is_proved: bool,
    plies_to_the_end: Option<usize>,
    next: Board,
}

impl Sequel {
    fn of(game: &Jungle, first: Move) -> Self {
        let Move::Move { from, to } = first;
        let seat = game.board.turn;
        let mut sequel = Self {
            mover: game.board.piece(from).map(|it| it.animal),
            prize: game.board.piece(to).map(|it| it.animal),
            lost: Vec::new(),
            won: Vec::new(),
            winner: None,
            is_proved: false,
            plies_to_the_end: None,
            next: after(&game.board, first, game.rules),
        };
        let mut future = game.clone();
        let mut chosen = first;
        for ply in 0..=PLIES {
            let Move::Move { from, to } = chosen;
            let side = future.board.turn;
            if let Some(captured) = future.board.play(from, to, game.rules) {
                let list = if side == seat { &mut sequel.won } else { &mut sequel.lost };
                list.push((ply, captured.animal));
            }
            let replies = moves(&future.board, game.rules);
            if future.board.has_entered_the_den(side) || replies.is_empty() {
                sequel.winner = sequel.winner.or(Some(side));
                sequel.is_proved |= ply == 0;
                sequel.plies_to_the_end = Some(ply);
                break;
            }
            let [_, finding] =
                search::search(&future, &replies, if ply == 0 { FIRST_WORK } else { WORK });
            if is_a_win(finding.score.abs()) && sequel.winner.is_none() {
                sequel.is_proved = ply == 0;
                sequel.winner = Some(if finding.score > 0 { side.next(2) } else { side });
            }
            chosen = finding.best;
        }
        sequel
    }

    fn balance(&self) -> i32 {
        let total = |animals: &[(usize, Animal)]| animals.iter().map(|it| worth(it.1)).sum::<i32>();
        total(&self.won) - total(&self.lost)
    }
}

/// The dearest of `animals` that is not among `others` too.
fn dearest(animals: &[(usize, Animal)], others: &[(usize, Animal)]) -> Option<(usize, Animal)> {
    let only_here = animals.iter().filter(|it| others.iter().all(|other| other.1 != it.1));
    only_here.max_by_key(|it| worth(it.1)).copied()
}

/// The piece of `side` that is nearest to `den`, and its steps from it.
fn nearest(board: &Board, side: Seat, den: Square) -> Option<(u8, Animal)> {
    let square = board.squares_of(side).iter().min_by_key(|it| it.steps_to(den))?;
    Some((square.steps_to(den), board.piece(square)?.animal))
}

pub fn reason(game: &Jungle, played: Move, best: Move) -> Option<Reason> {
    let [of_played, of_best] = [played, best].map(|it| Sequel::of(game, it));
    let by_the_result = of_the_result(game, &of_played, &of_best);
    let is_over_at_once = |sequel: &Sequel| sequel.plies_to_the_end.is_some_and(|plies| plies <= 1);
    if by_the_result.is_some() && (is_over_at_once(&of_played) || is_over_at_once(&of_best)) {
        return by_the_result;
    }
    of_the_next_move(game, played, &of_played)
        .or(by_the_result)
        .or_else(|| of_material(&of_played, &of_best))
        .or_else(|| of_the_race(game, &of_played, &of_best))
}

fn of_the_result(game: &Jungle, played: &Sequel, best: &Sequel) -> Option<Reason> {
    let seat = game.board.turn;
    let enemy = seat.next(2);
    if best.next.has_entered_the_den(seat) {
        let facts = json!({"animal": best.mover});
        return Some(Reason::new("missed_win", facts).worded("missed_win.den").plain());
    }
    let is_at_the_den =
        |sequel: &Sequel| !(sequel.next.squares_of(enemy) & Square::traps(seat)).is_empty();
    let lets_them_in = is_at_the_den(played) && !is_at_the_den(best);
    if lets_them_in || (played.winner == Some(enemy) && best.winner != Some(enemy)) {
        let (steps, animal) = nearest(&played.next, enemy, Square::den(seat))?;
        let wording = match steps {
            1 => "open_den.in_the_trap",
            _ if played.is_proved => "open_den",
            _ => "open_den.likely",
        };
        return Some(
            Reason::new("open_den", json!({"animal": animal, "steps": steps})).worded(wording),
        );
    }
    let wins_by_force = |sequel: &Sequel| sequel.is_proved && sequel.winner == Some(seat);
    let reason = Reason::new("missed_win", json!({})).worded("missed_win.by_force");
    (wins_by_force(best) && !wins_by_force(played)).then_some(reason)
}

/// For a piece that steps to where it can be taken, even if the enemy has something better to do.
fn of_the_next_move(game: &Jungle, Move::Move { to, .. }: Move, played: &Sequel) -> Option<Reason> {
    let is_taken =
        moves(&played.next, game.rules).iter().any(|&Move::Move { to: at, .. }| at == to);
    let is_a_gift = played.prize.is_none() && game.threat(&played.next) >= SOME_MATERIAL;
    let reason = Reason::new("left_to_be_taken", json!({"animal": played.mover}));
    (is_taken && is_a_gift).then(|| reason.worded("left_to_be_taken.moved").plain())
}

fn of_material(played: &Sequel, best: &Sequel) -> Option<Reason> {
    if best.balance() - played.balance() < SOME_MATERIAL {
        return None;
    }
    let loss = dearest(&played.lost, &best.lost);
    let gain = dearest(&best.won, &played.won);
    let worth_of = |it: Option<(usize, Animal)>| it.map_or(0, |it| worth(it.1));
    if worth_of(gain) > worth_of(loss) {
        let (ply, animal) = gain?;
        let facts = json!({"animal": animal, "hunter": best.mover});
        if ply > 0 && best.winner.is_some() {
            return None;
        }
        let wording = if ply == 0 { "missed_capture" } else { "missed_capture.soon" };
        return Some(Reason::new("missed_capture", facts).worded(wording));
    }
    let (ply, animal) = loss?;
    let reason = Reason::new("left_to_be_taken", json!({"animal": animal, "prize": played.prize}));
    Some(match ply {
        1 if played.prize.is_some() && played.mover == Some(animal) => {
            reason.worded("left_to_be_taken.trade")
        }
        1 if played.mover == Some(animal) => reason.worded("left_to_be_taken.moved").plain(),
        1 => reason,
        _ => reason.worded("left_to_be_taken.soon"),
    })
}

/// For a move that changes who is nearer to a den.
fn of_the_race(game: &Jungle, played: &Sequel, best: &Sequel) -> Option<Reason> {
    let seat = game.board.turn;
    let [home, goal] = [seat, seat.next(2)].map(Square::den);
    let (steps, animal) = nearest(&game.board, seat.next(2), home)?;
    let distance = |sequel: &Sequel, den| nearest(&sequel.next, seat, den).map(|it| it.0);
    if best.prize.is_some() && played.prize.is_none() {
        let facts = json!({"animal": best.prize, "hunter": best.mover});
        return Some(Reason::new("missed_capture", facts));
    }
    if steps <= NEAR && distance(played, home) > distance(best, home) {
        let facts = json!({"animal": animal, "steps": steps});
        return Some(Reason::new("open_den", facts).worded("open_den.unguarded"));
    }
    let (steps, animal) = nearest(&best.next, seat, goal)?;
    let is_slower = (2..=NEAR).contains(&steps) && distance(played, goal) > Some(steps);
    is_slower.then(|| Reason::new("slow_attack", json!({"animal": animal, "steps": steps})))
}
