//! Silver Lion (白银狮子).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    when(
        Timing::DamageMeetsArmour,
        |_, run| run.occasion.amount > 1,
        &[Announce, Do(|game, _| game.current::<Damage>().amount = 1)],
    ),
    when(
        Timing::Unequipped,
        |game, run| game.player(run.owner).is_wounded(),
        &[Announce, Do(|game, run| game.heal(run.owner, 1))],
    ),
];

const ADVICE: Advice = Advice::passive(1.6).hinting(&[
    Hint::Armours(|amount, _| amount.min(1)),
    Hint::Parting(|game, owner| {
        let player = game.player(owner);
        if player.is_wounded() { hp_worth(player.hp + 1) } else { 0.0 }
    }),
]);

const TEXTS: &str = r#"{
    "name.silver_lion": ["Silver Lion", "白银狮子"],
    "help.silver_lion": ["Armour. You never take more than 1 damage at a time. When it leaves your equipment, you heal 1.", "防具。你每次最多受到 1 点伤害。它离开你的装备区后，你回复 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    silver_lion: "
        packs; A holds wine slash dismantle; B wears silver_lion --
        A uses wine; A uses slash on B; B passes; B hp 3
        A uses dismantle on B; all pass; A picks silver_lion; B hp 4",
    silver_lion_against_qinggang: "
        packs; A holds wine slash wears qinggang_sword; B wears silver_lion --
        A uses wine; A uses slash on B; B passes; B hp 2",
}
