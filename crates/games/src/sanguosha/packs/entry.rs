//! All that one card or skill brings: its rules, its advice to bots and its words.

use crate::sanguosha::machine::{Aim, Effect, Resolution, Trait};
use crate::sanguosha::mind::Advice;

pub struct SkillEntry {
    pub traits: &'static [Trait],
    pub effects: &'static [Effect],
    pub advice: Advice,
    /// Its part of the catalogue: `name.KEY`, `help.KEY`, and an `ask.TOPIC` for each question.
    pub texts: &'static str,
}

pub struct CardEntry {
    pub aim: Aim,
    pub resolution: Resolution,
    pub traits: &'static [Trait],
    /// What it does for a player who has it equipped.
    pub effects: &'static [Effect],
    /// The `rate` of equipment is for its ability's questions.
    pub advice: Advice,
    /// About how often in 100 a player who draws it still holds it after their turn.
    pub kept: u8,
    /// As a skill's, with `unusable.KEY` if it cannot always be used in the Play phase.
    pub texts: &'static str,
}

impl CardEntry {
    pub const fn equipment(
        effects: &'static [Effect],
        advice: Advice,
        texts: &'static str,
    ) -> Self {
        let (aim, resolution) = (Aim::User(|_, _| true), Resolution::Equip);
        Self { aim, resolution, traits: &[], effects, advice, kept: 12, texts }
    }
}
