//! Zhijian (直谏).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[action(
        |game, run, offers| {
            for slot in [
                Category::Weapon,
                Category::Armour,
                Category::DefensiveHorse,
                Category::OffensiveHorse,
            ] {
                let with_room = game.living_where(|it| it.worn(slot).is_empty()).without(run.owner);
                run.invoke()
                    .cards(game.hand(run.owner).in_category(slot), 1)
                    .target(with_room)
                    .add_to(offers);
            }
        },
        STEPS,
    )],
    advice: Advice::new(0.5, Intent::Help, rate).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Do(|game, run| {
        for card in run.reply.cards() {
            game.place(run.owner, run.owner, run.other(), Played::lying(card, card.kind()));
        }
    }),
    draw::<1>(),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let worth = mind.book.worth_of(chosen.cards());
    mind.net(A_DRAW + mind.over(chosen.targets(), |it| mind.regard(it) * worth) - 0.5, 11.0, chosen)
}

const TEXTS: &str = r#"{
    "name.zhijian": ["Zhijian", "直谏"],
    "help.zhijian": ["In your Play phase, you may put an equipment card from your hand into another player's empty slot, and draw a card.", "出牌阶段，你可以把手中的装备牌放进另一名角色空着的装备栏，然后摸一张牌。"]
}"#;

#[cfg(test)]
scripts! {
    zhijian: "
        packs; A is zhang_zhao_zhang_hong holds chitu; B wears dayuan; pile peach --
        refused A invokes zhijian with chitu on B; A invokes zhijian with chitu on C; C wears chitu; A holds peach",
}
