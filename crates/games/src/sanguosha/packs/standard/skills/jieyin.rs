//! Jieyin (结姻).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            let wounded_men =
                game.living_where(|it| it.is_wounded() && it.gender == Some(Gender::Male));
            run.invoke().cards(game.hand(run.owner), 2).target(wounded_men).add_to(offers);
        },
        STEPS,
    )],
    advice: Advice::new(0.7, Intent::Help, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    PAY,
    Do(|game, run| [run.owner, run.other()].into_iter().for_each(|it| game.heal(it, 1))),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.over(chosen.targets() | Seats::of(mind.me), |it| mind.healing(it)) - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.jieyin": ["Jieyin", "结姻"],
    "help.jieyin": ["Once in your Play phase, you may discard two hand cards and pick a wounded man. You each heal 1.", "每个出牌阶段一次，你可以弃两张手牌并选一名受伤的男性角色，你们各回复 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    jieyin: "
        A is sun_shangxiang hp 2 holds slash slash dodge dodge; B is lu_bu hp 1; C is da_qiao hp 1; D is xu_chu --
        refused A invokes jieyin with slash slash on C; refused A invokes jieyin with slash slash on D
        A invokes jieyin with slash slash on B; A hp 3; B hp 2; refused A invokes jieyin with dodge dodge on B",
}
