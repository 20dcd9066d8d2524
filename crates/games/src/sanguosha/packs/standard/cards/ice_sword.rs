//! Ice Sword (寒冰剑).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    range::<2>(),
    when(
        Timing::DealingDamage,
        |game, run| run.concerns(Kind::Slash) && game.has_cards(run.other()),
        STEPS,
    ),
];

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| {
        game.current::<Damage>().is_prevented = true;
        game.then(Pick::from_the_other(run, Fate::Discard));
        game.then(Pick::from_the_other(run, Fate::Discard));
    }),
];

const ADVICE: Advice = Advice::new(1.2, Intent::Unclear, rate);

fn rate(mind: &Mind, _: &Move) -> f32 {
    let Question::Skill { other: Some(victim), amount, .. } = mind.question else { return 0.0 };
    yes_if(amount == 1 && mind.game.player(victim).hp > 3 && !mind.trusts(victim))
}

const TEXTS: &str = r#"{
    "name.ice_sword": ["Ice Sword", "寒冰剑"],
    "help.ice_sword": ["Weapon, range 2. When your Slash would deal damage, you may instead discard two of the target's cards, one after the other.", "武器，范围 2。你的杀将要造成伤害时，可以改为先后弃掉目标的两张牌。"],
    "ask.ice_sword": ["Use the Ice Sword to discard two of {other:seat}'s cards instead of dealing damage?", "是否发动寒冰剑，不造成伤害，改为弃掉{other:seat}的两张牌？"]
}"#;

#[cfg(test)]
scripts! {
    ice_sword: "
        A holds slash wears ice_sword; B holds peach wears chitu awaits lightning --
        A uses slash on B; B passes; A invokes ice_sword; refused A picks lightning; A picks chitu; A picks hand
        B hp 4; B holds nothing; asked play to A",
}
