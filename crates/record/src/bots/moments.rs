//! A seat's key moments, in words.

use fupan_engine::{Evidence, Judged, Reason, Seat, Viewer, Words};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::sentence::{Sentence, Speaker, name_move, reason, tell};
use super::swings::{Swing, luck_key, round};
use crate::Fold;

const MOMENTS: usize = 3;
/// So many of them go to the seat's own mistakes, however small beside its luck.
const KEPT_FOR_MISTAKES: usize = 2;
const HAPPENINGS_TOLD: usize = 3;
/// A smaller change of chance is not worth telling, so a game may have no key moment.
const LEAST_CHANGE: f64 = 0.03;

#[derive(Serialize, Deserialize, ToSchema)]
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

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = KeyMomentKind)]
pub enum Cause {
    Mistake,
    OthersMistake,
    /// A roll, a draw or a secret did it, and the text says which.
    Luck,
    Resignation,
    /// A ruling, an agreed draw, or a move of the seat's own that did harm, though no cost in chances was proved.
    TurningPoint,
}

pub(super) struct Narrator<'a> {
    pub end: &'a Fold,
    pub speaker: Speaker<'a>,
    pub exact: bool,
    pub has_secrets: bool,
}

struct Moment<'a> {
    swing: &'a Swing,
    story: Story<'a>,
    before: f64,
    after: f64,
}

