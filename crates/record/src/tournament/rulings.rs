//! What organisers say and decide about games, and entrants' protests.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::plan::MOST_POINTS;
use super::points::is_halves_up_to;
use super::state::{invalid, untimely};
use super::{LogEntry, Objection, Policy, TournamentState};
use crate::{Ruling, Timestamp};

const MOST_PROTESTS_AN_ENTRANT: usize = 10;
/// Earlier ones stay in the log.
const ANNOUNCEMENTS_KEPT: usize = 50;

#[derive(Clone, Default)]
pub(super) struct Rulings {
    corrections: HashMap<Uuid, Correction>,
    paused_games: HashSet<Uuid>,
    written_off: HashSet<Uuid>,
    announcements: Vec<Announcement>,
    protests: Vec<Protest>,
}

/// The latest correction of a game.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[schema(as = GameCorrection)]
pub struct Correction {
    /// Its entry in the tournament's log.
    pub seq: u32,
    pub by: Uuid,
    pub reason: String,
    #[serde(skip)]
    pub points: Vec<f64>,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct Announcement {
    pub seq: u32,
    pub at: Timestamp,
    pub by: Uuid,
    pub text: String,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct Protest {
    /// Its entry in the tournament's log.
    pub seq: u32,
    pub at: Timestamp,
    pub entrant: Uuid,
    pub game: Uuid,
    /// The entry of the game's log that it is about.
    pub step: u32,
    pub text: String,
    #[schema(required)]
    pub answer: Option<ProtestAnswer>,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct ProtestAnswer {
    pub seq: u32,
    pub at: Timestamp,
    pub by: Uuid,
    /// It changes no result. That takes a ruling or a correction.
    pub upheld: bool,
    pub text: String,
}

fn words_of(entry: &LogEntry) -> String {
    entry.reason.clone().unwrap_or_default()
}

impl TournamentState {
    pub fn correction(&self, game: Uuid) -> Option<&Correction> {
        self.rulings.corrections.get(&game)
    }

    pub fn is_written_off(&self, game: Uuid) -> bool {
        self.rulings.written_off.contains(&game)
    }

    /// Whether a ruling has paused this one game.
    pub fn is_table_paused(&self, game: Uuid) -> bool {
        self.rulings.paused_games.contains(&game)
    }

    /// The latest, oldest first.
    pub fn announcements(&self) -> &[Announcement] {
        &self.rulings.announcements
    }

    pub fn protests(&self) -> &[Protest] {
        &self.rulings.protests
    }

    pub(super) fn correct(
        &mut self,
        policy: Policy,
        entry: &LogEntry,
        game: Uuid,
        points: &[f64],
    ) -> Result<(), Objection> {
        let fixture = self.fixture(game)?;
        if fixture.replaced {
            return invalid("those who came played on in another game, so correct that one");
        }
        let most = match policy {
            Policy::V1 => MOST_POINTS.into(),
            Policy::V2 => self.scale.most,
        };
        let seats = fixture.entrants.len();
        if points.len() != seats || !points.iter().all(|&it| is_halves_up_to(it, most)) {
            return invalid(format!(
                "`points` has a whole or half number from 0 to {most} for each of the {seats} seats"
            ));
        }
        let correction = Correction {
            seq: entry.seq,
            by: entry.by,
            reason: words_of(entry),
            points: points.into(),
        };
        Arc::make_mut(&mut self.rulings).corrections.insert(game, correction);
        Ok(())
    }

    pub(super) fn rule(&mut self, game: Uuid, ruling: &Ruling) -> Result<(), Objection> {
        self.fixture(game)?;
        match ruling {
            Ruling::Resume {} if self.paused => {
                return untimely("the whole tournament is paused, so resume that first");
            }
            Ruling::Pause {} => _ = Arc::make_mut(&mut self.rulings).paused_games.insert(game),
            Ruling::Resume {} => _ = Arc::make_mut(&mut self.rulings).paused_games.remove(&game),
            Ruling::TakeBack { .. } => return invalid("a tournament's games have no takebacks"),
            Ruling::AddTime { .. } | Ruling::Result { .. } => {}
        }
        Ok(())
    }

    pub(super) fn write_off(&mut self, game: Uuid) -> Result<(), Objection> {
        if !self.fixture(game)?.replaced && self.correction(game).is_none() {
            return invalid("a game is given its points before it is written off");
        }
        Arc::make_mut(&mut self.rulings).written_off.insert(game);
        Ok(())
    }

    pub(super) fn announce(&mut self, entry: &LogEntry) {
        let announcements = &mut Arc::make_mut(&mut self.rulings).announcements;
        if announcements.len() == ANNOUNCEMENTS_KEPT {
            announcements.remove(0);
        }
        let LogEntry { seq, at, by, .. } = *entry;
        announcements.push(Announcement { seq, at, by, text: words_of(entry) });
    }

    pub(super) fn protest(
        &mut self,
        entry: &LogEntry,
        entrant: Uuid,
        game: Uuid,
        step: u32,
    ) -> Result<(), Objection> {
        if !self.fixture(game)?.entrants.contains(&entrant) {
            return invalid("an entrant may protest only about a game of their own");
        }
        let lodged = self.protests().iter().filter(|it| it.entrant == entrant).count();
        if lodged >= MOST_PROTESTS_AN_ENTRANT {
            let why = format!("an entrant may lodge at most {MOST_PROTESTS_AN_ENTRANT} protests");
            return Err(Objection::Full(why));
        }
        let LogEntry { seq, at, .. } = *entry;
        let protest = Protest { seq, at, entrant, game, step, text: words_of(entry), answer: None };
        Arc::make_mut(&mut self.rulings).protests.push(protest);
        Ok(())
    }

    pub(super) fn answer(
        &mut self,
        entry: &LogEntry,
        protest: u32,
        upheld: bool,
    ) -> Result<(), Objection> {
        let Some(place) = self.protests().iter().position(|it| it.seq == protest) else {
            return invalid(format!("entry {protest} is not a protest"));
        };
        if self.protests()[place].answer.is_some() {
            return untimely("that protest has been answered");
        }
        let LogEntry { seq, at, by, .. } = *entry;
        let answer = ProtestAnswer { seq, at, by, upheld, text: words_of(entry) };
        Arc::make_mut(&mut self.rulings).protests[place].answer = Some(answer);
        Ok(())
    }
}
