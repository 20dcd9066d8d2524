//! Vine Armour (藤甲).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    when(
        Timing::SlashArrives,
        |_, run| run.occasion.card.is_some_and(|card| card.kind == Kind::Slash),
        &[Announce, STOP_THE_SLASH],
    ),
    Changes(Stat::Affected, |_, query, is_affected| {
        if query.is_for(&[Kind::BarbarianInvasion, Kind::ArrowBarrage]) { 0 } else { is_affected }
    }),
    when(
        Timing::DamageMeetsArmour,
        |game, _| game.frames::<Damage>().next_back().is_some_and(|it| it.nature == Nature::Fire),
        &[Announce, Do(|game, _| game.current::<Damage>().amount += 1)],
    ),
];

const ADVICE: Advice = Advice::passive(2.0).hinting(&[
    Hint::Shield(|_, _, slash| if slash.kind == Kind::Slash { 0.0 } else { 1.0 }),
    Hint::Armours(|amount, nature| amount + i8::from(nature == Nature::Fire)),
    Hint::InUse(|mind| {
        let kindles = |card: Card| mind.book.is_elemental(card.kind());
        let arsonists = mind.game.living_where(|it| it.equipment.iter().any(kindles));
        if (arsonists & mind.enemies()).is_empty() { 2.0 } else { -0.5 }
    }),
]);

const TEXTS: &str = r#"{
    "name.vine_armour": ["Vine Armour", "藤甲"],
    "help.vine_armour": ["Armour. Plain Slashes, Barbarian Invasion and Arrow Barrage do nothing to you, but fire deals you 1 more damage.", "防具。普通的杀、南蛮入侵和万箭齐发对你无效；但你受到的火焰伤害加 1。"]
}"#;

#[cfg(test)]
scripts! {
    vine_armour: "
        packs; A holds slash arrow_barrage; B wears vine_armour --
        A uses slash on B; A uses arrow_barrage; asked negate on C to A B C D; B hp 4",
    vine_armour_is_allowed_for_in_the_question: "
        packs; A is zhang_fei holds fire_slash fire_slash; B wears vine_armour --
        A uses fire_slash on B; prompt /damage_may_change true; B passes; B hp 2
        A uses fire_slash on D; prompt /damage_may_change false",
}
