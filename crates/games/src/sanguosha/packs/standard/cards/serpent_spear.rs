//! Serpent Spear (丈八蛇矛).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    range::<3>(),
    Converts(Conversion { into: Kind::Slash, count: 2, from: |game, owner| game.hand(owner) }),
];

const ADVICE: Advice = Advice::passive(1.45);

const TEXTS: &str = r#"{
    "name.serpent_spear": ["Serpent Spear", "丈八蛇矛"],
    "help.serpent_spear": ["Weapon, range 3. Any two hand cards can serve as one Slash.", "武器，范围 3。任意两张手牌可以合起来充当一张杀。"]
}"#;

#[cfg(test)]
scripts! {
    serpent_spear: "
        A holds dodge duel peach peach duel wears serpent_spear; B wears renwang_shield; C holds slash --
        refused A uses dodge as slash by serpent_spear on B; A uses dodge duel as slash by serpent_spear on B; asked dodge to B; B passes
        A uses duel on C; all pass; C plays slash; A plays peach peach as slash by serpent_spear; C passes; C hp 3",
    serpent_spear_of_two_black_cards: "
        A holds duel:spade:1 duel:club:1 wears serpent_spear; B wears renwang_shield --
        A uses duel duel as slash by serpent_spear on B; asked play to A; B hp 4",
}
