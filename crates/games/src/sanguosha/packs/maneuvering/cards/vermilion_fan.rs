//! Vermilion Fan (朱雀羽扇).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[
    range::<4>(),
    when(
        Timing::SlashUsed,
        |_, run| run.occasion.card.is_some_and(|card| card.kind == Kind::Slash),
        STEPS,
    ),
];

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, _| {
        let slash = game.current::<Slash>();
        (slash.card.kind, slash.nature) = (Kind::FireSlash, Nature::Fire);
    }),
];

const ADVICE: Advice = Advice::new(1.45, Intent::Unclear, rate).hinting(&[
    Hint::Elemental,
    Hint::Sharpens(|mind, target, strike| {
        if strike.kind == Kind::Slash && gain_from_fire(mind, target) >= 0.0 {
            strike.kind = Kind::FireSlash;
        }
    }),
]);

fn gain_from_fire(mind: &Mind, target: Seat) -> f32 {
    mind.damage(target, 1, Nature::Fire) - mind.damage_to(target)
}

fn rate(mind: &Mind, _: &Move) -> f32 {
    let targets = mind.game.frames::<Slash>().next_back().map_or(Seats::EMPTY, Slash::targets);
    0.1 + mind.over(targets, |it| gain_from_fire(mind, it))
}

const TEXTS: &str = r#"{
    "name.vermilion_fan": ["Vermilion Fan", "朱雀羽扇"],
    "help.vermilion_fan": ["Weapon, range 4. When you use a plain Slash, you may make it a Fire Slash.", "武器，范围 4。你使用普通的杀时，可以把它改为火杀。"],
    "ask.vermilion_fan": ["Use the Vermilion Fan to make your Slash a Fire Slash?", "是否发动朱雀羽扇，把这张杀改为火杀？"]
}"#;

#[cfg(test)]
scripts! {
    vermilion_fan: "
        packs; A holds slash wears vermilion_fan; B is chained; C is chained --
        A uses slash on C; A invokes vermilion_fan; C passes; B hp 3; C hp 3",
}
