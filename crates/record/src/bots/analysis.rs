//! The analysis of a finished game, as it is stored and sent.

use std::ops::ControlFlow;

use fupan_engine::{Chances, Evidence, Seat, Seats};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::line::LineStep;
use super::moments::{KeyMoment, Narrator};
use super::sentence::{Sentence, Speaker};
use super::swings::{Judgement, Review, Swing, review, round, work_for};
use crate::{AnyMove, Fold, Labels};

/// What a unit of material weighs beside a chance, and the most that material alone can weigh.
const MATERIAL_WEIGHT: f64 = 0.03;
const MOST_MATERIAL_WEIGHT: f64 = 0.1;
/// The accuracy of a longer game is scaled to this many decisions, so that length is no handicap.
const USUAL_DECISIONS: usize = 20;

/// A chance is from 0 to 1. A draw counts as half, and allies win together.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Analysis {
    /// False if the chances are estimates.
    pub exact: bool,
    /// The graph: a point for the opening, and one after each move that stands.
    pub chances: Vec<Point>,
    /// Every move that had an alternative, but for those made by a timeout.
    pub decisions: Vec<Decision>,
    pub seats: Vec<Account>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = ChancePoint)]
pub struct Point {
    pub seq: u32,
    /// By seat, for somebody who sees every secret but no future luck.
    pub chances: Vec<f64>,
}

/// Its chances are the mover's own, for all that the mover knew.
#[derive(Serialize, Deserialize, ToSchema)]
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
    /// The kind of mistake, or `other`. The ruleset's texts name it at `theme.` and this key. Only
    /// a mistake has this field and those that follow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub theme: Option<String>,
    /// From facts that the mover had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub why: Option<Sentence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub judged_by: Option<Yardstick>,
    /// What it counts for, from 0 to 1: its cost, or more if it gave away much material.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub weight: Option<f64>,
    /// The best move and a few that might have followed, as the secrets really lay.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub line: Vec<LineStep>,
}

/// `material` is for a mistake whose `cost` proves nothing: one in a game that was already as good
/// as decided, or a small one that is wrong on its face.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Yardstick {
    Chance,
    Material,
}

/// `opening + luck + own_choices + others_choices` is `result`. In a game that swung to and fro,
/// each of the three sums can pass 1, so show people `accuracy` instead.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = SeatAnalysis)]
pub struct Account {
    pub seat: Seat,
    pub opening: f64,
    /// Dice, deals, and secrets that the movers could not know.
    pub luck: f64,
    pub own_choices: f64,
    /// A referee's ruling counts here too, and so does an agreed draw.
    pub others_choices: f64,
    /// 1, 0.5 or 0. If the game was aborted, the chance when it was.
    pub result: f64,
    /// From 0 to 100. Null if the seat had no decision.
    #[schema(required, maximum = 100)]
    pub accuracy: Option<u8>,
    /// Up to three, the most instructive first. Each moved the chance by 3 points at least.
    pub key_moments: Vec<KeyMoment>,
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
    /// From 0 to 100. Null if the seat had no decision.
    #[schema(required, maximum = 100)]
    pub accuracy: Option<u8>,
}

/// As much of a mistake as it takes to sum up a class's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mistake {
    pub seat: Seat,
    pub seq: u32,
    pub theme: String,
    pub weight: f64,
}

impl Analysis {
    /// Raised whenever a game would be analysed differently, so that stored analyses are redone.
    pub const METHOD: u32 = 3;
    /// The effort of a first look, which finds the large mistakes.
    pub const QUICK_EFFORT: f64 = 0.12;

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
                accuracy: account.accuracy,
            }
        };
        self.seats.iter().map(summary).collect()
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |it: &Decision| {
            Some(Mistake {
                seat: it.seat,
                seq: it.seq,
                theme: it.theme.clone()?,
                weight: it.weight?,
            })
        };
        self.decisions.iter().filter_map(mistake).collect()
    }
}

/// `None` if play never began, or if `progress`, which is told the share done, says to stop. An
/// `effort` of 1 is the usual work.
pub fn analyse(
    end: &Fold,
    labels: &Labels,
    effort: f64,
    progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Option<Analysis> {
    let exact = end.game()?.is_solved();
    let speaker = Speaker::new(end.ruleset(), labels);
    let work = work_for(end.ruleset(), end.occupants().len()) * effort;
    let Review { opening, swings, has_secrets } = review(end, speaker, work, progress)?;
    let decisions: Vec<_> = swings.iter().filter_map(|it| Decision::of(it, speaker)).collect();

    let seats = Seats::first_n(end.occupants().len());
    let has_luck = has_secrets || end.luck_drawn() > 0;
    let narrator = Narrator { end, speaker, exact, has_secrets };
    let account = |seat: Seat| {
        let chosen = |own: bool| {
            let by_them = swings.iter().filter(|swing| (swing.by == Some(seat)) == own);
            round(by_them.map(|swing| swing.chosen(has_luck)[seat]).sum())
        };
        let (own_choices, others_choices) = (chosen(true), chosen(false));
        let result = swings.last().map_or(opening, |swing| swing.after)[seat];
        Account {
            seat,
            opening: opening[seat],
            luck: round(result - opening[seat] - own_choices - others_choices),
            own_choices,
            others_choices,
            result,
            accuracy: accuracy(&decisions, seat),
            key_moments: narrator.key_moments(&swings, seat),
        }
    };
    let accounts = seats.iter().map(account).collect();

    let point = |seq, chances: Chances| Point { seq, chances: chances.0[..seats.len()].into() };
    let mut chances = vec![point(end.first_position()?.seq(), opening)];
    chances.extend(swings.iter().map(|swing| point(swing.seq, swing.after)));
    Some(Analysis { exact, chances, decisions, seats: accounts })
}

/// It starts at 100, and each mistake takes its weight's share of what is left.
fn accuracy(decisions: &[Decision], seat: Seat) -> Option<u8> {
    let own = || decisions.iter().filter(|it| it.seat == seat);
    let count = own().count();
    let kept: f64 = own().filter_map(|it| it.weight).map(|weight| 1.0 - weight).product();
    let scale = USUAL_DECISIONS as f64 / count.max(USUAL_DECISIONS) as f64;
    (count > 0).then(|| (100.0 * kept.powf(scale)).round() as u8)
}

impl Decision {
    fn of(swing: &Swing, speaker: Speaker) -> Option<Self> {
        let seat = swing.by?;
        let Judgement { played, judged, line, .. } = swing.judgement.as_ref()?;
        let appraisal = &judged.appraisal;
        let fault = judged.fault.as_ref();
        let cost = round(appraisal.cost(seat)).max(0.0);
        let material = (MATERIAL_WEIGHT * appraisal.material.amount).min(MOST_MATERIAL_WEIGHT);
        Some(Self {
            seq: swing.seq,
            seat,
            played: played.clone(),
            best: appraisal.best.clone(),
            move_text: speaker.name_move(&judged.illustrated[0]),
            best_text: speaker.name_move(&judged.illustrated[1]),
            before: appraisal.after_best[seat],
            after: appraisal.after_played[seat],
            cost,
            noise: round(appraisal.noise),
            mistake: fault.is_some(),
            theme: fault.map(|it| it.reason.theme.into()),
            why: fault.map(|it| speaker.why(it, &judged.illustrated)),
            judged_by: fault.map(|it| match it.evidence {
                Evidence::Chance => Yardstick::Chance,
                Evidence::Lost | Evidence::Won | Evidence::Habit => Yardstick::Material,
            }),
            weight: fault.map(|_| round(cost.max(material))),
            line: line.clone(),
        })
    }
}
