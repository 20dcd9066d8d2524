//! Guicai (鬼才).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when_anybody(Timing::JudgementTurned, ALWAYS, STEPS)],
    advice: Advice::new(0.8, Intent::Unclear, rate).hinting(&[Hint::TryEveryCard]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer(WITH_A_HAND_CARD),
    Do(|game, run| {
        for card in run.reply.cards() {
            let replaced = game.replace_judgement(run.owner, card);
            game.clear_away(replaced);
        }
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.rejudging(chosen) - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.guicai": ["Guicai", "鬼才"],
    "help.guicai": ["Before anybody's judgement is fixed, you may replace its card with one from your hand.", "任何人的判定确定之前，你可以用一张手牌换掉判定牌。"],
    "ask.guicai": ["{judgement:judging} Use Guicai to replace it with a hand card?", "{judgement:judging}是否发动鬼才，用一张手牌替换？"]
}"#;

#[cfg(test)]
scripts! {
    guicai: "
        B awaits lightning; C is sima_yi holds slash:spade:7 dodge; turn B start; pile peach --
        all pass; C invokes guicai with slash; B hp 1; discards peach slash lightning",
}
