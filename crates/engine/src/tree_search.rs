//! Bots and analysis for a game that has only rules: Monte Carlo tree search over sampled worlds.
//!
//! A *world* is a whole position that agrees with what the searching seat knows. Each *trial* deals
//! a new world, follows the most promising moves of the tree, adds one move to it, and plays on at
//! random. A node stands for a sequence of moves, whatever the world, so its score is an average
//! over the secrets and the luck. The method is known as information set MCTS.

use super::{
    Appraisal, Chance, Chances, Draw, Known, Level, MaterialLoss, MoveContext, Offer, Seat,
    Strategy, Viewer,
};

/// How much a move that has seldom been tried is favoured over one that has done well.
const EXPLORATION: f64 = 0.7;
/// A position with more moves than this is searched by a sample of them.
const MOST_CANDIDATES: usize = 256;
/// Random play that goes on for longer counts as a draw.
const LONGEST_PLAYOUT: u32 = 300;
/// It bounds the tree's memory, as each trial adds one node.
const MOST_TRIALS: u32 = 20_000;
/// In standard errors: how far a move must trail the best to be called a mistake.
const TO_BLAME: f64 = 2.5;
/// The search tries weak moves too, which shifts its scores in a way that no standard error shows.
const LEAST_NOISE: f64 = 0.1;

/// A search stops at whichever limit comes first.
#[derive(Clone, Copy)]
struct Budget {
    trials: u32,
    work: u64,
}

impl Budget {
    fn of_work(work: u64) -> Self {
        Self { trials: MOST_TRIALS, work }
    }
}

pub fn choose<R: Strategy>(known: &Known<R>, level: Level, luck: &mut Chance) -> R::Move {
    let budget = match level {
        Level::Random => Budget { trials: 1, work: 1 },
        Level::Easy => Budget { trials: 16, work: 5_000 },
        Level::Normal => Budget { trials: 200, work: 50_000 },
        Level::Hard => Budget::of_work(500_000),
    };
    best_move(known, budget, luck)
}

pub fn appraise<R: Strategy>(
    known: &Known<R>,
    played: &R::Move,
    work: u64,
    luck: &mut Chance,
) -> Appraisal<R::Move> {
    let budget = Budget::of_work(work / 3);
    let seat = known.seat();
    let rival = best_move(known, budget, luck);
    // The best of many noisy scores looks better than it is, so both moves are measured afresh.
    let mut measure = |first: &R::Move| {
        let mut search = Search::new(Opening::Move(seat, first.clone()), luck);
        search.run(known.state().worlds(seat), budget)
    };
    let of_played = measure(played);
    let of_rival = if rival == *played { of_played } else { measure(&rival) };
    let standard_error = of_played.standard_error().hypot(of_rival.standard_error());
    let (best, after_best) = if of_rival.mean[seat] > of_played.mean[seat] {
        (rival, of_rival.mean)
    } else {
        (played.clone(), of_played.mean)
    };
    let noise = LEAST_NOISE + TO_BLAME * standard_error;
    Appraisal {
        best,
        after_best,
        after_played: of_played.mean,
        noise,
        material: MaterialLoss::default(),
    }
}

pub fn chances<R: Strategy>(state: &R, work: u64, luck: &mut Chance) -> Chances {
    let view = |viewer| serde_json::json!(state.view(viewer, false));
    // A tree that is grown on the true secrets would play as if everybody could see them.
    let opening = match state.awaited().first() {
        Some(seat) if view(Viewer::All) == view(Viewer::Public) => Opening::Choice(seat),
        _ => Opening::Playout,
    };
    let deal = |draw: &mut Draw| state.redeal(Viewer::All, draw);
    Search::new(opening, luck).run(deal, Budget::of_work(work)).mean
}

fn best_move<R: Strategy>(known: &Known<R>, budget: Budget, luck: &mut Chance) -> R::Move {
    let mut search = Search::new(Opening::Choice(known.seat()), luck);
    search.run(known.state().worlds(known.seat()), budget);
    let first_moves = search.roots.iter().map(|&index| &search.nodes[index]);
    let most_tried = first_moves
        .max_by(|one, other| one.trials.cmp(&other.trials).then(one.wins.total_cmp(&other.wins)));
    most_tried.map_or_else(|| known.offers()[0].least(), |node| node.chosen.clone())
}

/// How every trial of a search begins.
enum Opening<M> {
    /// With this seat's most promising move.
    Choice(Seat),
    /// With this move.
    Move(Seat, M),
    /// With random play, and no tree.
    Playout,
}

/// A move, after the moves of the nodes above it.
struct Node<M> {
    seat: Seat,
    chosen: M,
    children: Vec<usize>,
    trials: u32,
    /// How often it could have been chosen. A move may be legal in only some worlds.
    offered: u32,
    /// The sum of `seat`'s results.
    wins: f64,
}

impl<M> Node<M> {
    /// The upper confidence bound of its score.
    fn promise(&self) -> f64 {
        let trials = f64::from(self.trials);
        self.wins / trials + EXPLORATION * (f64::from(self.offered).ln() / trials).sqrt()
    }
}

