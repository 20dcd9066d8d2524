//! One turn after another, each of six phases. This frame is at the bottom of the stack.

use fupan_engine::{Choice, Seat, Seats, Set};
use smallvec::SmallVec;

use super::delayed::Delayed;
use super::relief::Relief;
use super::rounds::NextPlayer;
use crate::sanguosha::machine::{Action, Ask, Dealer, Effect, Frame, Game, Next, Run, Use};
use crate::sanguosha::state::Turn;
use crate::sanguosha::terms::{Ability, Card, Cards, Kind, Mode, Occasion, Phase, Timing};
use crate::sanguosha::wire::{Happening, Move, Offers, Question, discarding, passing};

#[derive(Clone)]
pub struct Turns {
    stage: Stage,
    /// The delayed tricks that were there when the Judgement phase began, and are still to come.
    to_judge: SmallVec<[(Card, Kind); 4]>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    TurnBegins,
    BeforePhase,
    PhaseBegins,
    PhaseRuns,
    PhaseEnds,
    NextPhase,
    TurnIsOver,
}

impl Turns {
    /// Starts with the turn that the state names.
    pub fn new() -> Self {
        Self { stage: Stage::TurnBegins, to_judge: SmallVec::new() }
    }

    fn begin_turn(game: &mut Dealer) -> Stage {
        let seat = game.turn.seat;
        (game.is_in_turn, game.turns_begun) = (true, game.turns_begun + 1);
        game.note(Happening::TurnBegan { seat, extra: game.turn.is_extra });
        if !game.turn.is_extra {
            game.last_ordinary_turn = seat;
            game.acted.insert(seat);
        }
        // An arranged turn may start at a later phase.
        if game.turn.phase == Phase::Start {
            if game.player(seat).face_down {
                game.turn_over(seat);
                return Stage::TurnIsOver;
            }
            game.fire(Timing::TurnBegins, Occasion::about(seat));
        }
        Stage::BeforePhase
    }

    fn pass_the_turn(game: &mut Dealer) -> Stage {
        game.lasting.clear();
        let last = game.last_ordinary_turn;
        if let Some(seat) = game.extra_turn_owed.take().filter(|&seat| game.is_alive(seat)) {
            game.turn = Turn::of(seat);
            game.turn.is_extra = true;
        } else if game.mode == Mode::ThreeVsThree {
            (game.turn, game.is_in_turn) = (Turn::of(last), false);
            game.then(NextPlayer::after(last));
        } else {
            let next = last.next(game.players.len());
            game.turn = Turn::of(game.in_order_from(next, game.living).next().unwrap_or(next));
        }
        Stage::TurnBegins
    }

    fn must_ask(game: &Game) -> bool {
        match game.turn.phase {
            Phase::Play => true,
            Phase::Discard => game.cards_over_the_limit() > 0,
            Phase::Start | Phase::Judgement | Phase::Draw | Phase::End => false,
        }
    }

    /// Goes through the phase from its present stage, until something must be resolved or asked.
    /// Returns whether the phase is over.
    fn go_through_the_phase(&mut self, game: &mut Dealer) -> bool {
        let (seat, phase, depth) = (game.turn.seat, game.turn.phase, game.stack.len());
        let [before, start, end] = timings_of(phase);
        let sets_off = |game: &mut Dealer, timing: Option<Timing>| {
            timing.inspect(|&timing| game.fire(timing, Occasion::about(seat)));
            game.stack.len() > depth
        };
        for (stage, timing, next) in [
            (Stage::BeforePhase, before, Stage::PhaseBegins),
            (Stage::PhaseBegins, start, Stage::PhaseRuns),
        ] {
            if self.stage == stage {
                if game.turn.skipped.contains(phase) {
                    game.note(Happening::PhaseSkipped { seat, phase });
                    return true;
                }
                self.stage = next;
                if sets_off(game, timing) {
                    return false;
                }
            }
        }
        if self.stage == Stage::PhaseRuns {
            match phase {
                _ if Self::must_ask(game) => return false,
                Phase::Judgement => self.to_judge.extend_from_slice(&game.player(seat).judgement),
                Phase::Draw => game.draw(seat, game.turn.cards_to_draw.into()),
                Phase::Start | Phase::Play | Phase::Discard | Phase::End => {}
            }
            self.stage = Stage::PhaseEnds;
        }
        if let Some((card, kind)) = self.to_judge.pop() {
            game.then(Delayed::new(seat, card, kind));
            return false;
        }
        let has_yet_to_end =
            std::mem::replace(&mut self.stage, Stage::NextPhase) == Stage::PhaseEnds;
        game.outcome.is_none() && !(has_yet_to_end && sets_off(game, end))
    }

