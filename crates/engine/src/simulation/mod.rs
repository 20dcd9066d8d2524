//! Bots and analysis for a game that can rate its moves and its positions without search.
//!
//! A *playout* plays on from a position for a few turns, and then takes the game's estimate of the
//! chances. That is quicker than playing to the end, and far less noisy. Rival moves are played out
//! in the same worlds with the same luck, so that most of the remaining noise cancels.

mod playout;
mod trial;

use self::playout::{End, Opening, Player};
use self::trial::{FAIR_TRIAL, Measure, Plan, Trial};
use super::{
    Appraisal, Chance, Chances, Draw, Known, Level, MaterialLoss, MoveContext, Offer, Seat,
    Strategy,
};

const MOST_WORLDS: u32 = 4000;
/// Dealing a world costs about as much as this many moves.
const DEALING: u64 = 8;
const APPRAISED_MOVES: usize = 8;
/// Fewer would settle which move is better, but not what the chances were.
const WORLDS_FOR_A_FIGURE: u32 = 4 * FAIR_TRIAL;
/// In standard errors: how far a move must lead for a bot to prefer it to its first thought, and
/// how far to call the other move a mistake.
const TO_PREFER: f64 = 0.8;
const TO_BLAME: f64 = 2.5;
/// A move that falls short by less than this is as good as the best.
const WORTH_A_SECOND_LOOK: f64 = 0.002;
/// How far an estimate may misjudge a move in an even game. No standard error shows this.
const ESTIMATE_BIAS: f64 = 0.015;

/// What a game knows about playing well.
pub trait Heuristics: Strategy {
    /// The obvious play, by a beginner who remembers nothing.
    fn easy(&self, seat: Seat, offers: &[Offer<Self::Move>], draw: &mut Draw) -> Self::Move;

    /// The moves worth a thought, with the merit of each as judged without search. Simulations
    /// call it on whole positions too, so it must read only what `seat` knows.
    fn rate(
        &self,
        seat: Seat,
        offers: &[Offer<Self::Move>],
        draw: &mut Draw,
        rated: &mut impl FnMut(Self::Move, f32),
    );

    /// The best-rated move.
    fn normal(&self, seat: Seat, offers: &[Offer<Self::Move>], draw: &mut Draw) -> Self::Move {
        let mut best = None;
        self.rate(seat, offers, draw, &mut |candidate, merit| {
            if best.as_ref().is_none_or(|&(_, most)| merit > most) {
                best = Some((candidate, merit));
            }
        });
        best.map_or_else(|| offers[0].least(), |(chosen, _)| chosen)
    }

    /// [`search`] serves any game.
    fn hard(known: &Known<Self>, luck: &mut Chance) -> Self::Move;

    /// A number that changes whenever a turn begins.
    fn turn(&self) -> u32 {
        self.awaited().first().map_or(0, |seat| seat.0.into())
    }

    /// For how many turns an analysis plays on before it takes the estimate.
    fn horizon(&self) -> u32 {
        2
    }

    /// The chances at a glance, as a turn begins, for somebody who sees everything.
    fn estimate(&self) -> Chances;

    /// How far `seat`'s side is ahead in what can be counted. One unit is a small but plain loss,
    /// such as a card or an animal.
    fn material(&self, seat: Seat) -> f64;

    /// Draws afresh any luck that lies in wait in a whole position.
    fn shake(&mut self, luck: &mut Chance) {
        self.reshuffle(&mut MoveContext::new(luck));
    }
}

/// For [`Strategy::choose`].
pub fn choose<R: Heuristics>(known: &Known<R>, level: Level, luck: &mut Chance) -> R::Move {
    let draw = &mut luck.draw("bot");
    match level {
        Level::Random | Level::Easy => known.state().easy(known.seat(), known.offers(), draw),
        Level::Normal => known.state().normal(known.seat(), known.offers(), draw),
        Level::Hard => R::hard(known, luck),
    }
}

pub struct Search {
    pub work: u64,
    /// How many of the best-rated moves to try.
    pub moves: usize,
    /// Take the estimate after this many turns.
    pub turns: u32,
}

/// The best-rated move, unless another does clearly better when both are played out.
pub fn search<R: Heuristics>(known: &Known<R>, search: &Search, luck: &mut Chance) -> R::Move {
    let mut moves = shortlist(known, search.moves, luck);
    // A bot needs material only to keep playing sensibly when the game is decided.
    let tie_break = MaterialLoss::TIE_BREAK / 10.0;
    let plan = Plan { work: search.work, turns: search.turns, least_worlds: 0, tie_break };
    let trial = Trial::run(known, &openings(known, &moves), &plan, luck);
    let clear_leader = trial.leader(TO_PREFER).filter(|&it| trial.lead(it, -TO_PREFER) > 0.0);
    moves.swap_remove(clear_leader.unwrap_or(0))
}

