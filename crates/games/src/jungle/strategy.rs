//! Jungle's bots, and how its moves are judged.

use fupan_engine::simulation::{self, Heuristics};
use fupan_engine::{
    Appraisal, Chance, Chances, Draw, Known, Level, Offer, Seat, Strategy, logistic,
};

use super::Jungle;
use super::board::Board;
use super::search::{self, DEEPEST, WIN, advance, after, lead, moves, worth};
use super::square::Square;
use super::wire::Move;

const HARD_WORK: u64 = 60_000;
/// The lead that multiplies the odds of winning by e, fitted to games between `normal` bots.
const LEAD_SCALE: f64 = 1200.0;
/// What a search cannot see, even when two depths agree.
const LEAST_NOISE: f64 = 0.05;

/// A win that is proved has yet to be found by the player, so it is short of certain.
fn chance_of(score: i32) -> f64 {
    let plies = WIN - score.abs();
    let ahead = match plies {
        ..=DEEPEST => 1.0 - 0.01 * f64::from(plies.min(3)),
        _ => logistic(f64::from(score.abs()) / LEAD_SCALE).min(0.96),
    };
    if score < 0 { 1.0 - ahead } else { ahead }
}

impl Jungle {
    /// The most that the side to move can take at once, allowing for being taken back.
    fn threat(&self, board: &Board) -> i32 {
        let gain = |reply @ Move::Move { from, to }| match board.piece(to).zip(board.piece(from)) {
            _ if to == Square::den(board.turn.next(2)) => WIN / 2,
            None => 0,
            Some((victim, taker)) => {
                let answers = moves(&after(board, reply, self.rules), self.rules);
                let guarded = answers.iter().any(|&Move::Move { to: back, .. }| back == to);
                worth(victim.animal) - if guarded { worth(taker.animal) } else { 0 }
            }
        };
        moves(board, self.rules).into_iter().map(gain).fold(0, i32::max)
    }
}

impl Strategy for Jungle {
    const ANALYSIS_WORK: u64 = 14_000_000;

    fn choose(known: &Known<Self>, level: Level, luck: &mut Chance) -> Move {
        simulation::choose(known, level, luck)
    }

    /// The mean of two depths, since each favours the side that moves last in it.
    fn chances(&self, work: u64, _: &mut Chance) -> Chances {
        let [shallow, deep] = search::search(self, &moves(&self.board, self.rules), work);
        let decided = deep.score.abs() >= WIN - DEEPEST || shallow.score.abs() >= WIN - DEEPEST;
        let score = if decided { deep.score } else { shallow.score.midpoint(deep.score) };
        Chances::head_to_head(self.board.turn, chance_of(score))
    }

    fn appraise(known: &Known<Self>, played: &Move, work: u64, _: &mut Chance) -> Appraisal<Move> {
        let game = known.state();
        let mut moves = moves(&game.board, game.rules);
        moves.sort_by_key(|it| it != played);
        let findings @ [_, deep] = search::search(game, &moves, work);
        let [shallow_cost, cost] =
            findings.map(|it| chance_of(it.score) - chance_of(it.first_score));
        let proved = deep.score == WIN || deep.first_score == 1 - WIN && deep.score > DEEPEST - WIN;
        let chances = |score| Chances::head_to_head(known.seat(), chance_of(score));
        Appraisal {
            best: deep.best,
            after_best: chances(deep.score),
            after_played: chances(deep.first_score),
            noise: if proved { 0.0 } else { LEAST_NOISE + (cost - shallow_cost).abs() / 2.0 },
        }
    }

    fn lesson(known: &Known<Self>, played: &Move, best: &Move) -> Option<&'static str> {
        let game = known.state();
        let [played, best] = [played, best].map(|&it| after(&game.board, it, game.rules));
        let [allowed, avoidable] = [&played, &best].map(|board| game.threat(board));
        match allowed {
            _ if best.has_entered_the_den(known.seat()) => Some("lesson.win_at_once"),
            _ if allowed <= avoidable => None,
            ..=1000 => Some("lesson.left_to_be_taken"),
            _ => Some("lesson.guard_the_den"),
        }
    }
}

impl Heuristics for Jungle {
    /// Takes what it can and heads for the den, blind to danger.
    fn easy(&self, seat: Seat, _: &[Offer<Move>], draw: &mut Draw) -> Move {
        let mut moves = moves(&self.board, self.rules);
        draw.shuffle(&mut moves);
        let appeal = |&&Move::Move { from, to }: &&Move| {
            let prize = self.board.piece(to).map(|it| worth(it.animal));
            (to == Square::den(seat.next(2)), prize, advance(seat, to) > advance(seat, from))
        };
        *moves.iter().max_by_key(appeal).expect("an awaited seat has a move")
    }

    fn rate(
        &self,
        seat: Seat,
        _: &[Offer<Move>],
        draw: &mut Draw,
        rated: &mut impl FnMut(Move, f32),
    ) {
        for chosen in moves(&self.board, self.rules) {
            let next = after(&self.board, chosen, self.rules);
            let repeats = self.seen.iter().filter(|&&seen| seen == next).count() as i32;
            let merit = if next.has_entered_the_den(seat) || next.squares_of(next.turn).is_empty() {
                WIN
            } else {
                -lead(&next) - self.threat(&next) - 60 * repeats + draw.below(16) as i32
            };
            rated(chosen, merit as f32);
        }
    }

    fn hard(known: &Known<Self>, luck: &mut Chance) -> Move {
        let game = known.state();
        let mut moves = moves(&game.board, game.rules);
        luck.draw("bot").shuffle(&mut moves);
        search::search(game, &moves, HARD_WORK)[1].best
    }

    fn estimate(&self) -> Chances {
        Chances::head_to_head(self.board.turn, chance_of(lead(&self.board)))
    }
}
