//! Luanji (乱击).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        pair_of::<{ Suit::Spade as u8 }>(),
        pair_of::<{ Suit::Heart as u8 }>(),
        pair_of::<{ Suit::Club as u8 }>(),
        pair_of::<{ Suit::Diamond as u8 }>(),
    ],
    advice: Advice::passive(0.3),
    texts: TEXTS,
};

const fn pair_of<const SUIT: u8>() -> Effect {
    Converts(Conversion {
        into: Kind::ArrowBarrage,
        count: 2,
        from: |game, owner| game.hand_in_suit(owner, Suit::ALL[usize::from(SUIT)]),
    })
}

const TEXTS: &str = r#"{
    "name.luanji": ["Luanji", "乱击"],
    "help.luanji": ["Two hand cards of the same suit can serve as an Arrow Barrage.", "两张花色相同的手牌可以充当万箭齐发。"]
}"#;

#[cfg(test)]
scripts! {
    luanji: "
        packs; A is yuan_shao holds peach peach slash:spade:7 --
        refused A uses peach slash as arrow_barrage by luanji; A uses peach peach as arrow_barrage by luanji; all pass
        asked dodge to B",
}
