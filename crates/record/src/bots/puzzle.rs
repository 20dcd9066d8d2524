//! A mistake as a puzzle of one move, which marks itself.

use fupan_engine::{IllegalMove, Reason, Seat};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::analysis::{Analysis, Decision};
use super::line::LineStep;
use super::sentence::{Sentence, Speaker};
use crate::{AnyMove, Fold, Labels};

/// Each move that is compared gets this share of the work of a whole analysis.
const WORK_SHARE: u64 = 16;
/// A move that falls short of the best by no more than this, and the noise, is as good.
const TOLERANCE: f64 = 0.02;

pub struct Puzzle {
    position: Fold,
    mistake: Decision,
    theme: String,
    why: Sentence,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleMark)]
pub struct Mark {
    pub solved: bool,
    pub move_text: Sentence,
    /// What is wrong with the move, if there is a plain reason. It may give the answer away.
    #[schema(required)]
    pub why: Option<Sentence>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleSolution)]
pub struct Solution {
    #[schema(value_type = AnyMove)]
    pub best: Value,
    pub best_text: Sentence,
    /// The mistake that was made in the game, and why it was one.
    pub played_text: Sentence,
    pub why: Sentence,
    pub line: Vec<LineStep>,
}

impl Puzzle {
    /// `None` unless entry `seq` is a mistake.
    pub fn new(end: &Fold, analysis: Analysis, seq: u32) -> Option<Self> {
        let mistake = analysis.decisions.into_iter().find(|it| it.seq == seq)?;
        let theme = mistake.theme.clone()?;
        let why = mistake.why.clone()?;
        Some(Self { position: end.at(seq - 1), mistake, theme, why })
    }

    /// The game just before the mistake.
    pub fn position(&self) -> &Fold {
        &self.position
    }

    pub fn seat(&self) -> Seat {
        self.mistake.seat
    }

    pub fn theme(&self) -> &str {
        &self.theme
    }

    /// A move solves it if it cannot be told from the best, and is nearer to that than to the mistake.
    pub fn mark(&self, tried: &Value, labels: &Labels) -> Result<Mark, IllegalMove> {
        let seat = self.seat();
        let game = self.position.game().expect("a mistake was made in play");
        let tried = game.check(seat, tried)?;
        let knowledge = game.knowledge(seat);
        let speaker = Speaker::new(self.position.ruleset(), labels);
        let move_text = speaker.name_move(&knowledge.illustrated(&tried));
        if tried == game.check(seat, &self.mistake.best)? {
            return Ok(Mark { solved: true, move_text, why: None });
        }
        if tried == self.mistake.played {
            return Ok(Mark { solved: false, move_text, why: Some(self.why.clone()) });
        }

        let work = self.position.ruleset().analysis_work() / WORK_SHARE;
        let [of_tried, of_best, of_played] = [&tried, &self.mistake.best, &self.mistake.played]
            .map(|chosen| {
                let mut luck = self.position.seed().side_stream("puzzle", self.mistake.seq);
                knowledge.judge(chosen, work, &mut luck)
            });
        let behind_best = |shortfall: f64| shortfall - of_best.appraisal.shortfall(seat);
        let halfway = behind_best(of_played.appraisal.shortfall(seat)).max(0.0) / 2.0;
        let allowed = halfway.min(TOLERANCE + of_tried.appraisal.noise);
        let is_faulted = of_tried.fault.is_some() && of_best.fault.is_none();
        let solved = !is_faulted && behind_best(of_tried.appraisal.shortfall(seat)) <= allowed;
        let why = match &of_tried.fault {
            Some(fault) if !solved && fault.reason.theme != Reason::OTHER => {
                Some(speaker.why(fault, &of_tried.illustrated))
            }
            _ => None,
        };
        Ok(Mark { solved, move_text, why })
    }

    pub fn solution(&self) -> Solution {
        Solution {
            best: self.mistake.best.clone(),
            best_text: self.mistake.best_text.clone(),
            played_text: self.mistake.move_text.clone(),
            why: self.why.clone(),
            line: self.mistake.line.clone(),
        }
    }
}
