//! Duanliang (断粮).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        converts(Kind::SupplyShortage, |game, owner| {
            game.cards(owner).in_suits(BLACK).filter(|card| !card.kind().is_any_trick())
        }),
        Changes(Stat::TrickRange, |_, query, range| {
            if query.is_for(&[Kind::SupplyShortage]) { range.max(2) } else { range }
        }),
    ],
    advice: Advice::passive(0.9).hinting(&[Hint::HeadToHead(1.5)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.duanliang": ["Duanliang", "断粮"],
    "help.duanliang": ["A black basic or equipment card of yours can serve as a Supply Shortage, and yours reach distance 2.", "你的黑色基本牌或装备牌可以充当兵粮寸断；你的兵粮寸断可以用于距离 2 以内的角色。"]
}"#;

#[cfg(test)]
scripts! {
    duanliang: "
        packs; seats 6; A is xu_huang holds slash:spade:7 duel:spade:1 --
        refused A uses duel as supply_shortage by duanliang on C
        refused A uses slash as supply_shortage by duanliang on D; A uses slash as supply_shortage by duanliang on C
        C awaits supply_shortage",
}
