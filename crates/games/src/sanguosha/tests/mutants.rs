//! The pinned games notice a change to any part of any skill.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fupan_engine::Rules;

use crate::sanguosha::Sanguosha;
use crate::sanguosha::machine::{Effect, Powers, Rulebook, Step};
use crate::sanguosha::packs::rulebook;
use crate::sanguosha::terms::{Ability, General, Profile};
use crate::tests::pinned::Pins;

/// How many pinned games may be played in search of one that a mutant changes.
const MOST_GAMES: usize = 200;

thread_local! {
    static ALTERED: Cell<Option<&'static Rulebook>> = const { Cell::new(None) };
}

/// The rulebook that new games on this thread are to take in place of the real one.
pub fn in_force() -> Option<&'static Rulebook> {
    ALTERED.get()
}

fn steps_of(effect: &mut Effect) -> Option<&mut &'static [Step]> {
    match effect {
        Effect::Changes(..) | Effect::Converts(_) => None,
        Effect::Claims(_, steps) | Effect::StandsIn(_, _, steps) => Some(steps),
        Effect::Acts(action) | Effect::Lends(action) => Some(&mut action.steps),
        Effect::Triggers(trigger) => Some(&mut trigger.steps),
    }
}

/// The effects with one part left out, in every way, each with the name of that part. A `Commit`
/// matters only when the owner dies in mid-skill, which scripts arrange and chance seldom does.
fn mutants_of(effects: &[Effect]) -> Vec<(String, Vec<Effect>)> {
    let mut mutants = Vec::new();
    for (nth, mut effect) in effects.iter().copied().enumerate() {
        mutants.push((format!("effect {nth}"), [&effects[..nth], &effects[nth + 1..]].concat()));
        let whole = steps_of(&mut effect).map_or(&[][..], |steps| *steps);
        for (place, _) in whole
            .iter()
            .enumerate()
            .filter(|(_, it)| !matches!(it, Step::Label(_) | Step::Commit | Step::CommitIfExtended))
        {
            let (mut steps, mut altered) = (whole.to_vec(), effects.to_vec());
            steps[place] = Step::Do(|_, _| {});
            *steps_of(&mut altered[nth]).unwrap() = steps.leak();
            mutants.push((format!("effect {nth}, step {place}"), altered));
        }
    }
    mutants
}

fn is_noticed(pins: &Pins, ability: Ability, effects: Vec<Effect>) -> bool {
    // The cases that name the card or the general find it soonest.
    let real = rulebook();
    let has_it = |general: &&General| {
        let Profile { skills, grant, .. } = *real.profile(**general);
        skills.iter().chain(grant.map_or(&[][..], |it| it.1)).any(|&it| ability == it.into())
    };
    let name = General::ALL.iter().find(has_it).map_or(ability.key(), |general| general.key());
    let mut cases: Vec<_> = pins.cases.iter().rev().collect();
    cases.sort_by_key(|case| !case.options.to_string().contains(name));
    let games = cases.iter().flat_map(|&case| (0..case.games).map(move |number| (case, number)));

    let mut powers = real.powers.clone();
    powers[ability.index()] = Powers { effects: effects.leak(), ..powers[ability.index()] };
    ALTERED.set(Some(Box::leak(Box::new(Rulebook::new(
        real.cards.clone(),
        powers,
        real.profiles.clone(),
    )))));
    let differs = || games.take(MOST_GAMES).any(|(case, number)| pins.has_changed(case, number));
    // A skill that lacks a step may well panic, which fails the pinned test too.
    let noticed = catch_unwind(AssertUnwindSafe(differs)).unwrap_or(true);
    ALTERED.set(None);
    noticed
}

#[test]
fn leaving_out_any_part_of_any_skill_changes_a_pinned_game() {
    let pins = Pins::read(Sanguosha::ID, Sanguosha::VERSION);
    let mut tried = 0;
    let mut unnoticed = Vec::new();
    for ability in Ability::all() {
        for (part, mutant) in mutants_of(rulebook().powers(ability).effects) {
            tried += 1;
            if !is_noticed(&pins, ability, mutant) {
                unnoticed.push(format!("{}'s {part}", ability.key()));
            }
        }
    }
    println!("{tried} mutants");
    assert!(unnoticed.is_empty(), "pin a case that reaches {}", unnoticed.join("; "));
}

#[test]
fn a_faithful_copy_of_a_skill_changes_no_pinned_game() {
    let pins = Pins::read(Sanguosha::ID, Sanguosha::VERSION);
    let ability = Ability::all().last().unwrap();
    assert!(!is_noticed(&pins, ability, rulebook().powers(ability).effects.to_vec()));
}
