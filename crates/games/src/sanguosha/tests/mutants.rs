//! The pinned games notice a change to any part of any skill.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fupan_engine::Rules;

use crate::sanguosha::skill::{Skill, SkillRef, Step};
use crate::sanguosha::{Sanguosha, generals};
use crate::tests::pinned::Pins;

/// How many pinned games may be played in search of one that a mutant changes.
const MOST_GAMES: usize = 200;
/// Far more than any whole game needs. A skill that has lost a step may go round for ever.
const MOST_LOOK_UPS: u32 = 1_000_000;

thread_local! {
    /// While set, it stands in for the skill with the same key.
    static MUTANT: Cell<Option<&'static Skill>> = const { Cell::new(None) };
    /// How often the game being played has looked the mutant up.
    static LOOK_UPS: Cell<u32> = const { Cell::new(0) };
}

/// What the rules are to take for `skill`.
pub fn in_force(skill: &'static Skill) -> &'static Skill {
    let Some(mutant) = MUTANT.get().filter(|mutant| mutant.key == skill.key) else { return skill };
    LOOK_UPS.set(LOOK_UPS.get() + 1);
    assert!(LOOK_UPS.get() < MOST_LOOK_UPS, "the game no longer ends");
    mutant
}

/// The skill with one part left out, in every way, each with the name of that part.
fn mutants_of(skill: &'static Skill) -> Vec<(String, Skill)> {
    let mut mutants = Vec::new();
    if skill.query.is_some() {
        mutants.push(("query".into(), Skill { query: None, ..*skill }));
    }
    if skill.action.is_some() {
        mutants.push(("action".into(), Skill { action: None, ..*skill }));
    }
    if skill.stand_in.is_some() {
        mutants.push(("stand-in".into(), Skill { stand_in: None, ..*skill }));
    }
    if skill.trigger.is_some() {
        mutants.push(("trigger".into(), Skill { trigger: None, ..*skill }));
    }
    for place in 0..skill.conversions.len() {
        let mut others = skill.conversions.to_vec();
        others.remove(place);
        mutants
            .push((format!("conversion {place}"), Skill { conversions: others.leak(), ..*skill }));
    }
    for place in 0..skill.steps.len() {
        let mut steps = skill.steps.to_vec();
        steps[place] = Step::Do(|_, _| {});
        mutants.push((format!("step {place}"), Skill { steps: steps.leak(), ..*skill }));
    }
    mutants
}

fn is_noticed(pins: &Pins, mutant: Skill) -> bool {
    // The cases that name the card or the general find it soonest.
    let owner = generals::ALL.iter().find(|it| it.skills.iter().any(|own| own.key == mutant.key));
    let name = owner.map_or(mutant.key, |general| general.key);
    let mut cases: Vec<_> = pins.cases.iter().rev().collect();
    cases.sort_by_key(|case| !case.options.to_string().contains(name));
    let games = cases.iter().flat_map(|&case| (0..case.games).map(move |number| (case, number)));

    MUTANT.set(Some(Box::leak(Box::new(mutant))));
    let differs = || {
        games.take(MOST_GAMES).any(|(case, number)| {
            LOOK_UPS.set(0);
            pins.has_changed(case, number)
        })
    };
    // A skill that lacks a step may well panic, which fails the pinned test too.
    let noticed = catch_unwind(AssertUnwindSafe(differs)).unwrap_or(true);
    MUTANT.set(None);
    noticed
}

#[test]
fn leaving_out_any_part_of_any_skill_changes_a_pinned_game() {
    let pins = Pins::read(Sanguosha::ID, Sanguosha::VERSION);
    let mut tried = 0;
    let mut unnoticed = Vec::new();
    for SkillRef(skill) in SkillRef::all() {
        let mutants = mutants_of(skill);
        assert!(!mutants.is_empty(), "{} has no part that this test knows of", skill.key);
        for (part, mutant) in mutants {
            tried += 1;
            if !is_noticed(&pins, mutant) {
                unnoticed.push(format!("{}'s {part}", skill.key));
            }
        }
    }
    println!("{tried} mutants of {} skills", SkillRef::all().count());
    assert!(unnoticed.is_empty(), "pin a case that reaches {}", unnoticed.join(", "));
}

#[test]
fn a_faithful_copy_of_a_skill_changes_no_pinned_game() {
    let pins = Pins::read(Sanguosha::ID, Sanguosha::VERSION);
    let SkillRef(skill) = SkillRef::all().next().unwrap();
    assert!(!is_noticed(&pins, Skill { ..*skill }));
}
