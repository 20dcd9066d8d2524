//! What to teach next: the class's mistakes, summed by theme.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use fupan_engine::{Language, Rulesets};
use fupan_record::Timestamp;
use fupan_record::bots::Mistake;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Member;
use super::played::{Played, theme_name};
use crate::service::Result;
use crate::store::PlayedSeat;

pub struct Themes {
    /// Costliest first.
    pub themes: Vec<Theme>,
    /// How many games have no full analysis yet.
    pub pending: usize,
}

/// One kind of mistake.
#[derive(Serialize, ToSchema)]
#[schema(as = ClassTheme)]
pub struct Theme {
    /// A stable key.
    pub theme: String,
    name: String,
    /// Who made it. First is the pupil whom it cost most.
    pupils: Vec<Uuid>,
    count: usize,
    example: Example,
    rulesets: Vec<String>,
    /// Oldest first: each assignment or tournament with analysed games of one of `rulesets`.
    trend: Vec<InLesson>,
}

/// The weightiest such mistake. One that is not under embargo, and is fully analysed, is preferred.
#[derive(Serialize, ToSchema)]
#[schema(as = ThemeExample)]
struct Example {
    game: Uuid,
    seq: u32,
    pupil: Uuid,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ThemeInLesson)]
struct InLesson {
    /// The assignment or the tournament.
    lesson: Uuid,
    title: String,
    /// When it was set.
    at: Timestamp,
    /// How many of its games have been analysed.
    games: usize,
    count: usize,
}

type Made<'a> = (&'a PlayedSeat, &'a Mistake);

/// Each lesson's ruleset, and its games that have been analysed.
type Analysed<'a> = HashMap<Uuid, (&'a str, HashSet<Uuid>)>;

impl Member {
    pub async fn themes(&self, pupil: Option<Uuid>, language: Language) -> Result<Themes> {
        let played = self.played(pupil).await?;
        let rulesets = self.classes.rulesets.clone();
        let size = played.seats.len();
        let sum = move || Themes {
            themes: themes_in(&played, &rulesets, language),
            pending: played.count_pending(),
        };
        self.classes.blocking.run_sized(Some(self.caller.id), size, sum).await
    }
}

fn themes_in(played: &Played, rulesets: &Rulesets, language: Language) -> Vec<Theme> {
    let mut analysed = Analysed::new();
    for seat in played.seats.iter().filter(|seat| seat.mistakes.is_some()) {
        let lesson = analysed.entry(seat.lesson).or_insert((&seat.ruleset, HashSet::new()));
        lesson.1.insert(seat.game);
    }
    let theme = |(key, made): (&str, Vec<Made>)| {
        let (seat, mistake) = example_among(&made, played)?;
        let made_in: BTreeSet<_> = made.iter().map(|(seat, _)| seat.ruleset.as_str()).collect();
        let by_pupil = costliest_first(made.iter().copied(), |(seat, _)| seat.pupil);
        Some(Theme {
            theme: key.into(),
            name: theme_name(rulesets, &seat.ruleset, key, language),
            pupils: by_pupil.into_iter().map(|(pupil, _)| pupil).collect(),
            count: made.len(),
            example: Example { game: seat.game, seq: mistake.seq, pupil: seat.pupil },
            trend: trend(&made, &made_in, &analysed, played),
            rulesets: made_in.into_iter().map(String::from).collect(),
        })
    };
    let by_theme = costliest_first(played.mistakes(), |(_, mistake)| mistake.theme.as_str());
    by_theme.into_iter().filter_map(theme).collect()
}

/// The mistakes in groups. Groups that cost the same are in the order of their keys.
fn costliest_first<'a, Key: Ord>(
    mistakes: impl Iterator<Item = Made<'a>>,
    key: impl Fn(Made<'a>) -> Key,
) -> Vec<(Key, Vec<Made<'a>>)> {
    let mut groups = BTreeMap::<_, (f64, Vec<_>)>::new();
    for made in mistakes {
        let (cost, group) = groups.entry(key(made)).or_default();
        *cost += made.1.weight;
        group.push(made);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by(|(_, (one, _)), (_, (other, _))| other.total_cmp(one));
    groups.into_iter().map(|(key, (_, group))| (key, group)).collect()
}

/// A game under embargo cannot go on the projector, and a quick pass's mistake is no puzzle yet.
fn example_among<'a>(made: &[Made<'a>], played: &Played) -> Option<Made<'a>> {
    let fitness = |seat: &PlayedSeat| (!played.lessons[&seat.lesson].embargoed, !seat.pending);
    made.iter().copied().max_by(|(seat, mistake), (other_seat, other)| {
        fitness(seat).cmp(&fitness(other_seat)).then(mistake.weight.total_cmp(&other.weight))
    })
}

fn trend(
    made: &[Made],
    rulesets: &BTreeSet<&str>,
    analysed: &Analysed,
    played: &Played,
) -> Vec<InLesson> {
    let mut counts = HashMap::<_, usize>::new();
    for (seat, _) in made {
        *counts.entry(seat.lesson).or_default() += 1;
    }
    let relevant = analysed.iter().filter(|(_, (ruleset, _))| rulesets.contains(ruleset));
    let mut trend = Vec::from_iter(relevant.map(|(id, (_, games))| InLesson {
        lesson: *id,
        title: played.lessons[id].title.clone(),
        at: played.lessons[id].at,
        games: games.len(),
        count: counts.get(id).copied().unwrap_or(0),
    }));
    trend.sort_by_key(|it| (it.at, it.lesson));
    trend
}
