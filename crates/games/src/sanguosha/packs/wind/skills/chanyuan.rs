//! Chanyuan (缠怨).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        Changes(Stat::MayChallenge, |_, _, _| 0),
        Changes(Stat::OtherSkillsWork, |game, query, _| (game.player(query.seat).hp != 1).into()),
    ],
    advice: Advice::passive(-0.6),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.chanyuan": ["Chanyuan", "缠怨"],
    "help.chanyuan": ["You cannot challenge Guhuo. While you have exactly 1 HP, your general's other skills do nothing.", "你不能质疑蛊惑。体力值恰好为 1 时，你的其他武将技能失效。"]
}"#;

#[cfg(test)]
scripts! {
    chanyuan: "
        packs; A is zhang_fei chanyuan hp 1 holds slash slash peach --
        A uses slash on B; B passes; refused A uses slash on B; A uses peach; A uses slash on B",
}
