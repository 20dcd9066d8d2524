//! Tieqi (铁骑).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::SlashAimed, ALWAYS, STEPS)],
    advice: Advice::new(0.5, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.0)).hinting(&[
        Hint::HeadToHead(0.9),
        Hint::Verdict(|card| if RED.contains(card.suit) { 1.0 } else { 0.0 }),
    ]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    CommitIfExtended,
    JUDGE,
    OnlyIf(|game, _| RED.contains(game.returned.judged.suit)),
    CANNOT_BE_DODGED,
];

const TEXTS: &str = r#"{
    "name.tieqi": ["Tieqi", "铁骑"],
    "help.tieqi": ["For each target of your Slash you may judge. On red, that target cannot dodge.", "你的杀每指定一个目标，你都可以判定；红色则该目标无法闪避。"],
    "ask.tieqi": ["Use Tieqi against {other:seat}?", "是否对{other:seat}发动铁骑？"]
}"#;

#[cfg(test)]
scripts! {
    tieqi: "A is ma_chao holds slash; B holds dodge; pile slash:club:2 -- A uses slash on B; A invokes tieqi; B plays dodge; B hp 4",
    tieqi_outlives_him_with_packs: "
        packs; B is ma_chao holds slash; C holds dodge; D is sima_yi holds duel; turn B play; pile peach --
        B uses slash on C; B invokes tieqi; B resigns; D passes; C hp 3",
}
