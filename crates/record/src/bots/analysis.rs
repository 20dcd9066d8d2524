//! Analysis of a finished game: how the chances moved, and how much of that was luck.
//!
//! A decision is judged on what its mover knew, and only what it cost beyond the method's noise is
//! put down to choice. Whatever else moved the chances is luck, so the parts always add up.

use std::ops::ControlFlow;

use fupan_engine::{Chances, Judged, Knowledge, Seat, Seats, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::moments::{KeyMoment, Sentence, key_moments};
use crate::{AnyMove, Fold, Labels, Status};

/// The share of the work that goes to the graph. The rest goes to the decisions.
pub(super) const CHANCES_SHARE: f64 = 0.3;
/// In a short game, more work than this share of the whole would sharpen nothing.
const FEWEST_SHARES: usize = 12;

/// A chance is from 0 to 1. A draw counts as half, and allies win together.
#[derive(Serialize, ToSchema)]
pub struct Analysis {
    /// False if the chances are estimates.
    pub exact: bool,
    /// The graph: a point for the opening, and one after each move that stands.
    pub chances: Vec<Point>,
    /// Every move that had an alternative, but for those made by a timeout.
    pub decisions: Vec<Decision>,
    pub seats: Vec<Account>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ChancePoint)]
pub struct Point {
    pub seq: u32,
    /// By seat, for somebody who sees every secret but no future luck.
    pub chances: Vec<f64>,
}

/// Its chances are the mover's own, for all that the mover knew.
#[derive(Serialize, ToSchema)]
pub struct Decision {
    pub seq: u32,
    pub seat: Seat,
    #[serde(rename = "move")]
    #[schema(value_type = AnyMove)]
    pub played: Value,
    #[schema(value_type = AnyMove)]
    pub best: Value,
    /// The two moves, in words.
    pub move_text: Sentence,
    pub best_text: Sentence,
    /// With the best move.
    pub before: f64,
    /// With the move made, before any luck that followed.
    pub after: f64,
    /// `before - after`.
    pub cost: f64,
    /// A cost no larger than this may be the estimate's own error.
    pub noise: f64,
    pub mistake: bool,
}

/// `opening + luck + own_choices + others_choices` is `result`.
#[derive(Serialize, ToSchema)]
#[schema(as = SeatAnalysis)]
pub struct Account {
    pub seat: Seat,
    pub opening: f64,
    /// Dice, deals, and secrets that the movers could not know.
    pub luck: f64,
    pub own_choices: f64,
    /// A referee's ruling counts here too.
    pub others_choices: f64,
    /// 1, 0.5 or 0. If the game was aborted, the chance when it was.
    pub result: f64,
    /// Up to three, the most instructive first. Each moved the chance by 3 points at least.
    pub key_moments: Vec<KeyMoment>,
}

/// One move, or one seat's leaving, and what came of it.
pub(super) struct Swing {
    pub seq: u32,
    /// `None` for a ruling.
    pub by: Option<Seat>,
    pub resigned: bool,
    pub before: Chances,
    pub after: Chances,
    /// The part of the change that was chosen.
    pub chosen: Chances,
    /// Whether it rolled or shuffled anything.
    pub drew_luck: bool,
    pub verdict: Verdict,
}

/// On a move, for a key moment.
pub(super) enum Verdict {
    Mistake(Box<Judged>),
    /// Another move seemed better, but not by enough to be sure.
    TooClose,
    /// It was the best or the only move, or the server chose it.
    Blameless,
}

impl Verdict {
    pub fn mistake(&self) -> Option<&Judged> {
        if let Self::Mistake(judged) = self { Some(judged) } else { None }
    }
}

/// One seat's game in a few figures.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[schema(as = AnalysisSummary)]
pub struct Summary {
    pub decisions: u32,
    pub mistakes: u32,
    /// The winning chance that they gave away, all told.
    pub mistake_cost: f64,
    pub luck: f64,
}

impl Analysis {
    /// Raised whenever a game would be analysed differently, so that stored analyses are redone.
    pub const METHOD: u32 = 2;

    /// By seat.
    pub fn summaries(&self) -> Vec<Summary> {
        let summary = |account: &Account| {
            let own = || self.decisions.iter().filter(|it| it.seat == account.seat);
            let mistakes = || own().filter(|it| it.mistake);
            Summary {
                decisions: own().count() as u32,
                mistakes: mistakes().count() as u32,
                mistake_cost: round(mistakes().map(|it| it.cost).sum()),
                luck: account.luck,
            }
        };
        self.seats.iter().map(summary).collect()
    }
}

