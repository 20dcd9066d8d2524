//! Xinsheng (新生).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[for_each(
        Timing::DamageTaken,
        |game, _| !game.unused_generals().is_empty(),
        &[CONFIRM, Do(|game, run| game.draw_forms(run.owner, 1))],
    )],
    advice: Advice::free(0.5).hinting(&[Hint::Solace(0.1)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.xinsheng": ["Xinsheng", "新生"],
    "help.xinsheng": ["For each point of damage that you take, you may draw another form.", "每受到 1 点伤害，你可以再获得一张化身。"],
    "ask.xinsheng": ["Use Xinsheng to draw another form?", "是否发动新生，获得一张新的化身？"]
}"#;

#[cfg(test)]
scripts! {
    xinsheng: "
        packs; A holds slash; B is zuo_ci forms zhang_fei --
        A uses slash on B; B passes; B invokes xinsheng; view /seats/1/forms/count 2",
}
