//! Ruoyu (若愚).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly, Trait::Awakening],
    effects: &[when(Timing::StartPhase, |game, run| !game.has_a_weaker(run.owner), STEPS)],
    advice: Advice::passive(0.8),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Announce,
    Do(|game, run| game.change_max_hp(run.owner, 1)),
    Do(|game, run| game.heal(run.owner, 1)),
    GAIN_WHAT_IT_GRANTS,
];

const TEXTS: &str = r#"{
    "name.ruoyu": ["Ruoyu", "若愚"],
    "help.ruoyu": ["Lord only. Once a game, when your turn starts and nobody has less HP than you: gain 1 maximum HP, heal 1, and gain Jijiang.", "仅限主公，觉醒技。回合开始时若没有人的体力比你少，你加 1 点体力上限，回复 1 点体力，获得激将。"]
}"#;

#[cfg(test)]
scripts! {
    ruoyu: "
        packs; A is liu_shan hp 2; turn A start --
        A max 4; A hp 3; A knows xiangle fangquan ruoyu jijiang",
}
