//! A mistake as a puzzle of one move: posing it, and marking an attempt.

use std::sync::Arc;

use fupan_engine::{Language, Seat, Seats, Viewer};
use fupan_record::SubmittedMove;
use fupan_record::bots::{Analysis, Puzzle, Sentence, Solution};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Coach;
use super::anonymity::{remove_aliases, stand_in};
use crate::service::analysis::{AnalysisState, Asker};
use crate::service::games::{Game, Visitor};
use crate::service::live::LiveGame;
use crate::service::{Code, Error, Result};

/// The position just before a mistake.
#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PosedPuzzle {
    ruleset: String,
    /// The seat to find a move for.
    seat: Seat,
    theme: String,
    /// The theme's, by `Accept-Language`.
    name: String,
    /// A question that nudges, and does not give the move away.
    hint: Sentence,
    /// As that seat saw it, with its prompt and offers, and with no clock.
    position: Game,
    /// The same position as text, for a fixed-width font, by `Accept-Language`.
    drawing: String,
}

/// Either `move` or `give_up`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewPuzzleAttempt)]
pub struct NewAttempt {
    #[serde(rename = "move")]
    #[schema(value_type = Option<SubmittedMove>)]
    tried: Option<Map<String, Value>>,
    #[serde(default)]
    give_up: bool,
}

#[derive(Clone)]
pub enum Attempt {
    Move(Value),
    GiveUp,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleAttempt)]
pub struct MarkedAttempt {
    /// Whether the move is as good as the best.
    pub solved: bool,
    /// The move tried, in words. Null on giving up.
    #[schema(required)]
    move_text: Option<Sentence>,
    /// What is wrong with it, if that is known. It may give the answer away.
    #[schema(required)]
    why: Option<Sentence>,
    /// Null until it is solved or given up.
    #[schema(required)]
    solution: Option<Solution>,
}

/// A puzzle that the caller has been found to be allowed.
pub struct OpenPuzzle {
    game: Arc<LiveGame>,
    puzzle: Puzzle,
    /// The seats whose names are kept back.
    unnamed: Seats,
}

impl NewAttempt {
    pub fn checked(self) -> Result<Attempt> {
        match (self.tried, self.give_up) {
            (Some(tried), false) => Ok(Attempt::Move(tried.into())),
            (None, true) => Ok(Attempt::GiveUp),
            _ => {
                Err(Code::MalformedRequest.because("give either a `move`, or `\"give_up\": true`"))
            }
        }
    }
}

impl Coach {
    pub async fn puzzle(
        &self,
        id: Uuid,
        seq: u32,
        visitor: &Visitor,
        language: Language,
    ) -> Result<AnalysisState<PosedPuzzle>> {
        self.with_puzzle_for(visitor, id, seq, move |puzzle| Ok(puzzle.posed(language))).await
    }

    pub async fn mark(
        &self,
        id: Uuid,
        seq: u32,
        visitor: &Visitor,
        attempt: Attempt,
    ) -> Result<AnalysisState<MarkedAttempt>> {
        self.with_puzzle_for(visitor, id, seq, move |puzzle| puzzle.mark(&attempt)).await
    }

    /// Whoever may read a game's analysis may have its puzzles.
    async fn with_puzzle_for<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        id: Uuid,
        seq: u32,
        work: impl FnOnce(OpenPuzzle) -> Result<T> + Send + 'static,
    ) -> Result<AnalysisState<T>> {
        let game = self.analyses.readable_game(id, visitor).await?;
        self.with_puzzle(game, seq, Seats::EMPTY, visitor.player, work).await
    }

    /// Does `work` on the pool, or else starts the game's analysis. It checks no rights: `player` decides
    /// only whose turn is used up.
    pub(in crate::service) async fn with_puzzle<T: Send + 'static>(
        &self,
        game: Arc<LiveGame>,
        seq: u32,
        unnamed: Seats,
        player: Option<Uuid>,
        work: impl FnOnce(OpenPuzzle) -> Result<T> + Send + 'static,
    ) -> Result<AnalysisState<T>> {
        // An analysis is large, so it is not fetched until its turn has come.
        let turn = self.blocking.reserve(player, usize::MAX).await?;
        let asker = Asker::Player(player.unwrap_or_default());
        let stored = match self.analyses.of(&game, asker).await? {
            AnalysisState::Done(stored) => stored,
            AnalysisState::Pending(progress) => return Ok(AnalysisState::Pending(progress)),
        };
        let done = turn.run(move || work(OpenPuzzle::new(game, &stored, seq, unnamed)?));
        Ok(AnalysisState::Done(done.await??))
    }
}