pub fn appraise<R: Heuristics>(
    known: &Known<R>,
    played: &R::Move,
    work: u64,
    luck: &mut Chance,
) -> Appraisal<R::Move> {
    let mut moves = shortlist(known, APPRAISED_MOVES, luck);
    moves.retain(|rival| rival != played);
    moves.insert(0, played.clone());
    // The winner of many heats looks better than it is, so the final is run on fresh worlds.
    if moves.len() > 2 {
        let heats = analysis_plan(known, work / 2, 0);
        let rival =
            Trial::run(known, &openings(known, &moves), &heats, luck).leader(0.0).unwrap_or(1);
        moves = vec![played.clone(), moves.swap_remove(rival)];
    }
    let mut finalists = openings(known, &moves);
    let appraisal = compare(known, &finalists, work / 2, luck);
    if appraisal.shortfall(known.seat()) < WORTH_A_SECOND_LOOK {
        return appraisal;
    }
    // The better move may owe its lead to the simulation, which would not have thought of it. If the
    // player could still make it afterwards, they have lost only what the order costs.
    finalists[0].second = Some(appraisal.best.clone());
    if share_of(known, &finalists[0], |end| end.has_played_both) == 0.0 {
        return appraisal;
    }
    let in_order = compare(known, &finalists, work / 2, luck);
    if in_order.shortfall(known.seat()) < appraisal.shortfall(known.seat()) {
        in_order
    } else {
        appraisal
    }
}

/// The chances after a move that is not to be compared with any other.
pub fn accept<R: Heuristics>(
    known: &Known<R>,
    played: &R::Move,
    work: u64,
    luck: &mut Chance,
) -> Appraisal<R::Move> {
    compare(known, &[Opening::new(known.seat(), played.clone())], work / 2, luck)
}

/// Appraises the first of `moves` against the second, if there is one.
fn compare<R: Heuristics>(
    known: &Known<R>,
    moves: &[Opening<R::Move>],
    work: u64,
    luck: &mut Chance,
) -> Appraisal<R::Move> {
    let seat = known.seat();
    let plan = analysis_plan(known, work, WORLDS_FOR_A_FIGURE);
    let trial = Trial::run(known, moves, &plan, luck);
    let best = trial.leader(0.0).filter(|&rival| trial.lead(rival, 0.0) > 0.0).unwrap_or(0);
    let (of_played, of_best) = (&trial.records[0], &trial.records[best]);
    let of_rival = &trial.records[moves.len() - 1];

    let after_played = of_played.mean();
    // A move may be the better by its material alone.
    let after_best =
        if of_best.mean()[seat] > after_played[seat] { of_best.mean() } else { after_played };
    let evenness = 4.0 * after_best[seat] * (1.0 - after_best[seat]);
    let noise = TO_BLAME * of_rival.standard_error(Measure::Chance) + ESTIMATE_BIAS * evenness;
    // Beside a sure loss, a single win is proof enough.
    let is_doomed = !of_played.escaped && of_played.worlds >= FAIR_TRIAL;
    Appraisal {
        after_best,
        after_played,
        noise: if is_doomed { 0.0 } else { noise },
        material: MaterialLoss {
            amount: of_best.mean_gain(Measure::Material),
            noise: TO_BLAME * of_best.standard_error(Measure::Material),
        },
        best: moves[best].first.clone(),
    }
}

pub fn chances<R: Heuristics>(state: &R, work: u64, luck: &mut Chance) -> Chances {
    let mut player = Player::new(state.horizon(), work);
    let mut total = Chances::default();
    let mut worlds = 0;
    while worlds == 0 || (player.spent < work && worlds < MOST_WORLDS) {
        let mut world = state.clone();
        let mut future = luck.branch();
        world.shake(&mut future);
        player.spent += DEALING;
        total = total.plus(player.play_out(world, None, future).chances, 1.0);
        worlds += 1;
    }
    Chances::default().plus(total, 1.0 / f64::from(worlds))
}

/// In what share of worlds `first`, and `normal` play after it, wins before this turn is over.
pub fn finishing_share<R: Heuristics>(known: &Known<R>, first: &R::Move) -> f64 {
    let opening = Opening::new(known.seat(), first.clone());
    share_of(known, &opening, |end| end.is_over && end.chances[known.seat()] == 1.0)
}

/// In what share of a few worlds this turn ends so that `holds`.
fn share_of<R: Heuristics>(
    known: &Known<R>,
    opening: &Opening<R::Move>,
    holds: impl Fn(&End<R>) -> bool,
) -> f64 {
    const WORLDS: u32 = 32;
    let mut luck = Chance::numbered(0);
    let mut dealing = luck.draw("worlds");
    let deal = known.state().worlds(known.seat());
    let mut player = Player::new(1, u64::MAX);
    let ends =
        (0..WORLDS).map(|_| player.play_out(deal(&mut dealing), Some(opening), luck.branch()));
    ends.filter(holds).count() as f64 / f64::from(WORLDS)
}

fn analysis_plan<R: Heuristics>(known: &Known<R>, work: u64, least_worlds: u32) -> Plan {
    Plan { work, turns: known.state().horizon(), least_worlds, tie_break: MaterialLoss::TIE_BREAK }
}

fn openings<R: Heuristics>(known: &Known<R>, moves: &[R::Move]) -> Vec<Opening<R::Move>> {
    moves.iter().map(|first| Opening::new(known.seat(), first.clone())).collect()
}

fn shortlist<R: Heuristics>(known: &Known<R>, most: usize, luck: &mut Chance) -> Vec<R::Move> {
    let (mut rated, draw) = (Vec::new(), &mut luck.draw("bot"));
    known
        .state()
        .rate(known.seat(), known.offers(), draw, &mut |it, merit| rated.push((it, merit)));
    rated.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let mut moves: Vec<_> = rated.into_iter().take(most).map(|(candidate, _)| candidate).collect();
    if moves.is_empty() {
        moves.push(known.offers()[0].least());
    }
    moves
}
