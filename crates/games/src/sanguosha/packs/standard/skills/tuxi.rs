//! Tuxi (突袭).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::DrawPhase, ALWAYS, STEPS)],
    advice: Advice::new(1.9, Intent::Harm, rate).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer(|game, run, offers| {
        run.invoke().targets(game.with_a_hand().without(run.owner), 2).add_to(offers)
    }),
    INSTEAD_OF_DRAWING,
    Do(|game, run| {
        game.at_once(|game| {
            for target in game.in_action_order(run.targets) {
                game.take_blind(run.owner, target);
            }
        })
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let taken = mind.over(chosen.targets(), |it| 1.0 - mind.regard(it));
    A_DRAW * (taken - f32::from(mind.game.turn.cards_to_draw))
}

const TEXTS: &str = r#"{
    "name.tuxi": ["Tuxi", "突袭"],
    "help.tuxi": ["Instead of drawing in your Draw phase, you may take one unseen hand card from each of one or two other players.", "摸牌阶段，你可以不摸牌，改为从一至两名其他角色手中各盲抽一张。"],
    "ask.tuxi": ["Use Tuxi on one or two players instead of drawing?", "是否放弃摸牌，对一至两名角色发动突袭？"]
}"#;

#[cfg(test)]
scripts! {
    tuxi: "
        A is zhang_liao; B holds peach; C holds dodge; turn A draw --
        refused A invokes tuxi on B D; A invokes tuxi on B C; A holds peach dodge; asked play to A",
}
