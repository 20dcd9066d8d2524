//! Jungle's bots, and how its moves are judged.

use fupan_engine::simulation::{self, Heuristics};
use fupan_engine::{
    Appraisal, Chance, Chances, Draw, Known, Level, MaterialLoss, Offer, Reason, Seat, Strategy,
    logistic,
};
use serde_json::{Value, json};

use super::board::{Animal, Board};
use super::search::{self, DEEPEST, WIN, advance, after, is_a_win, lead, moves, worth};
use super::square::Square;
use super::wire::Move;
use super::{Jungle, reasons};

const HARD_WORK: u64 = 60_000;
const FOLLOW_UP_WORK: u64 = 1500;
/// Missing a proved win, or allowing one, counts as no more material than this.
const MOST_LOSS: i32 = 1000;
/// The lead that multiplies the odds of winning by e, fitted to games between `normal` bots.
const LEAD_SCALE: f64 = 1100.0;
/// What a search cannot see, even when two depths agree.
const LEAST_NOISE: f64 = 0.05;

/// A win that is proved has yet to be found by the player, so it is short of certain.
fn chance_of(score: i32) -> f64 {
    let plies = WIN - score.abs();
    let ahead = match plies {
        ..=DEEPEST => 1.0 - 0.03 * f64::from(plies.min(3)),
        _ => logistic(f64::from(score.abs()) / LEAD_SCALE).min(0.9),
    };
    if score < 0 { 1.0 - ahead } else { ahead }
}

/// The mean of a search's last two depths, since each favours the side that moves last in it.
fn settled([shallow, deep]: [i32; 2]) -> i32 {
    if is_a_win(deep.abs()) || is_a_win(shallow.abs()) { deep } else { shallow.midpoint(deep) }
}

fn in_cats(score: i32) -> f64 {
    f64::from(score) / f64::from(worth(Animal::Cat))
}

impl Jungle {
    /// The lead of the side that has just moved, less what can be taken from it at once.
    fn holding(&self, board: &Board) -> i32 {
        -lead(board) - self.threat(board)
    }

    /// The most that the side to move can take at once, allowing for being taken back.
    pub(super) fn threat(&self, board: &Board) -> i32 {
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
    const ANALYSIS_WORK: u64 = 2_200_000;

    fn choose(known: &Known<Self>, level: Level, luck: &mut Chance) -> Move {
        simulation::choose(known, level, luck)
    }

    fn chances(&self, work: u64, _: &mut Chance) -> Chances {
        let findings = search::search(self, &moves(&self.board, self.rules), work);
        Chances::head_to_head(self.board.turn, chance_of(settled(findings.map(|it| it.score))))
    }

    fn appraise(known: &Known<Self>, played: &Move, work: u64, _: &mut Chance) -> Appraisal<Move> {
        let game = known.state();
        let mut moves = moves(&game.board, game.rules);
        moves.sort_by_key(|it| it != played);
        let findings @ [_, deep] = search::search(game, &moves, work);
        let of_best = settled(findings.map(|it| it.score));
        let of_played =
            if deep.best == *played { of_best } else { settled(findings.map(|it| it.first_score)) };
        let [shallow_cost, cost] =
            findings.map(|it| chance_of(it.score) - chance_of(it.first_score));
        let is_proved = deep.score == WIN || deep.first_score == 1 - WIN && !is_a_win(-deep.score);
        let chances = |score| Chances::head_to_head(known.seat(), chance_of(score));
        let [shallow_loss, loss] =
            findings.map(|it| in_cats((it.score - it.first_score).min(MOST_LOSS)));
        let mut appraisal = Appraisal {
            best: deep.best,
            after_best: chances(of_best),
            after_played: chances(of_played.min(of_best)),
            noise: if is_proved { 0.0 } else { LEAST_NOISE + (cost - shallow_cost).abs() / 2.0 },
            material: MaterialLoss { amount: loss, noise: (loss - shallow_loss).abs() },
        };
        // Every move loses to best play, which a beginner's opponent may not find.
        if is_a_win(-deep.score) && deep.score > 3 - WIN {
            let holding = |&chosen: &Move| game.holding(&after(&game.board, chosen, game.rules));
            let safest = moves.iter().rev().max_by_key(|it| holding(it)).unwrap_or(played);
            appraisal.best = *safest;
            appraisal.material = MaterialLoss {
                amount: in_cats((holding(safest) - holding(played)).min(MOST_LOSS)),
                noise: 0.0,
            };
        }
        appraisal
    }

    fn follow_up(known: &Known<Self>, _: &mut Chance) -> Move {
        let game = known.state();
        search::search(game, &moves(&game.board, game.rules), FOLLOW_UP_WORK)[1].best
    }

    fn illustrated(known: &Known<Self>, chosen @ &Move::Move { from, to }: &Move) -> Value {
        let animal = |square| json!(known.state().board.piece(square).map(|it| it.animal));
        let mut fields = json!(chosen);
        fields["animal"] = animal(from);
        fields["prize"] = animal(to);
        fields
    }

    fn reason(known: &Known<Self>, played: &Move, best: &Move) -> Option<Reason> {
        reasons::reason(known.state(), *played, *best)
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
                self.holding(&next) - 60 * repeats + draw.below(16) as i32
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

    fn material(&self, seat: Seat) -> f64 {
        let lead = in_cats(lead(&self.board));
        if seat == self.board.turn { lead } else { -lead }
    }
}
