//! Qiangxi (强袭).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            run.invoke().target(game.in_attack_range(run.owner, Cards::EMPTY)).add_to(offers);
            for weapon in
                game.by_consequence(run.owner, game.cards(run.owner).in_category(Category::Weapon))
            {
                run.invoke()
                    .cards(weapon, 1)
                    .target(game.in_attack_range(run.owner, weapon))
                    .add_to(offers);
            }
        },
        STEPS,
    )],
    advice: Advice::new(1.3, Intent::Harm, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    Commit,
    Do(|game, run| {
        let weapon = run.reply.cards();
        if weapon.is_empty() { game.lose_hp(run.owner) } else { game.discard(run.owner, weapon) }
    }),
    Do(|game, run| game.then(Damage::new(Some(run.owner), run.other(), None))),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let price = match mind.own().hp {
        _ if !chosen.cards().is_empty() => mind.cost(chosen),
        ..=1 => return -1.0,
        _ => 1.05 * mind.regard(mind.me) * mind.blood(mind.me, 1),
    };
    mind.over(chosen.targets(), |it| mind.damage_to(it)) - price
}

const TEXTS: &str = r#"{
    "name.qiangxi": ["Qiangxi", "强袭"],
    "help.qiangxi": ["Once in your Play phase, you may lose 1 HP or discard a weapon to deal 1 damage to a player in your attack range.", "每个出牌阶段一次，你可以失去 1 点体力或弃一张武器牌，对攻击范围内的一名角色造成 1 点伤害。"]
}"#;

#[cfg(test)]
scripts! {
    qiangxi: "
        packs; A is dian_wei holds halberd --
        refused A invokes qiangxi on C; A invokes qiangxi with halberd on B; A hp 4; B hp 3
        refused A invokes qiangxi on B",
}
