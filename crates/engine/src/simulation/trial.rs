//! Some moves, played out in the same worlds, and each measured against the first.

use super::playout::{End, Opening, Player};
use super::{DEALING, Heuristics, MOST_WORLDS, TO_PREFER};
use crate::{Chance, Chances, Known, Seat};

/// A move gets this many worlds before it can be dropped.
pub const FAIR_TRIAL: u32 = 24;
/// How far a move must trail to be dropped, in standard errors.
const TO_DROP: f64 = 1.5;
/// A loss within this many moves follows from the rules, not from how the simulation plays.
const AT_ONCE: u64 = 6;
/// What winning counts as, in material. No playout can gain more.
const A_WIN: f64 = 6.0;

pub struct Plan {
    pub work: u64,
    pub turns: u32,
    /// While there is work left, no move is dropped before it has had this many worlds.
    pub least_worlds: u32,
    /// What a unit of material counts for in [`Measure::Merit`].
    pub tie_break: f64,
}

#[derive(Clone, Copy)]
pub enum Measure {
    Chance,
    Material,
    /// The chance, with a little of the material, which decides where the chances are level.
    Merit,
}

/// How one move has fared, and by how much it has beaten the first move in the same worlds.
#[derive(Clone, Default)]
pub struct Record {
    pub worlds: u32,
    total: Chances,
    /// By [`Measure`].
    gains: [f64; 3],
    squared_gains: [f64; 3],
    dropped: bool,
    /// Whether in any world it did better than lose at once.
    pub escaped: bool,
}

impl Record {
    fn add(&mut self, result: Chances, scores: [f64; 3], baseline: [f64; 3]) {
        self.worlds += 1;
        self.total = self.total.plus(result, 1.0);
        for measure in 0..scores.len() {
            let gain = scores[measure] - baseline[measure];
            self.gains[measure] += gain;
            self.squared_gains[measure] += gain * gain;
        }
    }

    pub fn mean(&self) -> Chances {
        Chances::default().plus(self.total, 1.0 / f64::from(self.worlds))
    }

    pub fn mean_gain(&self, measure: Measure) -> f64 {
        self.gains[measure as usize] / f64::from(self.worlds)
    }

    pub fn standard_error(&self, measure: Measure) -> f64 {
        // A few worlds that happen to agree prove little, so some spread is assumed.
        let assumed_spread = if matches!(measure, Measure::Material) { 1.0 } else { 0.02 };
        let worlds = f64::from(self.worlds);
        let gains = self.gains[measure as usize];
        let spread = self.squared_gains[measure as usize] - gains * gains / worlds;
        (spread + assumed_spread).sqrt() / worlds
    }
}

pub struct Trial {
    pub records: Vec<Record>,
}

impl Trial {
    pub fn run<R: Heuristics>(
        known: &Known<R>,
        moves: &[Opening<R::Move>],
        plan: &Plan,
        luck: &mut Chance,
    ) -> Self {
        let seat = known.seat();
        let mut player = Player::new(plan.turns, plan.work / moves.len() as u64);
        let deal = known.state().worlds(seat);
        let mut dealing = luck.draw("worlds");
        let mut trial = Self { records: vec![Record::default(); moves.len()] };
        for worlds in 1..=MOST_WORLDS {
            let world = deal(&mut dealing);
            let future = luck.branch();
            let material = world.material(seat);
            player.spent += DEALING;
            let mut baseline = None;
            for (record, opening) in trial.records.iter_mut().zip(moves).filter(|it| !it.0.dropped)
            {
                let end = player.play_out(world.clone(), Some(opening), future.clone());
                let scores = scores(&end, seat, material, plan.tie_break);
                record.escaped |= end.chances[seat] > 0.0 || end.moves > AT_ONCE;
                record.add(end.chances, scores, *baseline.get_or_insert(scores));
            }
            let may_drop = worlds % FAIR_TRIAL == 0 && worlds >= plan.least_worlds;
            if player.spent >= plan.work || (may_drop && !trial.drop_stragglers()) {
                break;
            }
        }
        trial
    }

    /// A move's mean gain over the first, plus so many standard errors.
    pub fn lead(&self, index: usize, errors: f64) -> f64 {
        let record = &self.records[index];
        record.mean_gain(Measure::Merit) + errors * record.standard_error(Measure::Merit)
    }

    /// The first move's strongest rival, once each is docked so many standard errors.
    pub fn leader(&self, docked: f64) -> Option<usize> {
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

/// How a playout went for `seat`, by each [`Measure`].
fn scores<R: Heuristics>(
    end: &End<R>,
    seat: Seat,
    material_before: f64,
    tie_break: f64,
) -> [f64; 3] {
    let chance = end.chances[seat];
    let material = if end.is_over {
        // A quick win beats a slow one. A loser holds on even within a turn, since people slip.
        let collapse = if chance == 0.0 { 8.0 / (2 + end.moves) as f64 } else { 0.0 };
        (2.0 * chance - 1.0) * (A_WIN + 2.0 / f64::from(1 + end.turns)) - collapse
    } else {
        (end.position.material(seat) - material_before).clamp(-A_WIN, A_WIN)
    };
    [chance, material, chance + tie_break * material]
}
