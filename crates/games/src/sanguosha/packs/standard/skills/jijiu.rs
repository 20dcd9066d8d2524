//! Jijiu (急救).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Peach, |game, owner| {
        if game.turn.seat == owner { Cards::EMPTY } else { game.cards(owner).in_suits(RED) }
    })],
    advice: Advice::passive(1.1),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.jijiu": ["Jijiu", "急救"],
    "help.jijiu": ["Outside your own turn, any red card of yours, in hand or equipped, can serve as a Peach.", "在别人的回合里，你的红色牌（手牌或装备）可以充当桃。"]
}"#;

#[cfg(test)]
scripts! {
    jijiu: "
        A holds slash; B hp 1; C is hua_tuo holds duel:club:1 dodge --
        A uses slash on B; B passes; A passes; B passes; refused C uses duel as peach by jijiu on B; C uses dodge as peach by jijiu on B; B hp 1",
}
