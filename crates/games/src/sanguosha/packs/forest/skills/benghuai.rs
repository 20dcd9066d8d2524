//! Benghuai (崩坏).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::EndPhase, |game, run| game.has_a_weaker(run.owner), STEPS)],
    advice: Advice::new(-1.2, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Announce,
    ask(Party::Owner, "benghuai", |_, _, offers| {
        offers.extend([Alternative::LoseHp, Alternative::LoseMaxHp].map(choosing))
    }),
    Do(|game, run| match run.reply.option() {
        Some(Alternative::LoseMaxHp) => game.change_max_hp(run.owner, -1),
        _ => game.lose_hp(run.owner),
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    yes_if(mind.own().is_wounded() == (chosen.option() == Some(Alternative::LoseMaxHp)))
}

const TEXTS: &str = r#"{
    "name.benghuai": ["Benghuai", "崩坏"],
    "help.benghuai": ["As your turn ends, if anybody has less HP than you, you must lose 1 HP or 1 maximum HP.", "回合结束时，若有角色的体力比你少，你须失去 1 点体力或 1 点体力上限。"],
    "ask.benghuai": ["Benghuai: somebody has less HP than you, so choose what to lose.", "崩坏：有角色的体力比你少，请选择失去哪一项。"]
}"#;

#[cfg(test)]
scripts! {
    benghuai: "packs; A is dong_zhuo -- A passes; A chooses lose_max_hp; A max 7; A hp 7",
    benghuai_spares_the_weakest: "packs; A is dong_zhuo hp 4 -- A passes; asked play to B",
}
