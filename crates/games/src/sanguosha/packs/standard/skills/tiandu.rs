//! Tiandu (天妒).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::JudgementFixed, ALWAYS, STEPS)],
    advice: Advice::free(0.5),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| {
        let card = game.judging().map(|judging| judging.card.id);
        game.take_openly(run.owner, None, Cards::from_iter(card));
    }),
];

const TEXTS: &str = r#"{
    "name.tiandu": ["Tiandu", "天妒"],
    "help.tiandu": ["When your own judgement is fixed, you may take its card.", "你的判定确定后，你可以把判定牌收入手牌。"],
    "ask.tiandu": ["{judgement:judging} Use Tiandu to take it?", "{judgement:judging}是否发动天妒获得此牌？"]
}"#;

#[cfg(test)]
scripts! {
    tiandu: "
        A holds slash; B is guo_jia wears eight_trigrams; pile peach --
        A uses slash on B; B invokes eight_trigrams; B invokes tiandu; B holds peach; B hp 3",
}
