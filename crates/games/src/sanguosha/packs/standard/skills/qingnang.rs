//! Qingnang (青囊).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            let wounded = game.living_where(|player| player.is_wounded());
            run.invoke().cards(game.hand(run.owner), 1).target(wounded).add_to(offers);
        },
        &[ONCE, PAY, Do(|game, run| game.heal(run.other(), 1))],
    )],
    advice: Advice::new(1.1, Intent::Help, rate),
    texts: TEXTS,
};

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.over(chosen.targets(), |it| mind.healing(it)) - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.qingnang": ["Qingnang", "青囊"],
    "help.qingnang": ["Once in your Play phase, you may discard a hand card to heal any wounded player 1.", "每个出牌阶段一次，你可以弃一张手牌，为任意一名受伤角色回复 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    qingnang: "
        A is hua_tuo holds slash slash; C hp 1 --
        refused A invokes qingnang with slash on B; A invokes qingnang with slash on C; C hp 2; refused A invokes qingnang with slash on C",
}
