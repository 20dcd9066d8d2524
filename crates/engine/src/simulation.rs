//! Judging moves by playing them out, in any game. Rival moves are tried in the same worlds with
//! the same luck, so that most of the noise cancels.

use super::{Appraisal, Chance, Chances, Draw, Known, MoveContext, Offer, Seat, Strategy};

/// A game that lasts longer is guessed at.
const LONGEST_PLAYOUT: u64 = 1500;
/// Dealing and copying a world costs about as much as this many moves.
const SETTING_UP: u64 = 4;
const MOST_WORLDS: u32 = 4000;
/// A move gets this many worlds before it can be dropped.
const FAIR_TRIAL: u32 = 24;
/// A loss within this many moves follows from the rules, not from how the simulation plays.
const AT_ONCE: u64 = 6;
const APPRAISED_MOVES: usize = 8;
/// In standard errors: how far a move must trail to be dropped, how far it must lead for a bot to
/// prefer it to its first thought, and how far to call the other move a mistake.
const TO_DROP: f64 = 1.5;
const TO_PREFER: f64 = 0.8;
const TO_BLAME: f64 = 2.5;

pub struct Search {
    pub work: u64,
    /// How many of the best-rated moves to try.
    pub moves: usize,
    /// Guess after this many changes of turn. `None` plays to the end.
    pub turns: Option<u32>,
}

/// The best-rated move, unless another does clearly better when both are played out.
pub fn search<R: Strategy>(known: &Known<R>, search: &Search, luck: &mut Chance) -> R::Move {
    let mut moves = shortlist(known, search.moves, luck);
    let trial = Trial::run(known, &moves, search.work, search.turns, luck);
    moves.swap_remove(
        trial.leader(TO_PREFER).filter(|&it| trial.lead(it, -TO_PREFER) > 0.0).unwrap_or(0),
    )
}

pub fn appraise<R: Strategy>(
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
        let rival = Trial::run(known, &moves, work / 3, None, luck).leader(0.0).unwrap_or(1);
        moves = vec![played.clone(), moves.swap_remove(rival)];
    }
    let trial = Trial::run(known, &moves, work * 2 / 3, None, luck);
    let best = trial.leader(0.0).filter(|&rival| trial.lead(rival, 0.0) > 0.0).unwrap_or(0);
    // Beside a sure loss, a single win is proof enough.
    let doomed = !trial.records[0].escaped && trial.records[0].worlds >= FAIR_TRIAL;
    Appraisal {
        after_best: trial.records[best].mean(),
        after_played: trial.records[0].mean(),
        noise: trial
            .records
            .last()
            .filter(|_| !doomed)
            .map_or(0.0, |rival| TO_BLAME * rival.standard_error()),
        best: moves.swap_remove(best),
    }
}

pub fn chances<R: Strategy>(state: &R, work: u64, luck: &mut Chance) -> Chances {
    let (mut player, mut record) = (Player::new(None, work), Record::default());
    while record.worlds == 0 || (player.spent < work && record.worlds < MOST_WORLDS) {
        let (mut world, mut future) = (state.clone(), luck.branch());
        world.shake(&mut future);
        record.add(player.play_out(world, None, future), 0.0);
    }
    record.mean()
}

