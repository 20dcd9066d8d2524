//! Xiaoji (枭姬).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[for_each(Timing::EquipmentLost, ALWAYS, &[CONFIRM, draw::<2>()])],
    advice: Advice::free(1.0).hinting(&[Hint::Parting(|_, _| 2.0 * A_DRAW)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.xiaoji": ["Xiaoji", "枭姬"],
    "help.xiaoji": ["For each card that leaves your equipment, you may draw two.", "每有一张牌离开你的装备区，你可以摸两张。"],
    "ask.xiaoji": ["You lost a piece of equipment. Use Xiaoji to draw two cards?", "你失去了一件装备。是否发动枭姬摸两张牌？"]
}"#;

#[cfg(test)]
scripts! {
    xiaoji: "
        A is sun_shangxiang holds slash wears stone_axe chitu dilu; B holds dodge --
        A uses slash on B; B plays dodge; A invokes stone_axe with chitu dilu; A invokes xiaoji; A invokes xiaoji; A holds ? ? ? ?; B hp 3",
}