#[derive(Clone, Copy)]
struct Estimate {
    mean: Chances,
    trials: usize,
}

impl Estimate {
    /// At most: a result between 0 and 1 has a standard deviation of a half or less.
    fn standard_error(&self) -> f64 {
        0.5 / (self.trials as f64).sqrt()
    }
}

struct Search<R: Strategy> {
    opening: Opening<R::Move>,
    nodes: Vec<Node<R::Move>>,
    /// The nodes with no parent.
    roots: Vec<usize>,
    /// The luck of the games that are played out.
    future: Chance,
    /// For the search's own random choices.
    choices: Draw,
    offers: Vec<Offer<R::Move>>,
    work_done: u64,
}

impl<R: Strategy> Search<R> {
    fn new(opening: Opening<R::Move>, luck: &mut Chance) -> Self {
        Self {
            opening,
            nodes: Vec::new(),
            roots: Vec::new(),
            future: luck.branch(),
            choices: luck.draw("search"),
            offers: Vec::new(),
            work_done: 0,
        }
    }

    /// The estimate is from the later half of the trials, when the tree has learnt what it can.
    fn run(&mut self, deal: impl Fn(&mut Draw) -> R, budget: Budget) -> Estimate {
        let mut results = Vec::new();
        for _ in 0..budget.trials {
            let world = deal(&mut self.choices);
            results.push(self.trial(world));
            if self.work_done >= budget.work {
                break;
            }
        }
        let later = &results[results.len() / 2..];
        let total = later.iter().fold(Chances::default(), |sum, &it| sum.plus(it, 1.0));
        let mean = Chances::default().plus(total, 1.0 / later.len() as f64);
        Estimate { mean, trials: later.len() }
    }

    fn trial(&mut self, mut world: R) -> Chances {
        let mut mover = match &self.opening {
            Opening::Choice(seat) => Some(*seat),
            Opening::Move(seat, chosen) => {
                self.play(&mut world, *seat, chosen.clone());
                world.awaited().first()
            }
            Opening::Playout => None,
        };
        let mut path: Vec<usize> = Vec::new();
        while let Some(seat) = mover {
            let index = self.select(path.last().copied(), &world, seat);
            path.push(index);
            self.play(&mut world, seat, self.nodes[index].chosen.clone());
            let is_new = self.nodes[index].trials == 0;
            mover = if is_new { None } else { world.awaited().first() };
        }

        let result = self.play_out(world);
        for index in path {
            let node = &mut self.nodes[index];
            node.trials += 1;
            node.wins += result[node.seat];
        }
        result
    }

    /// A new child of `parent`, if some move has not been tried, or else the most promising.
    fn select(&mut self, parent: Option<usize>, world: &R, seat: Seat) -> usize {
        self.list_offers(world, seat);
        let mut untried = Offer::sample(&self.offers, MOST_CANDIDATES);
        self.work_done += untried.len() as u64;

        let children = parent.map_or(&self.roots, |parent| &self.nodes[parent].children);
        let mut tried = Vec::new();
        for &child in children {
            let node = &self.nodes[child];
            let place = untried.iter().position(|it| node.seat == seat && *it == node.chosen);
            if let Some(place) = place {
                untried.swap_remove(place);
                tried.push(child);
            }
        }
        for &child in &tried {
            self.nodes[child].offered += 1;
        }

        if untried.is_empty() {
            let promise = |child: &usize| self.nodes[*child].promise();
            let best =
                tried.into_iter().max_by(|one, other| promise(one).total_cmp(&promise(other)));
            return best.expect("an awaited seat has a move");
        }
        let chosen = untried.swap_remove(self.choices.below(untried.len()));
        let index = self.nodes.len();
        self.nodes.push(Node {
            seat,
            chosen,
            children: Vec::new(),
            trials: 0,
            offered: 1,
            wins: 0.0,
        });
        match parent {
            Some(parent) => self.nodes[parent].children.push(index),
            None => self.roots.push(index),
        }
        index
    }

    fn play_out(&mut self, mut world: R) -> Chances {
        self.work_done += 1;
        for _ in 0..LONGEST_PLAYOUT {
            let Some(seat) = world.awaited().first() else { break };
            if let Some(guess) = world.guess() {
                return guess;
            }
            self.list_offers(&world, seat);
            let offer = &self.offers[self.choices.below(self.offers.len())];
            let chosen = offer.random(&mut self.choices);
            self.play(&mut world, seat, chosen);
        }
        Chances::of(&world.outcome().unwrap_or_else(|| super::Outcome::drawn("unfinished")))
    }

    fn list_offers(&mut self, world: &R, seat: Seat) {
        self.offers.clear();
        world.offers(seat, &mut self.offers);
    }

    fn play(&mut self, world: &mut R, seat: Seat, chosen: R::Move) {
        world.apply(seat, chosen, &mut MoveContext::new(&mut self.future));
        self.work_done += 1;
    }
}
