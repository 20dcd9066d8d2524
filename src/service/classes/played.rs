//! The class's games that are over, with their mistakes, as far as the caller may know them.

use std::collections::{HashMap, HashSet};

use fupan_engine::{Language, Rulesets};
use fupan_record::Timestamp;
use fupan_record::bots::Mistake;
use uuid::Uuid;

use super::Member;
use crate::service::Result;
use crate::store::PlayedSeat;

/// An assignment or a tournament.
pub(super) struct Lesson {
    pub title: String,
    pub at: Timestamp,
    pub embargoed: bool,
}

pub(super) struct Played {
    /// Newest first.
    pub seats: Vec<PlayedSeat>,
    /// It has every seat's.
    pub lessons: HashMap<Uuid, Lesson>,
}

impl Played {
    pub fn mistakes(&self) -> impl Iterator<Item = (&PlayedSeat, &Mistake)> {
        self.seats.iter().flat_map(|seat| seat.mistakes.iter().flatten().map(move |it| (seat, it)))
    }

    pub fn count_pending(&self) -> usize {
        let pending = self.seats.iter().filter(|seat| seat.pending);
        pending.map(|seat| seat.game).collect::<HashSet<_>>().len()
    }
}

impl Member {
    /// A pupil gets only their own, and none that is under embargo. This starts any missing analysis.
    pub(super) async fn played(&self, pupil: Option<Uuid>) -> Result<Played> {
        if let Some(pupil) = pupil {
            self.pupil(pupil).await?;
        }
        let only = self.confined_to().or(pupil);
        let mut seats = self.classes.store.played_seats(self.class.id, only).await?;
        let lessons = self.lessons_of(&seats).await?;
        let may_know = |lesson: &Lesson| self.class.teaches || !lesson.embargoed;
        seats.retain(|seat| lessons.get(&seat.lesson).is_some_and(may_know));
        let pending = seats.iter().filter(|seat| seat.pending);
        let pending = pending.map(|seat| (seat.game_number, seat.game));
        self.classes.analyses.start_for_class(self.class.id, pending);
        Ok(Played { seats, lessons })
    }

    async fn lessons_of(&self, seats: &[PlayedSeat]) -> Result<HashMap<Uuid, Lesson>> {
        let store = &self.classes.store;
        let mut lessons = HashMap::new();
        for it in store.assignments(self.class.id).await? {
            let lesson = Lesson { title: it.title, at: it.created_at, embargoed: it.embargoed };
            lessons.insert(it.id, lesson);
        }
        let tournaments: HashSet<_> =
            seats.iter().map(|seat| seat.lesson).filter(|id| !lessons.contains_key(id)).collect();
        for it in store.listed_tournaments(tournaments).await? {
            // A tournament's games are not among the seats while they are under embargo.
            let lesson = Lesson { title: it.plan.name, at: it.created_at, embargoed: false };
            lessons.insert(it.plan.id, lesson);
        }
        Ok(lessons)
    }
}

/// The key itself stands in if this server no longer has the ruleset, or the ruleset that theme.
pub(super) fn theme_name(
    rulesets: &Rulesets,
    ruleset: &str,
    theme: &str,
    language: Language,
) -> String {
    let key = format!("theme.{theme}");
    let catalogue = rulesets.newest(ruleset).map(|it| it.catalogue()).filter(|it| it.has(&key));
    catalogue.map_or_else(|| theme.into(), |it| it.words(language, &[]).text(&key))
}
