//! Gathers the entries into three books: for the rules, for the bots and for the catalogue.

use std::sync::LazyLock;

use super::entry::{CardEntry, SkillEntry};
use super::index::{TEXTS_OF_GENERALS, card, profile, skill};
use crate::sanguosha::machine::{CardRules, Powers, Rulebook};
use crate::sanguosha::mind::Handbook;
use crate::sanguosha::terms::{General, Kind, Skill};

fn cards() -> impl Iterator<Item = &'static CardEntry> {
    Kind::ALL.iter().copied().map(card)
}

fn skills() -> impl Iterator<Item = &'static SkillEntry> {
    Skill::ALL.iter().copied().map(skill)
}

pub fn rulebook() -> &'static Rulebook {
    static BOOK: LazyLock<Rulebook> = LazyLock::new(|| {
        let of_cards = cards().map(|it| Powers { traits: it.traits, effects: it.effects });
        let of_skills = skills().map(|it| Powers { traits: it.traits, effects: it.effects });
        Rulebook::new(
            cards().map(|it| CardRules { aim: it.aim, resolution: it.resolution }).collect(),
            of_cards.chain(of_skills).collect(),
            General::ALL.iter().copied().map(profile).collect(),
        )
    });
    #[cfg(test)]
    if let Some(altered) = crate::sanguosha::tests::mutants::in_force() {
        return altered;
    }
    &BOOK
}

pub fn handbook() -> &'static Handbook {
    static BOOK: LazyLock<Handbook> = LazyLock::new(|| Handbook {
        advice: cards().map(|it| it.advice).chain(skills().map(|it| it.advice)).collect(),
        kept: cards().map(|it| it.kept).collect(),
    });
    &BOOK
}

pub fn texts() -> impl Iterator<Item = &'static str> {
    cards().map(|it| it.texts).chain(skills().map(|it| it.texts)).chain(TEXTS_OF_GENERALS)
}