    fn go_through_the_phases(&mut self, game: &mut Dealer) {
        while self.go_through_the_phase(game) {
            if game.turn.phase == Phase::End {
                self.stage = Stage::TurnIsOver;
                return game.fire(Timing::TurnEnds, Occasion::about(game.turn.seat));
            }
            game.turn.phase = Phase::from_code(game.turn.phase.code() + 1);
            self.stage = Stage::BeforePhase;
        }
    }
}

/// The moments before a phase, at its start and at its end, where any skill uses them.
fn timings_of(phase: Phase) -> [Option<Timing>; 3] {
    use Timing::*;
    match phase {
        Phase::Start => [None, Some(StartPhase), None],
        Phase::Judgement => [Some(BeforeJudgement), None, None],
        Phase::Draw => [Some(BeforeDraw), Some(DrawPhase), Some(AfterDraw)],
        Phase::Play => [Some(BeforePlay), None, None],
        Phase::Discard => [Some(BeforeDiscard), None, Some(AfterDiscard)],
        Phase::End => [None, Some(EndPhase), None],
    }
}

impl Frame for Turns {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let seat = game.turn.seat;
        if !game.is_alive(seat) {
            if self.stage == Stage::TurnBegins && !game.turn.is_extra {
                game.last_ordinary_turn = seat;
            }
            self.to_judge.clear();
            self.stage = Stage::TurnIsOver;
        }
        if let Some(relief) = Relief::if_needed(game) {
            game.then(relief);
            return Next::Again;
        }
        match self.stage {
            Stage::TurnIsOver => self.stage = Self::pass_the_turn(game),
            Stage::TurnBegins => self.stage = Self::begin_turn(game),
            Stage::PhaseRuns if Self::must_ask(game) => return Next::Ask(Seats::of(seat)),
            Stage::BeforePhase
            | Stage::PhaseBegins
            | Stage::PhaseRuns
            | Stage::PhaseEnds
            | Stage::NextPhase => self.go_through_the_phases(game),
        }
        Next::Again
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        if let Some(using) = Use::chosen(seat, &chosen) {
            game.use_as_action(using);
        } else if let Move::Recast { kind, skill, .. } = chosen {
            game.recast(seat, kind, chosen.cards(), skill);
        } else if let Move::Invoke { skill, .. } = chosen {
            let mut invoked = None;
            for_each_action(game, seat, |run, _| {
                invoked = invoked.take().or((run.skill == skill).then_some(run));
            });
            invoked.expect("a legal move is on offer").start(game, seat, chosen);
        } else {
            game.turn.discarded = chosen.cards();
            game.discard(seat, chosen.cards());
            self.stage = Stage::PhaseEnds;
        }
        Next::Again
    }
}

/// The turn player's own actions, and those that others lend, as far as they are not used up.
fn for_each_action(game: &Game, seat: Seat, mut found: impl FnMut(Run, &Action)) {
    let mut consider = |skill: Ability, owner: Seat, other, action: &Action| {
        let is_used_up = action.is_once && game.turn.marks(skill) > 0;
        if !is_used_up && !game.has_spent(owner, skill) {
            let occasion = Occasion::about(seat).with(other, None);
            found(Run::new(skill, owner, occasion, action.steps), action);
        }
    };
    game.for_each_effect(seat, Cards::EMPTY, |skill, effect| {
        if let Effect::Acts(action) = effect {
            consider(skill, seat, None, action);
        }
    });
    for lender in game.lenders.without(seat) {
        game.for_each_effect(lender, Cards::EMPTY, |skill, effect| {
            if let Effect::Lends(action) = effect {
                consider(skill, lender, Some(seat), action);
            }
        });
    }
}

impl Ask for Turns {
    fn question(&self, game: &Game, _: Seat) -> Question {
        match game.turn.phase {
            Phase::Play => Question::Play,
            _ => Question::Discard { count: game.cards_over_the_limit() },
        }
    }

    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers) {
        if game.turn.phase != Phase::Play {
            return discarding(game.hand(seat), game.cards_over_the_limit()).add_to(offers);
        }
        offers.push(passing());
        game.for_each_means(seat, Set::first_n(Kind::ALL.len()), |means| {
            // Why a card cannot be used is for the view.
            let _ = game.offer_uses(means, offers);
        });
        for_each_action(game, seat, |run, action| (action.offers)(game, &run, offers));
    }
}
