//! How each pupil is doing, with mistakes kept apart from luck.

use fupan_engine::{Chances, Language};
use fupan_record::bots::Summary;
use fupan_record::{Status, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Teacher;
use crate::service::{Page, Result};
use crate::sheets::{Cell, Sheet};
use crate::store::{Pupil, StoredAssignment, Work};

/// Only games that were played to a result count.
#[derive(Serialize, ToSchema)]
pub struct PupilProgress {
    pub pupil: Uuid,
    name: String,
    #[schema(required)]
    number: Option<String>,
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    /// How many of the games have been analysed. The figures below are over those.
    analysed: usize,
    mistakes: u32,
    /// In the mean whole game that had a decision in it.
    #[schema(required, maximum = 100)]
    accuracy: Option<u8>,
    /// The winning chance given away by mistakes, in the mean whole game that had a decision in it.
    #[schema(required)]
    mistake_cost: Option<f64>,
    /// The winning chance gained by luck, in the mean whole game.
    #[schema(required)]
    luck: Option<f64>,
    /// Oldest first.
    history: Vec<PlayedGame>,
}

#[derive(Serialize, ToSchema)]
struct PlayedGame {
    game: Uuid,
    assignment: Uuid,
    ended_at: Timestamp,
    /// 1, 0.5 or 0.
    result: f64,
    /// Whether it began at a step of another game, and so is no whole game.
    from_a_step: bool,
    #[schema(required)]
    analysis: Option<Summary>,
}

impl PupilProgress {
    fn new(pupil: Pupil, work: &[Work], assignments: &[StoredAssignment]) -> Self {
        let played = |work: &Work| {
            Some(PlayedGame {
                game: work.placement.game,
                assignment: work.assignment,
                ended_at: work.updated_at,
                result: Chances::of(work.outcome.as_ref()?)[work.placement.seat],
                from_a_step: assignments
                    .iter()
                    .any(|it| it.id == work.assignment && it.from_a_step),
                analysis: work.summary(),
            })
        };
        let theirs = work
            .iter()
            .filter(|it| it.placement.pupil == pupil.id && it.status == Status::Finished);
        let history: Vec<_> = theirs.filter_map(played).collect();
        let summaries: Vec<_> = history.iter().filter_map(|game| game.analysis).collect();
        let scoring = |result| history.iter().filter(|game| game.result == result).count();
        let mean =
            |all: Vec<f64>| (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64);
        let whole =
            history.iter().filter(|game| !game.from_a_step).filter_map(|game| game.analysis);
        // A game with no decision is left out, or resigning at once would count as perfect play.
        let costs = whole.clone().filter(|it| it.decisions > 0).map(|it| it.mistake_cost);
        let accuracies = whole.clone().filter_map(|it| it.accuracy).map(f64::from);
        Self {
            pupil: pupil.id,
            name: pupil.name,
            number: pupil.number,
            games: history.len(),
            wins: scoring(1.0),
            draws: scoring(0.5),
            losses: scoring(0.0),
            analysed: summaries.len(),
            mistakes: summaries.iter().map(|it| it.mistakes).sum(),
            accuracy: mean(accuracies.collect()).map(|it| it.round() as u8),
            mistake_cost: mean(costs.collect()),
            luck: mean(whole.map(|it| it.luck).collect()),
            history,
        }
    }
}

impl Teacher {
    pub async fn progress(&self) -> Result<Page<PupilProgress>> {
        let work = self.analysed_work().await?;
        let assignments = self.classes.store.assignments(self.class.id).await?;
        let pupils = self.pupils().await?.into_iter();
        Ok(Page::whole(pupils.map(|it| PupilProgress::new(it, &work, &assignments)).collect()))
    }
}

pub fn progress_sheet(pupils: Vec<PupilProgress>, language: Language) -> Sheet {
    let headings = match language {
        Language::English => {
            "Number|Name|Games|Wins|Draws|Losses|Games analysed|Mistakes|Accuracy (0 to 100)|Luck (-100 to 100)"
        }
        Language::Chinese => {
            "学号|姓名|对局|胜|和|负|已分析|失误|准确度（0 至 100）|运气（-100 至 100）"
        }
    };
    // Luck is a sum over a game's moves, so it can pass a whole game's worth. Adding zero turns -0 into 0.
    let points = |luck: f64| (luck.clamp(-1.0, 1.0) * 1000.0).round() / 10.0 + 0.0;
    let row = |it: PupilProgress| {
        let counts = [it.games, it.wins, it.draws, it.losses, it.analysed, it.mistakes as usize];
        let who = [it.number.map_or(Cell::Empty, Cell::Text), Cell::Text(it.name)];
        let counts = counts.map(|count| Cell::Number(count as f64));
        let figures = [it.accuracy.map(f64::from), it.luck.map(points)];
        let figures = figures.map(|figure| figure.map_or(Cell::Empty, Cell::Number));
        who.into_iter().chain(counts).chain(figures).collect()
    };
    Sheet {
        headings: headings.split('|').map(String::from).collect(),
        rows: pupils.into_iter().map(row).collect(),
    }
}
