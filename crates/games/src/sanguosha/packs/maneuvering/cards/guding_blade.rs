//! Guding Blade (古锭刀).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    range::<2>(),
    when(
        Timing::DealingDamage,
        |game, run| run.concerns(Kind::Slash) && !game.has_hand(run.other()),
        &[Announce, Do(|game, _| game.current::<Damage>().amount += 1)],
    ),
];

const ADVICE: Advice = Advice::passive(1.4).hinting(&[Hint::Sharpens(|mind, target, strike| {
    strike.damage += i8::from(!mind.game.has_hand(target));
})]);

const TEXTS: &str = r#"{
    "name.guding_blade": ["Guding Blade", "古锭刀"],
    "help.guding_blade": ["Weapon, range 2. Your Slash deals 1 more damage to a target with no hand cards.", "武器，范围 2。你的杀对没有手牌的目标伤害加 1。"]
}"#;

#[cfg(test)]
scripts! {
    guding_blade: "
        packs; A is zhang_fei holds slash slash wears guding_blade; B holds peach --
        A uses slash on B; B passes; B hp 3; A uses slash on C; C passes; C hp 2",
}
