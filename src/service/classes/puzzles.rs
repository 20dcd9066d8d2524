//! Puzzles that a teacher sets the class, from mistakes in its own games. Nobody is told whose.

use std::collections::HashMap;

use fupan_engine::Language;
use fupan_engine::hash::digest;
use fupan_record::{Timestamp, json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::deals::deal_from_game;
use super::played::theme_name;
use super::{Member, Teacher, no_such};
use crate::service::analysis::AnalysisState;
use crate::service::coach::{Attempt, MarkedAttempt, OpenPuzzle, PosedPuzzle};
use crate::service::{Code, Page, Result};
use crate::store::{NewStoredPuzzle, StoredAttempt, StoredPuzzle, StoredResult};

const MOST_PUZZLES: u32 = 200;

/// A mistake in one of the class's games.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PuzzleSource {
    game: Uuid,
    /// The entry with the move.
    seq: u32,
}

#[derive(Serialize, ToSchema)]
pub struct ClassPuzzle {
    pub id: Uuid,
    ruleset: String,
    theme: String,
    /// The theme's.
    name: String,
    created_at: Timestamp,
    /// Null for a pupil.
    #[schema(required)]
    source: Option<PuzzleSource>,
    /// Of those who have tried it or given up. A pupil gets only their own.
    results: Vec<PuzzleResult>,
}

/// It stays as it is once the pupil has solved the puzzle or given up.
#[derive(Serialize, ToSchema)]
struct PuzzleResult {
    pupil: Uuid,
    /// How many different moves they tried.
    attempts: u32,
    solved: bool,
    gave_up: bool,
}

/// The deals that a class is playing now.
struct Embargoes {
    class: Uuid,
    deals: Vec<Uuid>,
}

impl Embargoes {
    /// A solution tells a game's secrets, which are also those of an exercise that begins at a step of it.
    fn cover(&self, game: Uuid, deal: Option<Uuid>) -> bool {
        let from_it = deal_from_game(self.class, game);
        self.deals.iter().any(|&it| Some(it) == deal || it == from_it)
    }
}

impl Member {
    /// Newest first. A pupil is not shown one that is under embargo, since its theme is a clue.
    pub async fn puzzles(&self, language: Language) -> Result<Page<ClassPuzzle>> {
        let store = &self.classes.store;
        let mut puzzles = store.puzzles(self.class.id).await?;
        if !self.class.teaches {
            let embargoes = self.embargoes().await?;
            puzzles.retain(|it| !embargoes.cover(it.game, it.deal));
        }
        let mut results = HashMap::<_, Vec<_>>::new();
        for stored in store.puzzle_results(self.class.id, self.confined_to()).await? {
            let StoredResult { puzzle, pupil, attempts, solved, gave_up } = stored;
            let result = PuzzleResult { pupil, attempts, solved, gave_up };
            results.entry(puzzle).or_default().push(result);
        }
        let item = |it: StoredPuzzle| ClassPuzzle {
            id: it.id,
            name: theme_name(&self.classes.rulesets, &it.ruleset, &it.theme, language),
            ruleset: it.ruleset,
            theme: it.theme,
            created_at: it.created_at,
            source: self.class.teaches.then_some(PuzzleSource { game: it.game, seq: it.seq }),
            results: results.remove(&it.id).unwrap_or_default(),
        };
        Ok(Page::whole(puzzles.into_iter().map(item).collect()))
    }

    pub async fn puzzle(&self, id: Uuid, language: Language) -> Result<AnalysisState<PosedPuzzle>> {
        let source = self.source_of(id).await?;
        self.with_puzzle(source, move |puzzle| Ok(puzzle.posed_anonymously(id, language))).await
    }

