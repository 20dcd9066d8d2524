//! Qinggang Sword (青釭剑).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    range::<2>(),
    when(
        Timing::SlashAimed,
        ALWAYS,
        &[Announce, Do(|game, _| game.current::<Slash>().entry().ignores_armour = true)],
    ),
];

const ADVICE: Advice = Advice::passive(1.6).hinting(&[
    Hint::Sharpens(|_, _, strike| strike.ignores_armour = true),
    Hint::InUse(|mind| {
        let armoured = mind.game.living_where(|it| !it.worn(Category::Armour).is_empty());
        if (armoured & mind.enemies()).is_empty() { 1.6 } else { 3.0 }
    }),
]);

const TEXTS: &str = r#"{
    "name.qinggang_sword": ["Qinggang Sword", "青釭剑"],
    "help.qinggang_sword": ["Weapon, range 2. Armour does nothing against your Slashes.", "武器，范围 2。防具对你的杀不起作用。"]
}"#;

#[cfg(test)]
scripts! {
    qinggang_sword: "A holds slash:spade:7 wears qinggang_sword; C wears renwang_shield -- A uses slash on C; C passes; C hp 3",
}
