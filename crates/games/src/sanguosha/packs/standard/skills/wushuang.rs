//! Wushuang (无双).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        when(Timing::SlashAimed, ALWAYS, NEEDS_TWO_DODGES),
        Changes(Stat::SlashesToDuel, |_, _, _| 2),
    ],
    advice: Advice::passive(0.9)
        .hinting(&[Hint::Sharpens(|_, _, strike| strike.dodges = strike.dodges.map(|_| 2))]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.wushuang": ["Wushuang", "无双"],
    "help.wushuang": ["It takes two Dodges to stop your Slash, and your opponent in a Duel needs two Slashes each round.", "抵消你的杀要两张闪；与你决斗的对手每轮要出两张杀。"]
}"#;

#[cfg(test)]
scripts! {
    wushuang: "
        A holds duel slash slash slash; B is lu_bu holds slash slash --
        A uses duel on B; all pass; B plays slash; A plays slash; A plays slash; B plays slash; A plays slash; A passes; A hp 3; A holds nothing",
}