fn shortlist<R: Strategy>(known: &Known<R>, most: usize, luck: &mut Chance) -> Vec<R::Move> {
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

/// How one move has fared, and by how much it has beaten the first move in the same worlds.
#[derive(Clone, Default)]
struct Record {
    worlds: u32,
    total: Chances,
    gains: f64,
    squared_gains: f64,
    dropped: bool,
    /// Whether in any world it did better than lose at once.
    escaped: bool,
}

impl Record {
    fn add(&mut self, result: Chances, gain: f64) {
        self.worlds += 1;
        self.total = self.total.plus(result, 1.0);
        self.gains += gain;
        self.squared_gains += gain * gain;
    }

    fn mean(&self) -> Chances {
        Chances::default().plus(self.total, 1.0 / f64::from(self.worlds))
    }

    fn standard_error(&self) -> f64 {
        // A few worlds that happen to agree prove little, so some spread is assumed.
        const ASSUMED_SPREAD: f64 = 0.1;
        let worlds = f64::from(self.worlds);
        (self.squared_gains - self.gains * self.gains / worlds + ASSUMED_SPREAD).sqrt() / worlds
    }
}

/// Some moves, each measured against the first.
struct Trial {
    records: Vec<Record>,
}

impl Trial {
    fn run<R: Strategy>(
        known: &Known<R>,
        moves: &[R::Move],
        work: u64,
        turns: Option<u32>,
        luck: &mut Chance,
    ) -> Self {
        let (seat, mut player) = (known.seat(), Player::new(turns, work / moves.len() as u64));
        let (deal, mut dealing) = (known.state().worlds(seat), luck.draw("worlds"));
        let mut trial = Self { records: vec![Record::default(); moves.len()] };
        for worlds in 1..=MOST_WORLDS {
            let (world, future) = (deal(&mut dealing), luck.branch());
            let mut baseline = None;
            for (record, first) in trial.records.iter_mut().zip(moves).filter(|it| !it.0.dropped) {
                let (opening, spent) = (Some((seat, first.clone())), player.spent);
                let result = player.play_out(world.clone(), opening, future.clone());
                record.escaped |= result[seat] > 0.0 || player.spent - spent > SETTING_UP + AT_ONCE;
                record.add(result, result[seat] - *baseline.get_or_insert(result[seat]));
            }
            if player.spent >= work || (worlds % FAIR_TRIAL == 0 && !trial.drop_stragglers()) {
                break;
            }
        }
        trial
    }

    /// A move's mean gain over the first, plus so many standard errors.
    fn lead(&self, index: usize, errors: f64) -> f64 {
        let record = &self.records[index];
        record.gains / f64::from(record.worlds) + errors * record.standard_error()
    }

    /// The first move's strongest rival, once each is docked so many standard errors.
    fn leader(&self, docked: f64) -> Option<usize> {
        let lead = |&index: &usize| self.lead(index, -docked);
        (1..self.records.len()).rev().max_by(|one, other| lead(one).total_cmp(&lead(other)))
    }

    /// False once the first move has no rival left.
    fn drop_stragglers(&mut self) -> bool {
        let bar = self.leader(TO_PREFER).map_or(0.0, |it| self.lead(it, -TO_PREFER)).max(0.0);
        for index in 1..self.records.len() {
            self.records[index].dropped |= self.lead(index, TO_DROP) < bar;
        }
        self.records[1..].iter().any(|record| !record.dropped)
    }
}

/// Plays every seat at `normal`, and counts the work.
struct Player<R: Strategy> {
    longest: u64,
    turns: Option<u32>,
    offers: Vec<Offer<R::Move>>,
    spent: u64,
}

impl<R: Strategy> Player<R> {
    /// No playout is longer than `work`, so that even the least that can be done is bounded by it.
    fn new(turns: Option<u32>, work: u64) -> Self {
        Self { turns, longest: work.clamp(1, LONGEST_PLAYOUT), offers: Vec::new(), spent: 0 }
    }

    fn play_out(
        &mut self,
        mut world: R,
        mut opening: Option<(Seat, R::Move)>,
        mut future: Chance,
    ) -> Chances {
        let mut whims = future.draw("bot");
        let (mut context, mut turn, mut turns) = (MoveContext::new(&mut future), world.turn(), 0);
        self.spent += SETTING_UP;
        for _ in 0..self.longest {
            let Some((seat, chosen)) = opening.take().or_else(|| self.next(&world, &mut whims))
            else {
                break;
            };
            world.apply(seat, chosen, &mut context);
            context.facts.clear();
            self.spent += 1;
            turns += u32::from(std::mem::replace(&mut turn, world.turn()) != turn);
            if Some(turns) == self.turns {
                break;
            }
        }
        world.outcome().map_or_else(|| world.guess(), |outcome| Chances::of(&outcome))
    }

    fn next(&mut self, world: &R, whims: &mut Draw) -> Option<(Seat, R::Move)> {
        let seat = world.awaited().first()?;
        self.offers.clear();
        world.offers(seat, &mut self.offers);
        Some(match &self.offers[..] {
            [only] if only.is_one_move() => (seat, only.least()),
            offers => (seat, world.normal(seat, offers, whims)),
        })
    }
}
