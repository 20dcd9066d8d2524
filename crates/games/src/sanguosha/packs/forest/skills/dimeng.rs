//! Dimeng (缔盟).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            let mut later = game.others(run.owner);
            for one in game.others(run.owner) {
                later.remove(one);
                for other in later.filter(|other| game.has_hand(one) || game.has_hand(other)) {
                    let difference = game.hand(one).len().abs_diff(game.hand(other).len());
                    let offer =
                        run.invoke().some("targets", Seats::of(one) | Seats::of(other), 2..=2);
                    (if difference == 0 {
                        offer
                    } else {
                        offer.cards(game.cards(run.owner), difference)
                    })
                    .add_to(offers);
                }
            }
        },
        STEPS,
    )],
    advice: Advice::new(0.9, Intent::Unclear, rate).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    Commit,
    PAY,
    Do(|game, run| {
        if let [one, other] = (run.targets & game.living).to_vec()[..] {
            game.swap_hands(one, other);
        }
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let [one, other] = chosen.targets().to_vec()[..] else { return -1.0 };
    let gained_by_one = mind.game.hand(other).len() as f32 - mind.game.hand(one).len() as f32;
    gained_by_one * (mind.regard(one) - mind.regard(other)) - 1.3 * mind.cost(chosen) - 0.1
}

const TEXTS: &str = r#"{
    "name.dimeng": ["Dimeng", "缔盟"],
    "help.dimeng": ["Once in your Play phase, you may have two other players swap hands. It costs you as many cards as their hands differ by.", "每个出牌阶段一次，你可以令另外两名角色交换手牌；你须弃掉与两人手牌数之差同样多的牌。"]
}"#;

#[cfg(test)]
scripts! {
    dimeng: "
        packs; A is lu_su holds slash; B holds peach peach; C holds dodge --
        refused A invokes dimeng with slash on B D; refused A invokes dimeng on B C
        A invokes dimeng with slash on C B; B holds dodge; C holds peach peach",
}
