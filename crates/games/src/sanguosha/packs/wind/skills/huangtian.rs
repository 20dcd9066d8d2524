//! Huangtian (黄天).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[Lends(Action {
        is_once: true,
        offers: |game, run, offers| {
            if game.countrymen(run.owner, Kingdom::Qun).contains(run.other()) {
                let tribute =
                    game.hand(run.other()) & (Kind::Dodge.cards() | Kind::Lightning.cards());
                run.invoke().cards(tribute, 1).target(Seats::of(run.owner)).add_to(offers);
            }
        },
        steps: STEPS,
    })],
    advice: Advice::new(0.5, Intent::Help, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    Do(|game, run| {
        game.give_before(Witnesses::Everybody, run.other(), run.owner, run.reply.cards())
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    0.1 * (mind.over(chosen.targets(), |it| mind.gift(it)) - mind.cost(chosen))
}

const TEXTS: &str = r#"{
    "name.huangtian": ["Huangtian", "黄天"],
    "help.huangtian": ["Lord only. Once in their Play phase, each other Qun player may give the Lord a Dodge or a Lightning.", "仅限主公。其他群势力角色在各自的出牌阶段可以交给主公一张闪或闪电，每阶段一次。"]
}"#;

#[cfg(test)]
scripts! {
    huangtian: "
        packs; A is zhang_jiao; B is lu_bu holds dodge lightning slash; turn B play --
        refused B invokes huangtian with slash on A; B invokes huangtian with dodge on A
        public sees A hold dodge; refused B invokes huangtian with lightning on A",
}
