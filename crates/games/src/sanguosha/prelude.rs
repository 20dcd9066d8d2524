//! What a skill is written with.

pub use fupan_engine::{Offer, Seat, Seats, Set};

pub use super::Sanguosha;
pub use super::cards::{BLACK, Card, CardFilters, Cards, Category, Kind, RED, Suit};
pub use super::frames::{Appeal, Damage, Demand, Fate, Judgement, Pick, Purpose, Run};
pub use super::general::Gender::{Female, Male};
pub use super::general::Kingdom::{Qun, Shu, Wei, Wu};
pub use super::general::Profile;
pub use super::skill::Step::{Announce, Ask, Back, Do, OnlyIf};
pub use super::skill::{
    ALWAYS, Action, Advice, CONFIRM, Conversion, JUDGE, ONCE, PAY, Party, Query, Skill, SkillRef,
    Step, Timing,
};
pub use super::state::Phase;
pub use super::using::Use;
pub use super::wire::{Happening, Move, Picks};
