//! A seat's key moments, in words.

use fupan_engine::{Judged, Language, Seat, Viewer, Words};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::analysis::{Swing, round};
use crate::{Fold, Labels};

const MOMENTS: usize = 3;
/// So many of them go to the seat's own mistakes, however small beside its luck.
const KEPT_FOR_MISTAKES: usize = 2;
const HAPPENINGS_TOLD: usize = 3;

#[derive(Serialize, ToSchema)]
pub struct KeyMoment {
    pub seq: u32,
    pub kind: Cause,
    /// What it did to this seat's chance.
    pub change: f64,
    pub text: Sentence,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = KeyMomentKind)]
pub enum Cause {
    Mistake,
    OthersMistake,
    Luck,
    Resignation,
    /// A ruling, or in a game without luck, a turn of events that is nobody's clear mistake.
    TurningPoint,
}

#[derive(Serialize, ToSchema)]
pub struct Sentence {
    pub en: String,
    pub zh: String,
}

impl Sentence {
    pub(super) fn new(game: &Fold, labels: &Labels, say: impl Fn(&Words) -> String) -> Self {
        let [en, zh] = [Language::English, Language::Chinese]
            .map(|language| say(&game.ruleset().catalogue().words(language, &labels.names)));
        Self { en, zh }
    }
}

struct Moment<'a> {
    swing: &'a Swing,
    cause: Cause,
    before: f64,
    after: f64,
}

pub(super) fn key_moments(
    end: &Fold,
    labels: &Labels,
    swings: &[Swing],
    seat: Seat,
    exact: bool,
    has_luck: bool,
) -> Vec<KeyMoment> {
    let mut moments: Vec<_> =
        swings.iter().map(|swing| Moment::new(swing, seat, has_luck)).collect();
    moments.sort_by(|one, other| other.change().abs().total_cmp(&one.change().abs()));
    let mut kept = 0;
    let (first, rest): (Vec<_>, Vec<_>) = moments.into_iter().partition(|moment| {
        kept += usize::from(moment.cause == Cause::Mistake);
        moment.cause == Cause::Mistake && kept <= KEPT_FOR_MISTAKES
    });
    let told = |moment: Moment| {
        let text = Sentence::new(end, labels, |words| moment.tell(end, seat, exact, words));
        let (seq, change) = (moment.swing.seq, round(moment.change()));
        KeyMoment { seq, kind: moment.cause, change, text }
    };
    first.into_iter().chain(rest).take(MOMENTS).map(told).collect()
}

impl<'a> Moment<'a> {
    fn new(swing: &'a Swing, seat: Seat, has_luck: bool) -> Self {
        let (before, after) = match &swing.mistake {
            Some(Judged { appraisal, .. }) => (appraisal.after_best, appraisal.after_played),
            None => (swing.before, swing.after),
        };
        let cause = match (&swing.mistake, swing.by) {
            (Some(_), by) if by == Some(seat) => Cause::Mistake,
            (Some(_), _) => Cause::OthersMistake,
            _ if swing.resigned => Cause::Resignation,
            (None, Some(_)) if has_luck => Cause::Luck,
            (None, _) => Cause::TurningPoint,
        };
        Self { swing, cause, before: before[seat], after: after[seat] }
    }

    fn change(&self) -> f64 {
        self.after - self.before
    }

    fn tell(&self, end: &Fold, seat: Seat, exact: bool, words: &Words) -> String {
        let (swing, gap) = (self.swing, words.text("sentence.separator"));
        let step = end.steps_from(swing.seq).next();
        let happenings = step.map(|step| step.happenings(Viewer::Seat(seat))).unwrap_or_default();
        let told = happenings.iter().take(HAPPENINGS_TOLD);
        let told: Vec<_> = told.map(|it| words.sentence("happening", "type", &json!(it))).collect();
        let mistake = swing.mistake.as_ref();
        let spelled =
            |nth: usize| mistake.map(|it| words.sentence("move", "type", &it.illustrated[nth]));
        // Rounding must not hide a small cost.
        let places = usize::from(self.change().abs() < 0.02 && exact);
        let percent = |chance: f64| format!("{:.places$}", 100.0 * chance);
        let key = match self.cause {
            Cause::Mistake => "moment.mistake",
            Cause::OthersMistake => "moment.others_mistake",
            Cause::Luck if self.change() < 0.0 => "moment.bad_luck",
            Cause::Luck => "moment.good_luck",
            Cause::Resignation | Cause::TurningPoint => "moment.turning_point",
        };
        let lesson = mistake.and_then(|it| it.lesson).filter(|_| self.cause == Cause::Mistake);
        let subject = json!({
            "by": swing.by, "played": spelled(0), "best": spelled(1), "told": told.join(&gap),
            "before": percent(self.before), "after": percent(self.after), "about": !exact,
            "lesson": lesson.map(|key| words.text(key)),
        });
        words.say(key, &subject)
    }
}
