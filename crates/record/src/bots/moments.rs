//! A seat's key moments, in words.

use fupan_engine::{Language, Seat, Viewer, Words};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::analysis::{Swing, Verdict, round};
use crate::{Fold, Labels};

const MOMENTS: usize = 3;
/// So many of them go to the seat's own mistakes, however small beside its luck.
const KEPT_FOR_MISTAKES: usize = 2;
const HAPPENINGS_TOLD: usize = 3;
/// A smaller change of chance is not worth telling, so a game may have no key moment.
const LEAST_CHANGE: f64 = 0.03;

#[derive(Serialize, ToSchema)]
pub struct KeyMoment {
    pub seq: u32,
    pub kind: Cause,
    /// The first chance that `text` quotes. For the seat's own mistake, this and `after` are the
    /// decision's. For anything else, they are the graph's.
    pub before: f64,
    pub after: f64,
    /// `after - before`.
    pub change: f64,
    pub text: Sentence,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = KeyMomentKind)]
pub enum Cause {
    Mistake,
    OthersMistake,
    /// Something was rolled, drawn or turned up.
    Luck,
    Resignation,
    /// A ruling, or a turn of events that is neither luck nor anybody's clear mistake.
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
    /// As the seat saw them. For luck, only those that were lucky, if the game says which are.
    happenings: Vec<Value>,
}

pub(super) fn key_moments(
    end: &Fold,
    labels: &Labels,
    swings: &[Swing],
    seat: Seat,
    exact: bool,
) -> Vec<KeyMoment> {
    let moments = swings.iter().map(|swing| Moment::new(end, swing, seat));
    let mut moments: Vec<_> = moments.filter(|it| it.change().abs() >= LEAST_CHANGE).collect();
    moments.sort_by(|one, other| other.change().abs().total_cmp(&one.change().abs()));
    let mut kept = 0;
    let (first, rest): (Vec<_>, Vec<_>) = moments.into_iter().partition(|moment| {
        kept += usize::from(moment.cause == Cause::Mistake);
        moment.cause == Cause::Mistake && kept <= KEPT_FOR_MISTAKES
    });
    let told = |moment: Moment| KeyMoment {
        seq: moment.swing.seq,
        kind: moment.cause,
        before: round(moment.before),
        after: round(moment.after),
        change: round(moment.change()),
        text: Sentence::new(end, labels, |words| moment.tell(end, exact, words)),
    };
    first.into_iter().chain(rest).take(MOMENTS).map(told).collect()
}

/// The catalogue's key for the luck in a happening, if it has any.
fn luck_in(game: &Fold, happening: &Value) -> Option<String> {
    let key = format!("luck.{}", happening["type"].as_str()?);
    game.ruleset().catalogue().has(&key).then_some(key)
}

impl<'a> Moment<'a> {
    fn new(end: &Fold, swing: &'a Swing, seat: Seat) -> Self {
        let step = end.steps_from(swing.seq).next();
        let seen = step.map(|step| step.happenings(Viewer::Seat(seat))).unwrap_or_default();
        let happenings: Vec<_> = seen.iter().map(|it| json!(it)).collect();
        let lucky: Vec<_> =
            happenings.iter().filter(|it| luck_in(end, it).is_some()).cloned().collect();
        let (before, after) = (swing.before[seat], swing.after[seat]);
        let on_the_graph = |cause, happenings| Self { swing, cause, before, after, happenings };

        if let Verdict::Mistake(judged) = &swing.verdict {
            let with_best = judged.appraisal.after_best[seat];
            let as_played = judged.appraisal.after_played[seat];
            if swing.by == Some(seat) {
                let cause = Cause::Mistake;
                return Self { swing, cause, before: with_best, after: as_played, happenings };
            }
            // The mover did not know this seat's secrets, so the truth may have gone the other way.
            if (as_played - with_best) * (after - before) > 0.0 {
                return on_the_graph(Cause::OthersMistake, happenings);
            }
        }
        if swing.resigned {
            on_the_graph(Cause::Resignation, happenings)
        } else if !lucky.is_empty() {
            on_the_graph(Cause::Luck, lucky)
        } else if swing.drew_luck {
            on_the_graph(Cause::Luck, happenings)
        } else {
            on_the_graph(Cause::TurningPoint, happenings)
        }
    }

    fn change(&self) -> f64 {
        self.after - self.before
    }

    fn tell(&self, end: &Fold, exact: bool, words: &Words) -> String {
        let told = self.happenings.iter().take(HAPPENINGS_TOLD);
        let told: Vec<_> = told.map(|it| words.sentence("happening", "type", it)).collect();
        let mistake = self.swing.verdict.mistake();
        let spelled =
            |nth: usize| mistake.map(|it| words.sentence("move", "type", &it.illustrated[nth]));
        let percent = |chance: f64| format!("{:.0}", 100.0 * chance);
        let key = match self.cause {
            Cause::Mistake if exact => "moment.mistake",
            Cause::Mistake => "moment.mistake_as_known",
            Cause::OthersMistake => "moment.others_mistake",
            Cause::Luck if self.change() < 0.0 => "moment.bad_luck",
            Cause::Luck => "moment.good_luck",
            Cause::TurningPoint if matches!(self.swing.verdict, Verdict::TooClose) => {
                "moment.too_close"
            }
            Cause::Resignation | Cause::TurningPoint => "moment.turning_point",
        };
        let lesson = mistake.and_then(|it| it.lesson).filter(|_| self.cause == Cause::Mistake);
        let luck = self.happenings.iter().find_map(|it| luck_in(end, it));
        let subject = json!({
            "by": self.swing.by, "played": spelled(0), "best": spelled(1),
            "told": told.join(&words.text("sentence.separator")),
            "before": percent(self.before), "after": percent(self.after), "about": !exact,
            "lesson": lesson.map(|key| words.text(key)), "luck": luck.map(|key| words.text(&key)),
        });
        words.say(key, &subject)
    }
}
