//! Weimu (帷幕).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Changes(Stat::TargetableByBlackTricks, |_, _, _| 0)],
    advice: Advice::passive(0.9),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.weimu": ["Weimu", "帷幕"],
    "help.weimu": ["You cannot be the target of a black trick.", "你不能成为黑色锦囊的目标。"]
}"#;

#[cfg(test)]
scripts! {
    weimu: "
        packs; A holds dismantle:spade:3 dismantle:heart:12; B is jia_xu holds peach --
        refused A uses dismantle:spade:3 on B; A uses dismantle:heart:12 on B",
}
