//! Going through a finished game: the chances before and after each move, and a verdict on it.

use std::ops::ControlFlow;

use fupan_engine::{Catalogue, Chances, Evidence, Judged, Knowledge, Ruleset, Seat, Viewer};
use serde_json::{Value, json};

use super::line::{LineStep, line_after};
use super::sentence::Speaker;
use crate::{Fold, Status};

/// The share of the work that goes to the graph. The rest goes to the decisions.
pub(super) const CHANCES_SHARE: f64 = 0.25;
/// In a short game, more work than this share of the whole would sharpen nothing.
const FEWEST_SHARES: usize = 16;

/// One move, a seat's leaving or a ruling, and what came of it.
pub(super) struct Swing {
    pub seq: u32,
    /// `None` for a ruling.
    pub by: Option<Seat>,
    pub before: Chances,
    pub after: Chances,
    /// The move as its sentence needs it. `None` if there was none.
    pub illustrated: Option<Value>,
    /// Whether it rolled or shuffled anything.
    pub drew_luck: bool,
    /// Whether it could not change the chances, since it was forced and had no luck in it.
    is_uneventful: bool,
    /// `None` unless the mover had a choice, and made it in time.
    pub judgement: Option<Judgement>,
}

pub(super) struct Judgement {
    pub played: Value,
    pub judged: Judged,
    /// Whether the choice was handed to the server's dice, as with a deployment at random.
    pub is_left_to_the_server: bool,
    /// Empty unless it was a mistake.
    pub line: Vec<LineStep>,
}

pub(super) struct Review {
    pub opening: Chances,
    pub swings: Vec<Swing>,
    pub has_secrets: bool,
}

struct Reviewer<'a> {
    end: &'a Fold,
    speaker: Speaker<'a>,
    has_secrets: bool,
    work_for_a_point: u64,
    work_for_a_choice: u64,
}

/// The usual work of an analysis. A game of more than two seats is longer, and gets more.
pub(super) fn work_for(ruleset: &dyn Ruleset, seats: usize) -> f64 {
    ruleset.analysis_work() as f64 * if seats > 2 { 1.8 } else { 1.0 }
}

