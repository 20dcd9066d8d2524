//! Short ways to write effects and their steps.

use fupan_engine::Seat;

use super::game::{Action, Conversion, Effect, Game, List, Party, Step, Test, Trigger};
use crate::sanguosha::terms::{Cards, Kind, Timing};

/// The test of a trigger that has none.
pub const ALWAYS: Test = |_, _| true;

/// Fires when the moment is about the owner.
pub const fn when(timing: Timing, test: Test, steps: &'static [Step]) -> Effect {
    Effect::Triggers(Trigger { timing, for_anybody: false, repeats: false, test, steps })
}

/// The same, once for each point or card.
pub const fn for_each(timing: Timing, test: Test, steps: &'static [Step]) -> Effect {
    Effect::Triggers(Trigger { timing, for_anybody: false, repeats: true, test, steps })
}

/// Fires whoever the moment is about.
pub const fn when_anybody(timing: Timing, test: Test, steps: &'static [Step]) -> Effect {
    Effect::Triggers(Trigger { timing, for_anybody: true, repeats: false, test, steps })
}

/// Any one of the cards `from` serves as a card of another kind.
pub const fn converts(into: Kind, from: fn(&Game, Seat) -> Cards) -> Effect {
    Effect::Converts(Conversion { into, count: 1, from })
}

pub const fn action(offers: List, steps: &'static [Step]) -> Effect {
    Effect::Acts(Action { is_once: false, offers, steps })
}

/// An action that [`ONCE`], among its steps, uses up for this turn.
pub const fn once_a_turn(offers: List, steps: &'static [Step]) -> Effect {
    Effect::Acts(Action { is_once: true, offers, steps })
}

pub const fn offer(offers: List) -> Step {
    Step::Offer { asked_if: None, offers }
}

/// For an offer whose being empty would give a secret away.
pub const fn offer_if(test: Test, offers: List) -> Step {
    Step::Offer { asked_if: Some(test), offers }
}

pub const fn ask(whom: Party, topic: &'static str, offers: List) -> Step {
    Step::Ask { whom, topic, asked_if: None, offers }
}

pub const fn ask_if(test: Test, whom: Party, topic: &'static str, offers: List) -> Step {
    Step::Ask { whom, topic, asked_if: Some(test), offers }
}

/// A yes or no.
pub const CONFIRM: Step = offer_if(ALWAYS, |_, run, offers| run.invoke().add_to(offers));
pub const ONCE: Step = Step::Do(|game, run| game.turn.mark(run.skill));
/// The owner discards the cards that the latest move named.
pub const PAY: Step = Step::Do(|game, run| game.discard(run.owner, run.reply.cards()));
/// The other party does.
pub const OTHER_PAYS: Step = Step::Do(|game, run| game.discard(run.other(), run.reply.cards()));
/// Ends the skill if the latest question was passed, or not put.
pub const UNLESS_PASSED: Step = Step::OnlyIf(|_, run| !run.was_passed());
/// The owner gains the skills that their general's profile says that this one grants.
pub const GAIN_WHAT_IT_GRANTS: Step = Step::Do(|game, run| {
    let granted = game.book.granted_by(run.skill);
    game.gain_skills(run.owner, granted);
    game.fire_among(granted, Timing::StartPhase, run.occasion);
});
