//! Halberd (方天画戟).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    range::<4>(),
    Changes(Stat::SlashTargets, |game, query, most| {
        let is_the_last_card = query.spent.len() == 1 && query.spent == game.hand(query.seat);
        if is_the_last_card { most + 2 } else { most }
    }),
];

const ADVICE: Advice = Advice::passive(1.2);

const TEXTS: &str = r#"{
    "name.halberd": ["Halberd", "方天画戟"],
    "help.halberd": ["Weapon, range 4. A Slash that is the only card in your hand may have up to three targets.", "武器，范围 4。若杀是你仅有的一张手牌，它最多可以指定三个目标。"]
}"#;

#[cfg(test)]
scripts! {
    halberd: "
        A holds slash dayuan wears halberd --
        refused A uses slash on B C; A uses dayuan; A uses slash on D B C; B passes; C passes; D passes; B hp 3; C hp 3; D hp 3",
}
