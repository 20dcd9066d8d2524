//! Rende (仁德).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[action(
        |game, run, offers| {
            run.invoke()
                .any_cards(game.hand(run.owner))
                .target(game.others(run.owner))
                .add_to(offers)
        },
        STEPS,
    )],
    advice: Advice::new(0.8, Intent::Help, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[Do(|game, run| {
    game.give(run.owner, run.other(), run.reply.cards());
    for _ in run.reply.cards() {
        game.turn.mark(run.skill);
        if game.turn.marks(run.skill) == HEALS_AT {
            game.heal(run.owner, 1);
        }
    }
})];

const HEALS_AT: usize = 2;

/// It comes last, with what is left over.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let (given, count) =
        (chosen.skill().map_or(0, |it| mind.game.turn.marks(it)), chosen.cards().len());
    let heals = given < HEALS_AT && given + count >= HEALS_AT;
    let gift = mind.over(chosen.targets(), |it| mind.gift(it).min(0.6)) * count as f32;
    0.1 * (gift + if heals { mind.healing(mind.me) } else { 0.0 } - 1.4 * mind.cost(chosen))
}

const TEXTS: &str = r#"{
    "name.rende": ["Rende", "仁德"],
    "help.rende": ["In your Play phase you may give hand cards to other players. When the total for the phase reaches two, you heal 1.", "出牌阶段，你可以把手牌送给其他角色；本阶段累计送满两张时，你回复 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    rende: "
        A is liu_bei hp 1 holds slash dodge peach wears chitu --
        refused A invokes rende with chitu on B; refused A invokes rende with slash on A
        A invokes rende with slash dodge peach on C; A hp 2; C holds slash dodge peach",
}
