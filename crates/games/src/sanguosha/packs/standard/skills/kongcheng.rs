//! Kongcheng (空城).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Changes(Stat::Targetable, |game, query, is_open| {
        let is_empty = (game.hand(query.seat) - query.spent).is_empty();
        if is_empty && query.is_for(&[Kind::Slash, Kind::Duel]) { 0 } else { is_open }
    })],
    advice: Advice::passive(0.5),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.kongcheng": ["Kongcheng", "空城"],
    "help.kongcheng": ["While your hand is empty, nobody can choose you as the target of a Slash or a Duel.", "你没有手牌时，别人不能选你作杀或决斗的目标。"]
}"#;

#[cfg(test)]
scripts! {
    kongcheng: "
        A holds slash duel indulgence; B is zhuge_liang --
        refused A uses slash on B; refused A uses duel on B; A uses indulgence on B",
}