    /// A pupil's attempt is recorded, and a teacher's is not.
    pub async fn attempt_puzzle(
        &self,
        id: Uuid,
        attempt: Attempt,
    ) -> Result<AnalysisState<MarkedAttempt>> {
        let source = self.source_of(id).await?;
        let to_mark = attempt.clone();
        let marked = self.with_puzzle(source, move |puzzle| puzzle.mark(&to_mark)).await?;
        if let (AnalysisState::Done(mark), Some(pupil)) = (&marked, self.confined_to()) {
            let stored = match attempt {
                Attempt::GiveUp => StoredAttempt::GaveUp,
                Attempt::Move(tried) => StoredAttempt::Move {
                    hash: digest("attempt", &[json::canonical(&tried).as_bytes()]),
                    solved: mark.solved,
                },
            };
            self.classes.store.insert_attempt(id, pupil, stored).await?;
        }
        Ok(marked)
    }

    async fn source_of(&self, id: Uuid) -> Result<PuzzleSource> {
        let puzzles = self.classes.store.puzzles(self.class.id).await?;
        let puzzle = puzzles.iter().find(|it| it.id == id).ok_or_else(|| no_such("puzzle"))?;
        Ok(PuzzleSource { game: puzzle.game, seq: puzzle.seq })
    }

    async fn embargoes(&self) -> Result<Embargoes> {
        let class = self.class.id;
        Ok(Embargoes { class, deals: self.classes.store.deals_in_play(class).await? })
    }

    /// The source must be one of the class's games. A teacher too waits for an embargo, since they may
    /// be at the projector.
    async fn with_puzzle<T: Send + 'static>(
        &self,
        PuzzleSource { game, seq }: PuzzleSource,
        work: impl FnOnce(OpenPuzzle) -> Result<T> + Send + 'static,
    ) -> Result<AnalysisState<T>> {
        let caller = Some(self.caller.id);
        let game = self.classes.live.get(game, caller).await?;
        if self.embargoes().await?.cover(game.id(), game.deal()) {
            return Err(Code::Embargoed.because(
                "this puzzle waits until the assignment closes, since others are playing the same deal",
            ));
        }
        let pupils = self.classes.store.pupils(self.class.id).await?;
        let is_pupil = |player| pupils.iter().any(|pupil| pupil.id == player);
        let unnamed = game.fold.seats_where(|it| it.player.is_some_and(is_pupil));
        self.classes.coach.with_puzzle(game, seq, unnamed, caller, work).await
    }
}

impl Teacher {
    /// Setting the same one again changes nothing.
    pub async fn set_puzzle(
        &self,
        source: PuzzleSource,
        language: Language,
    ) -> Result<AnalysisState<ClassPuzzle>> {
        let PuzzleSource { game, seq } = source;
        let store = &self.classes.store;
        let mut seats = store.played_seats(self.class.id, None).await?;
        seats.retain(|it| it.game == game);
        if seats.iter().all(|it| !it.pending && it.mistakes.is_none()) {
            return Err(no_such("game of this class's that has been played to its end"));
        }
        let describe = |puzzle: OpenPuzzle| Ok((puzzle.seat(), puzzle.theme().to_owned()));
        let (seat, theme) = match self.with_puzzle(source, describe).await? {
            AnalysisState::Done(described) => described,
            AnalysisState::Pending(progress) => return Ok(AnalysisState::Pending(progress)),
        };
        let pupil = seats.iter().find(|it| it.seat == seat).map(|it| it.pupil);
        let created_at = self.classes.clock.now();
        let puzzle = NewStoredPuzzle { game, seq, pupil, theme, created_at };
        store.insert_puzzle(self.class.id, puzzle, MOST_PUZZLES).await?;
        let all = self.puzzles(language).await?.items;
        let set = all.into_iter().find(|it| it.source == Some(source)).ok_or_else(|| {
            Code::LimitReached.because(format!("the class already has {MOST_PUZZLES} puzzles"))
        })?;
        Ok(AnalysisState::Done(set))
    }

    /// It is no error if the class has no such puzzle.
    pub async fn delete_puzzle(&self, id: Uuid) -> Result<()> {
        Ok(self.classes.store.delete_puzzle(self.class.id, id).await?)
    }
}
