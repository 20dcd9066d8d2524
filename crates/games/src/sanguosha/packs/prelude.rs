//! What a card or a skill is written with.

pub use fupan_engine::{Offer, Seat, Seats, Set};

pub use super::entry::{CardEntry, SkillEntry};
pub use super::patterns::*;
pub use crate::sanguosha::frames::{
    Appeal, Contest, Damage, Demand, Fate, Judgement, Keep, Pick, Purpose, Slash, Trick,
};
pub use crate::sanguosha::machine::Effect::{Changes, Claims, Converts, Lends, StandsIn};
pub use crate::sanguosha::machine::Step::{
    Announce, BackIf, Commit, CommitIfExtended, Deliver, Do, Label, OnlyIf,
};
pub use crate::sanguosha::machine::{
    ALWAYS, Action, Aim, CONFIRM, Conversion, Dealer, Effect, GAIN_WHAT_IT_GRANTS, Game, Hit,
    Lasting, ONCE, OTHER_PAYS, PAY, Party, Resolution, Run, Step, Targets, Trait, UNLESS_PASSED,
    Use, Zone, action, ask, ask_if, converts, for_each, offer, offer_if, once_a_turn, when,
    when_anybody,
};
pub use crate::sanguosha::mind::{
    A_DRAW, A_TURN, Advice, BOLDNESS, Hint, Intent, Mind, TREASON, chance_of_truth, hp_worth,
    yes_if,
};
pub use crate::sanguosha::terms::{
    Ability, Alternative, BLACK, Card, CardFilters, Cards, Category, Colour, Face, Faces, Gender,
    Kind, Kingdom, Mode, Nature, Occasion, Path, Phase, Pile, Played, RED, Stake, Stat, Suit,
    Timing,
};
#[cfg(test)]
pub(crate) use crate::sanguosha::tests::script::scripts;
pub use crate::sanguosha::wire::{
    Happening, Move, Offers, PASS, Picks, Question, Witnesses, choosing, giving, naming, passing,
    showing,
};
