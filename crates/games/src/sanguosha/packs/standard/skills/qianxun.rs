//! Qianxun (谦逊).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Changes(Stat::Targetable, |_, query, is_open| {
        if query.is_for(&[Kind::Snatch, Kind::Indulgence]) { 0 } else { is_open }
    })],
    advice: Advice::passive(0.5),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.qianxun": ["Qianxun", "谦逊"],
    "help.qianxun": ["Nobody can choose you as the target of a Snatch or an Indulgence.", "别人不能选你作顺手牵羊或乐不思蜀的目标。"]
}"#;

#[cfg(test)]
scripts! {
    qianxun: "A holds snatch indulgence dismantle; B is lu_xun holds peach -- refused A uses snatch on B; refused A uses indulgence on B; A uses dismantle on B",
}