/// What a change of chance is put down to. One that has no story is no key moment.
enum Story<'a> {
    OwnMistake(&'a Judged),
    OthersMistake(&'a Judged),
    TooClose(&'a Judged),
    /// A mistake that was judged by material, and then did real harm.
    Punished(&'a Judged),
    /// `keys` are the texts that name the lucky things.
    Luck {
        keys: Vec<String>,
        happenings: Vec<Value>,
    },
    Resignation(Vec<Value>),
    Ruling(Vec<Value>),
}

impl Narrator<'_> {
    pub fn key_moments(&self, swings: &[Swing], seat: Seat) -> Vec<KeyMoment> {
        let moments = swings.iter().filter_map(|swing| self.moment(swing, seat));
        let mut moments: Vec<_> = moments.filter(|it| it.change().abs() >= LEAST_CHANGE).collect();
        moments.sort_by(|one, other| other.change().abs().total_cmp(&one.change().abs()));
        let mut mistakes = 0;
        let (first, rest): (Vec<_>, Vec<_>) = moments.into_iter().partition(|moment| {
            let is_own_mistake = matches!(moment.story, Story::OwnMistake(_));
            mistakes += usize::from(is_own_mistake);
            is_own_mistake && mistakes <= KEPT_FOR_MISTAKES
        });
        let told = |moment: Moment| KeyMoment {
            seq: moment.swing.seq,
            kind: moment.story.cause(),
            before: moment.before,
            after: moment.after,
            change: round(moment.change()),
            text: self.speaker.say(|words| self.tell(&moment, seat, words)),
        };
        first.into_iter().chain(rest).take(MOMENTS).map(told).collect()
    }

    fn moment<'a>(&self, swing: &'a Swing, seat: Seat) -> Option<Moment<'a>> {
        let story = self.story(swing, seat)?;
        let (before, after) = match story {
            Story::OwnMistake(Judged { appraisal, .. }) => {
                (appraisal.after_best[seat], appraisal.after_played[seat])
            }
            _ => (swing.before[seat], swing.after[seat]),
        };
        Some(Moment { swing, story, before, after })
    }

    fn story<'a>(&self, swing: &'a Swing, seat: Seat) -> Option<Story<'a>> {
        if swing.by.is_none() {
            return Some(Story::Ruling(self.happenings(swing)));
        }
        if swing.illustrated.is_none() {
            return Some(Story::Resignation(self.happenings(swing)));
        }
        let Some(judgement) = &swing.judgement else { return self.luck(swing) };
        let judged = &judgement.judged;
        let is_own = swing.by == Some(seat);
        let change = swing.change()[seat];
        // The mover did not know this seat's secrets, so the truth may have gone the other way.
        let is_mostly_chosen = swing.chosen(true)[seat] * change > change * change / 2.0;
        match judged.fault.as_ref().map(|fault| fault.evidence) {
            Some(Evidence::Chance) if is_own => Some(Story::OwnMistake(judged)),
            Some(Evidence::Chance) if is_mostly_chosen => Some(Story::OthersMistake(judged)),
            Some(_) if is_own => {
                let was_punished = change < 0.0 && self.luck(swing).is_none();
                was_punished.then_some(Story::Punished(judged))
            }
            Some(_) if is_mostly_chosen => None,
            None if is_mostly_chosen && is_own && !judgement.is_left_to_the_server => {
                Some(Story::TooClose(judged))
            }
            None if is_mostly_chosen => None,
            Some(_) | None => self.luck(swing),
        }
    }

    /// `None` unless the move met a secret, or something was rolled or drawn.
    fn luck<'a>(&self, swing: &Swing) -> Option<Story<'a>> {
        let catalogue = self.end.ruleset().catalogue();
        let key_of = |name: &Value| luck_key(catalogue, name);
        let named = &swing.illustrated.as_ref()?["luck"];
        if *named == false {
            return None;
        }
        let mut happenings = self.happenings(swing);
        let is_lucky = |happening: &Value| key_of(&happening["type"]).is_some();
        let mut keys = Vec::from_iter(key_of(named));
        if keys.is_empty() {
            // One stroke of luck is told with what came of it. Several leave no room for that.
            let strokes = happenings.iter().filter(|it| is_lucky(it)).count();
            happenings.drain(..happenings.iter().position(is_lucky).unwrap_or(0));
            happenings.retain(|it| strokes < 2 || is_lucky(it));
        }
        happenings.truncate(HAPPENINGS_TOLD);
        for key in happenings.iter().filter_map(|it| key_of(&it["type"])) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        if swing.drew_luck && !catalogue.has_any("luck.") {
            keys.push("moment.unnamed_luck".into());
        }
        (!keys.is_empty()).then_some(Story::Luck { keys, happenings })
    }

    /// The game is over, so the cards that were drawn can be named.
    fn happenings(&self, swing: &Swing) -> Vec<Value> {
        let step = self.end.steps_from(swing.seq).next();
        let seen = step.map(|step| step.happenings(Viewer::All)).unwrap_or_default();
        seen.iter().map(|it| json!(it)).collect()
    }

    fn tell(&self, moment: &Moment, seat: Seat, words: &Words) -> String {
        let percent = |chance: f64| format!("{:.0}", 100.0 * chance);
        let mut subject = json!({
            "by": moment.swing.by, "before": percent(moment.before), "after": percent(moment.after),
            "about": !self.exact,
        });
        match &moment.story {
            Story::OwnMistake(judged)
            | Story::OthersMistake(judged)
            | Story::TooClose(judged)
            | Story::Punished(judged) => {
                let explained = judged.fault.as_ref().filter(|it| it.reason.theme != Reason::OTHER);
                subject["played"] = name_move(words, &judged.illustrated[0]).into();
                subject["best"] = name_move(words, &judged.illustrated[1]).into();
                subject["why"] = explained.map(|it| reason(words, it, &judged.illustrated)).into();
                let is_unharmed = moment.swing.change()[seat] >= 0.0;
                let is_better_off = moment.swing.after[seat] > moment.after + LEAST_CHANGE;
                subject["escaped"] = (is_unharmed && is_better_off).into();
            }
            Story::Luck { happenings, .. }
            | Story::Resignation(happenings)
            | Story::Ruling(happenings) => {
                let first = &happenings[..happenings.len().min(HAPPENINGS_TOLD)];
                subject["told"] = tell(words, first).into();
            }
        }
        if let Story::Luck { keys, .. } = &moment.story {
            let names: Vec<_> =
                keys.iter().map(|key| words.say(key, &moment.swing.illustrated)).collect();
            subject["luck"] = names.join(&words.text("list.and")).into();
        }
        let key = match moment.story {
            Story::OwnMistake(_) if self.has_secrets => "moment.mistake_as_known",
            Story::OwnMistake(_) => "moment.mistake",
            Story::OthersMistake(_) => "moment.others_mistake",
            Story::TooClose(_) => "moment.too_close",
            Story::Punished(_) => "moment.punished",
            Story::Luck { .. } if moment.change() < 0.0 => "moment.bad_luck",
            Story::Luck { .. } => "moment.good_luck",
            Story::Resignation(_) | Story::Ruling(_) => "moment.turning_point",
        };
        words.say(key, &subject)
    }
}

impl Moment<'_> {
    fn change(&self) -> f64 {
        self.after - self.before
    }
}

impl Story<'_> {
    fn cause(&self) -> Cause {
        match self {
            Self::OwnMistake(_) => Cause::Mistake,
            Self::OthersMistake(_) => Cause::OthersMistake,
            Self::Luck { .. } => Cause::Luck,
            Self::Resignation(_) => Cause::Resignation,
            Self::TooClose(_) | Self::Punished(_) | Self::Ruling(_) => Cause::TurningPoint,
        }
    }
}
