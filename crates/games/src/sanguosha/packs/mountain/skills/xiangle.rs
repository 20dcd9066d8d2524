//! Xiangle (享乐).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::SlashFaced, ALWAYS, STEPS)],
    advice: Advice::new(1.1, Intent::Unclear, rate).hinting(&[
        Hint::HeadToHead(2.8),
        Hint::Shield(|mind, _, slash| {
            let spare = (mind.own().hand - slash.cards.0).in_category(Category::Basic);
            if spare.is_empty() { 0.0 } else { 0.6 }
        }),
    ]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Announce,
    ask_if(
        |game, run| game.has_hand(run.other()),
        Party::Other,
        "xiangle",
        |game, run, offers| {
            may_discard(game.hand(run.other()).in_category(Category::Basic), 1, offers)
        },
    ),
    OTHER_PAYS,
    OnlyIf(|_, run| run.was_passed()),
    STOP_THE_SLASH,
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.demand(mind.parties()[0], Kind::Dodge) - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.xiangle": ["Xiangle", "享乐"],
    "help.xiangle": ["A Slash does nothing to you unless its user discards a basic card.", "对你使用杀的角色须再弃一张基本牌，否则这张杀对你无效。"],
    "ask.xiangle": ["{owner:seat}'s Xiangle: discard a basic card from your hand, or pass and your Slash does nothing to them.", "{owner:seat}的享乐：请弃一张基本牌；放弃则你的杀对其无效。"]
}"#;

#[cfg(test)]
scripts! {
    xiangle: "
        packs; A holds slash peach duel; B is liu_shan --
        A uses slash on B; refused A discards duel; A discards peach; B passes; B hp 2",
}
