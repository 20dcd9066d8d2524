//! Luoshen (洛神).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::StartPhase, ALWAYS, STEPS)],
    advice: Advice::free(1.6)
        .hinting(&[Hint::Verdict(|card| if BLACK.contains(card.suit) { 1.5 } else { 0.0 })]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Label("again"),
    CONFIRM,
    Do(|game, run| game.then(Judgement::new(run.owner, run.skill).keeping(Keep::InHand(BLACK)))),
    BackIf("again", |game, _| BLACK.contains(game.returned.judged.suit)),
];

const TEXTS: &str = r#"{
    "name.luoshen": ["Luoshen", "洛神"],
    "help.luoshen": ["As your turn starts, you may judge. You keep a black card and may go again; a red one ends it.", "回合开始时你可以判定：黑色牌归你，并可继续；出现红色则停止。"],
    "ask.luoshen": ["Use Luoshen to judge for a black card?", "是否发动洛神进行判定？"]
}"#;

#[cfg(test)]
scripts! {
    luoshen: "
        A is zhen_ji; turn A start; pile slash:club:2 duel:spade:1 peach dodge dodge --
        A invokes luoshen; A invokes luoshen; A invokes luoshen; asked play to A; A holds slash duel dodge dodge; discards peach",
}