/// `None` if play never began, or if `progress` says to stop.
pub(super) fn review(
    end: &Fold,
    speaker: Speaker,
    work: f64,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> Option<Review> {
    let (mut plies, mut points, mut choices, mut has_secrets) = (0, 1, 0, false);
    for (then, next, seat, chosen) in end.plies() {
        let is_forced = chosen.is_some() && then.game()?.knowledge(seat).is_forced();
        plies += 1;
        points += usize::from(!is_forced || has_luck(&then, &next));
        choices += usize::from(chosen.is_some() && !is_forced);
        has_secrets = has_secrets || has_a_secret(&then);
    }
    let share = |work: f64, among: usize| (work / among.max(FEWEST_SHARES) as f64) as u64;
    let reviewer = Reviewer {
        end,
        speaker,
        has_secrets,
        work_for_a_point: share(work * CHANCES_SHARE, points),
        work_for_a_choice: share(work * (1.0 - CHANCES_SHARE), choices),
    };

    let mut swings = Vec::<Swing>::new();
    let mut last = end.first_position()?;
    for (done, (then, next, seat, chosen)) in end.plies().enumerate() {
        progress(done as f64 / plies as f64).continue_value()?;
        let swing = reviewer.begin_swing(&then, &next, seat, chosen, swings.last())?;
        if let Some(previous) = swings.last_mut() {
            reviewer.end_swing(previous, swing.before);
        }
        swings.push(swing);
        last = next;
    }
    let after_play = reviewer.rate(&last)?;
    if let Some(previous) = swings.last_mut() {
        reviewer.end_swing(previous, after_play);
    }
    let result = reviewer.rate(end)?;
    if result != after_play {
        swings.push(Swing {
            seq: end.seq(),
            by: None,
            before: after_play,
            after: result,
            illustrated: None,
            drew_luck: false,
            is_uneventful: false,
            judgement: None,
        });
    }
    Some(Review { opening: swings.first().map_or(result, |it| it.before), swings, has_secrets })
}

impl Reviewer<'_> {
    /// Every point is rated with the same luck, so the graph moves only when the position does.
    fn rate(&self, fold: &Fold) -> Option<Chances> {
        let chances = match fold.outcome() {
            Some(outcome) if fold.status() == Status::Finished => Chances::of(outcome),
            _ => {
                let mut luck = self.end.seed().side_stream("analysis", 0);
                fold.game()?.chances(self.work_for_a_point, &mut luck)
            }
        };
        Some(rounded(chances))
    }

    /// All but its `after`, which is the next swing's `before`.
    fn begin_swing(
        &self,
        then: &Fold,
        next: &Fold,
        seat: Seat,
        chosen: Option<Value>,
        previous: Option<&Swing>,
    ) -> Option<Swing> {
        let game = then.game()?;
        let drew_luck = next.luck_drawn() > then.luck_drawn();
        let (mut illustrated, mut judgement) = (None, None);
        let mut is_uneventful = false;
        if let Some(played) = chosen {
            let knowledge = game.knowledge(seat);
            is_uneventful = knowledge.is_forced() && !has_luck(then, next);
            illustrated = Some(knowledge.illustrated(&played));
            if !knowledge.is_forced() && !next.last_step().is_timeout() {
                judgement = self.judge(&*knowledge, then, next, seat, played);
            }
        }
        let before = match (&judgement, previous) {
            // With no secrets, what the mover knew is what was so.
            (Some(judgement), _) if !self.has_secrets => judgement.judged.appraisal.after_best,
            (_, Some(previous)) if previous.is_uneventful => previous.before,
            _ => self.rate(then)?,
        };
        let (seq, by) = (next.seq(), Some(seat));
        Some(Swing {
            seq,
            by,
            before,
            after: before,
            illustrated,
            drew_luck,
            is_uneventful,
            judgement,
        })
    }

    fn judge(
        &self,
        knowledge: &dyn Knowledge,
        then: &Fold,
        next: &Fold,
        seat: Seat,
        played: Value,
    ) -> Option<Judgement> {
        let mut luck = self.end.seed().side_stream("analysis", next.seq());
        let mut judged = knowledge.judge(&played, self.work_for_a_choice, &mut luck);
        judged.appraisal.after_best = rounded(judged.appraisal.after_best);
        judged.appraisal.after_played = rounded(judged.appraisal.after_played);
        // A pass is the default too, and may be followed by a shuffle, but it is still a choice.
        let is_left_to_the_server = next.luck_drawn() > then.luck_drawn()
            && then.prompt(seat).is_some_and(|prompt| prompt.default == played)
            && judged.illustrated[0]["luck"].is_string();
        if is_left_to_the_server {
            judged.fault = None;
        }
        let line = match judged.fault {
            Some(_) => {
                line_after(then.game()?, seat, &judged.appraisal.best, self.speaker, &mut luck)
            }
            None => Vec::new(),
        };
        Some(Judgement { played, judged, is_left_to_the_server, line })
    }

    fn end_swing(&self, swing: &mut Swing, after: Chances) {
        swing.after = after;
        let Some((seat, Judgement { judged, line, .. })) = swing.by.zip(swing.judgement.as_mut())
        else {
            return;
        };
        let rests_on_chance =
            judged.fault.as_ref().is_some_and(|it| it.evidence == Evidence::Chance);
        if self.has_secrets || swing.drew_luck || !rests_on_chance {
            return;
        }
        // The graph has looked one move further, so it has the last word, and the two agree.
        if after[seat] < swing.before[seat] {
            judged.appraisal.after_played = after;
        } else {
            judged.appraisal.after_played = swing.before;
        }
        if !judged.appraisal.has_proved_a_cost(seat) {
            judged.fault = None;
            line.clear();
        }
    }
}

impl Swing {
    pub fn change(&self) -> Chances {
        self.after.plus(self.before, -1.0)
    }

    /// The part of the change that was chosen: all that a decision cost, proved or not.
    pub fn chosen(&self, game_has_luck: bool) -> Chances {
        match &self.judgement {
            _ if !game_has_luck || self.illustrated.is_none() => self.change(),
            Some(Judgement { judged, .. }) => {
                judged.appraisal.after_played.plus(judged.appraisal.after_best, -1.0)
            }
            None => Chances::default(),
        }
    }
}

/// The catalogue's key for the luck in a happening of this type, or in a move that names it.
pub(super) fn luck_key(catalogue: &Catalogue, name: &Value) -> Option<String> {
    let key = format!("luck.{}", name.as_str()?);
    catalogue.has(&key).then_some(key)
}

/// Whether luck may have had a part in the ply that led to `next`. A card that is dealt from a pile
/// draws no random number, so in a game that does not name its luck, any ply may have some.
fn has_luck(then: &Fold, next: &Fold) -> bool {
    let catalogue = next.ruleset().catalogue();
    let happenings = next.last_step().happenings(Viewer::All);
    next.luck_drawn() > then.luck_drawn()
        || !catalogue.has_any("luck.")
        || happenings.iter().any(|it| luck_key(catalogue, &json!(it)["type"]).is_some())
}

fn has_a_secret(fold: &Fold) -> bool {
    let view = |viewer| fold.game().map(|game| game.view(viewer, false).get().to_owned());
    view(Viewer::All) != view(Viewer::Public)
}

/// To eight places, and never -0.
pub(super) fn round(chance: f64) -> f64 {
    (chance * 1e8).round() / 1e8 + 0.0
}

fn rounded(chances: Chances) -> Chances {
    Chances(chances.0.map(round))
}