/// `None` if play never began, or if `progress`, which is told the share done, says to stop. An
/// `effort` of 1 is the usual work.
pub fn analyse(
    end: &Fold,
    labels: &Labels,
    effort: f64,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Option<Analysis> {
    let (ruleset, seats) = (end.ruleset(), Seats::first_n(end.occupants().len()));
    let (exact, total) = (end.game()?.is_solved(), ruleset.analysis_work() as f64 * effort);
    let (mut plies, mut choices) = (0, 0);
    for (before, _, seat, chosen) in end.plies() {
        plies += 1;
        choices += usize::from(chosen.is_some() && choice_of(&before, seat).is_some());
    }
    let share = |work: f64, among: usize| (work / among.max(FEWEST_SHARES) as f64) as u64;
    let (a_point, a_choice) =
        (share(total * CHANCES_SHARE, plies), share(total * (1.0 - CHANCES_SHARE), choices));
    // Every point is rated with the same luck, so the graph moves only when the position does.
    let rate = |fold: &Fold| {
        let estimate =
            || Some(fold.game()?.chances(a_point, &mut end.seed().side_stream("analysis", 0)));
        let settled = fold.outcome().filter(|_| fold.status() == Status::Finished);
        settled.map(Chances::of).or_else(estimate).map(rounded)
    };

    let has_luck = has_luck(end);
    let start = end.first_position()?;
    let (opening, mut swings, mut decisions) = (rate(&start)?, Vec::<Swing>::new(), Vec::new());
    for (done, (then, next, seat, chosen)) in end.plies().enumerate() {
        progress(done as f64 / plies as f64).continue_value()?;
        let (seq, resigned) = (next.seq(), chosen.is_none());
        let (before, after) = (swings.last().map_or(opening, |it| it.after), rate(&next)?);
        let drew_luck = next.luck_drawn() > then.luck_drawn();
        // Such as a deployment at random.
        let is_left_to_the_server =
            drew_luck && then.prompt(seat).is_some_and(|it| Some(&it.default) == chosen.as_ref());
        let verdict = chosen
            .filter(|_| !next.last_step().is_timeout())
            .zip(choice_of(&then, seat))
            .map_or(Verdict::Blameless, |(played, knowledge)| {
                let judged = knowledge.judge(
                    &played,
                    a_choice,
                    &mut end.seed().side_stream("analysis", seq),
                );
                let spelled = judged.illustrated.each_ref().map(|it| {
                    Sentence::new(end, labels, |words| words.sentence("move", "type", it))
                });
                let decision = Decision::new(seq, seat, played, &judged, spelled);
                let verdict = if decision.mistake {
                    Verdict::Mistake(judged.into())
                } else if decision.played == decision.best {
                    Verdict::Blameless
                } else {
                    Verdict::TooClose
                };
                decisions.push(decision);
                verdict
            });
        let chosen = match verdict.mistake() {
            _ if resigned || !has_luck => after.plus(before, -1.0),
            Some(Judged { appraisal, .. }) => {
                rounded(appraisal.after_played).plus(rounded(appraisal.after_best), -1.0)
            }
            None => Chances::default(),
        };
        let verdict = if is_left_to_the_server { Verdict::Blameless } else { verdict };
        swings.push(Swing {
            seq,
            by: Some(seat),
            resigned,
            before,
            after,
            chosen,
            drew_luck,
            verdict,
        });
    }
    let before = swings.last().map_or(opening, |swing| swing.after);
    if let Some(after) = rate(end).filter(|&after| after != before) {
        let chosen = after.plus(before, -1.0);
        swings.push(Swing {
            seq: end.seq(),
            by: None,
            resigned: false,
            before,
            after,
            chosen,
            drew_luck: false,
            verdict: Verdict::Blameless,
        });
    }

    let point = |seq, chances: Chances| Point { seq, chances: chances.0[..seats.len()].into() };
    let points = swings.iter().map(|swing| point(swing.seq, swing.after));
    let account = |seat| {
        Account::new(seat, opening[seat], &swings, key_moments(end, labels, &swings, seat, exact))
    };
    Some(Analysis {
        exact,
        chances: [point(start.seq(), opening)].into_iter().chain(points).collect(),
        decisions,
        seats: seats.iter().map(account).collect(),
    })
}

/// False if nothing in this game was rolled, shuffled or hidden.
fn has_luck(end: &Fold) -> bool {
    let has_secret = |fold: &Fold| {
        let view = |viewer| fold.game().map(|game| game.view(viewer, false).get().to_owned());
        view(Viewer::All) != view(Viewer::Public)
    };
    end.plies().any(|(before, after, ..)| after.luck_drawn() > 0 || has_secret(&before))
}

/// What `seat` knew, if it had a real choice.
fn choice_of(fold: &Fold, seat: Seat) -> Option<Box<dyn Knowledge>> {
    Some(fold.game()?.knowledge(seat)).filter(|knowledge| !knowledge.is_forced())
}

impl Decision {
    fn new(
        seq: u32,
        seat: Seat,
        played: Value,
        judged: &Judged,
        [move_text, best_text]: [Sentence; 2],
    ) -> Self {
        let appraisal = &judged.appraisal;
        let (before, after) =
            (round(appraisal.after_best[seat]), round(appraisal.after_played[seat]));
        let (cost, noise) = (round(before - after).max(0.0), round(appraisal.noise));
        let (best, mistake) = (appraisal.best.clone(), appraisal.is_a_mistake_of(seat));
        Self { seq, seat, played, best, move_text, best_text, before, after, cost, noise, mistake }
    }
}

impl Account {
    fn new(seat: Seat, opening: f64, swings: &[Swing], key_moments: Vec<KeyMoment>) -> Self {
        let chosen = |own| {
            let by_them = swings.iter().filter(|swing| (swing.by == Some(seat)) == own);
            round(by_them.map(|swing| swing.chosen[seat]).sum())
        };
        let (own_choices, others_choices) = (chosen(true), chosen(false));
        let result = swings.last().map_or(opening, |swing| swing.after[seat]);
        let luck = round(result - opening - own_choices - others_choices);
        Self { seat, opening, luck, own_choices, others_choices, result, key_moments }
    }
}

/// To eight places, and never -0.
pub(super) fn round(chance: f64) -> f64 {
    (chance * 1e8).round() / 1e8 + 0.0
}

fn rounded(chances: Chances) -> Chances {
    Chances(chances.0.map(round))
}
