//! Biyue (闭月).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::EndPhase, ALWAYS, &[CONFIRM, draw::<1>()])],
    advice: Advice::free(1.7).hinting(&[Hint::HeadToHead(2.2)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.biyue": ["Biyue", "闭月"],
    "help.biyue": ["You may draw a card as your turn ends.", "回合结束时你可以摸一张牌。"],
    "ask.biyue": ["Use Biyue to draw a card?", "是否发动闭月摸一张牌？"]
}"#;

#[cfg(test)]
scripts! {
    biyue: "A is diao_chan -- A passes; A invokes biyue; A holds ?; asked play to B",
}