impl OpenPuzzle {
    fn new(game: Arc<LiveGame>, stored: &str, seq: u32, unnamed: Seats) -> Result<Self> {
        let mut analysis: Value = stored.parse().map_err(unreadable)?;
        remove_aliases(&mut analysis, &game, unnamed);
        let analysis: Analysis = serde_json::from_value(analysis).map_err(unreadable)?;
        let puzzle = Puzzle::new(&game.fold, analysis, seq).ok_or_else(|| {
            Code::NotFound
                .because("the analysis finds no mistake at that entry, so it is no puzzle")
        })?;
        Ok(Self { game, puzzle, unnamed })
    }

    pub fn seat(&self) -> Seat {
        self.puzzle.seat()
    }

    pub fn theme(&self) -> &str {
        self.puzzle.theme()
    }

    fn posed(&self, language: Language) -> PosedPuzzle {
        let ruleset = self.game.fold.ruleset();
        let theme = self.theme();
        PosedPuzzle {
            ruleset: ruleset.id().into(),
            seat: self.seat(),
            theme: theme.into(),
            name: ruleset.catalogue().words(language, &[]).text(&format!("theme.{theme}")),
            hint: Sentence::of(ruleset, &format!("hint.{theme}")),
            position: Game::as_puzzle(&self.game, self.puzzle.position(), self.seat()),
            drawing: self.drawing(&self.game.meta.labels.names, language),
        }
    }

    fn drawing(&self, names: &[Option<String>], language: Language) -> String {
        let fold = self.puzzle.position();
        let words = fold.ruleset().catalogue().words(language, names);
        let options = fold.header().public_options();
        let viewer = Viewer::Seat(self.seat());
        fold.game().map(|game| game.render(viewer, false, &options, &words)).unwrap_or_default()
    }

    /// With `id` in place of the game's, and nothing else that tells which game it was.
    pub fn posed_anonymously(&self, id: Uuid, language: Language) -> PosedPuzzle {
        let posed = self.posed(language);
        let position = posed.position.anonymous(id, |seat| stand_in(&self.game, seat, language));
        let mut names = self.game.meta.labels.names.clone();
        for person in self.game.fold.seats_where(|occupant| occupant.player.is_some()) {
            names[person.index()] = None;
        }
        PosedPuzzle { position, drawing: self.drawing(&names, language), ..posed }
    }

    pub fn mark(&self, attempt: &Attempt) -> Result<MarkedAttempt> {
        let Attempt::Move(tried) = attempt else {
            let solution = Some(self.puzzle.solution());
            return Ok(MarkedAttempt { solved: false, move_text: None, why: None, solution });
        };
        let mut labels = self.game.meta.labels.clone();
        self.unnamed.iter().for_each(|seat| labels.names[seat.index()] = None);
        let marked = self.puzzle.mark(tried, &labels);
        let mark = marked.map_err(|illegal| Code::IllegalMove.because(illegal.to_string()))?;
        Ok(MarkedAttempt {
            solved: mark.solved,
            move_text: Some(mark.move_text),
            why: mark.why,
            solution: mark.solved.then(|| self.puzzle.solution()),
        })
    }
}

fn unreadable(error: serde_json::Error) -> Error {
    tracing::error!(%error, "a stored analysis could not be read");
    Code::Internal.because("the game's stored analysis could not be read")
}
