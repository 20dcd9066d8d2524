//! Hongyan (红颜).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Changes(Stat::SpadesAreHearts, |_, _, _| 1)],
    advice: Advice::passive(0.4),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.hongyan": ["Hongyan", "红颜"],
    "help.hongyan": ["Your spades count as hearts: in your hand, equipped, when you use them, and in your own judgements.", "你的黑桃牌都算作红桃：手牌、装备、你使用的牌和你的判定牌都是如此。"]
}"#;

#[cfg(test)]
scripts! {
    hongyan: "
        packs; B is xiao_qiao awaits lightning; turn B start; pile slash:spade:9 --
        all pass; B hp 3; C awaits lightning",
}
