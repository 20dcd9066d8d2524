//! Kurou (苦肉).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[action(
        |_, run, offers| run.invoke().add_to(offers),
        &[Do(|game, run| game.lose_hp(run.owner)), draw::<2>()],
    )],
    advice: Advice::new(0.4, Intent::Unclear, rate),
    texts: TEXTS,
};

fn rate(mind: &Mind, _: &Move) -> f32 {
    yes_if(mind.own().hp > 2 && mind.own().hand.len() < 3)
}

const TEXTS: &str = r#"{
    "name.kurou": ["Kurou", "苦肉"],
    "help.kurou": ["As often as you like in your Play phase, you may lose 1 HP and then, if you live, draw two cards.", "出牌阶段不限次数，你可以自损 1 点体力；若仍存活，摸两张牌。"]
}"#;

#[cfg(test)]
scripts! {
    kurou: "A is huang_gai -- A invokes kurou; A invokes kurou; A hp 2; A holds ? ? ? ?",
}
