//! The class's mistakes one by one. Each is a puzzle.

use fupan_engine::{Language, Seat};
use fupan_record::Timestamp;
use fupan_record::bots::Mistake;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Member;
use super::played::theme_name;
use crate::service::{Page, Result, bad_cursor, page_length};
use crate::store::PlayedSeat;

pub struct MistakeFilter {
    pub pupil: Option<Uuid>,
    pub theme: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct PupilMistake {
    game: Uuid,
    /// The entry with the move.
    seq: u32,
    pupil: Uuid,
    seat: Seat,
    ruleset: String,
    /// The assignment's or the tournament's.
    title: String,
    ended_at: Timestamp,
    theme: String,
    /// The theme's.
    name: String,
}

impl Member {
    /// Weightiest first.
    pub async fn mistakes(
        &self,
        filter: MistakeFilter,
        after: Option<String>,
        limit: Option<u32>,
        language: Language,
    ) -> Result<Page<PupilMistake>> {
        let limit = page_length(limit)?;
        let played = self.played(filter.pupil).await?;
        let rulesets = self.classes.rulesets.clone();
        let size = played.seats.len();
        let list = move || {
            let is_wanted = |(seat, mistake): &(&PlayedSeat, &Mistake)| {
                !seat.pending && filter.theme.as_ref().is_none_or(|it| *it == mistake.theme)
            };
            let mut wanted: Vec<_> = played.mistakes().filter(is_wanted).collect();
            wanted.sort_by(|(_, one), (_, other)| other.weight.total_cmp(&one.weight));
            if let Some(after) = after {
                let seen = wanted.iter().position(|(seat, it)| cursor(seat.game, it.seq) == after);
                wanted.drain(..=seen.ok_or_else(bad_cursor)?);
            }
            let item = |(seat, mistake): (&PlayedSeat, &Mistake)| PupilMistake {
                game: seat.game,
                seq: mistake.seq,
                pupil: seat.pupil,
                seat: seat.seat,
                ruleset: seat.ruleset.clone(),
                title: played.lessons[&seat.lesson].title.clone(),
                ended_at: seat.ended_at,
                theme: mistake.theme.clone(),
                name: theme_name(&rulesets, &seat.ruleset, &mistake.theme, language),
            };
            let items = wanted.into_iter().take(limit as usize + 1).map(item).collect();
            Ok(Page::first(items, limit, |it: &PupilMistake| cursor(it.game, it.seq)))
        };
        self.classes.blocking.run_sized(Some(self.caller.id), size, list).await?
    }
}

fn cursor(game: Uuid, seq: u32) -> String {
    format!("{game}.{seq}")
}
