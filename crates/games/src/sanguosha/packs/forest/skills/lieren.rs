//! Lieren (烈刃).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::DamageDealt, may_contest, STEPS)],
    advice: Advice::new(0.6, Intent::Harm, rate).hinting(&[Hint::HeadToHead(0.1)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    CONTEST,
    OnlyIf(|game, _| game.returned.won == Some(true)),
    Do(|game, run| game.then(Pick::from_the_other(run, Fate::Take))),
];

fn may_contest(game: &Game, run: &Run) -> bool {
    let is_a_direct_slash = run.concerns(Kind::Slash) && run.occasion.path == Path::Direct;
    is_a_direct_slash && game.has_hand(run.owner) && game.with_a_hand().contains(run.other())
}

fn rate(mind: &Mind, _: &Move) -> f32 {
    let [_, victim, _] = mind.parties();
    let prize = if mind.game.cards(victim).len() > 1 {
        2.4 * mind.contest_odds(mind.own().hand, victim)
    } else {
        0.0
    };
    -mind.regard(victim) * (1.0 + prize) - 1.1
}

const TEXTS: &str = r#"{
    "name.lieren": ["Lieren", "烈刃"],
    "help.lieren": ["After your Slash damages its target, you may hold a contest with them. If you win, you take one of their cards.", "你的杀对目标造成伤害后，你可以与其拼点；你赢则获得其一张牌。"],
    "ask.lieren": ["Use Lieren to hold a contest with {other:seat}? If you win, you take one of their cards.", "是否发动烈刃，与{other:seat}拼点？你赢则获得其一张牌。"]
}"#;

#[cfg(test)]
scripts! {
    lieren: "
        packs; A is zhu_rong holds slash:spade:7 slash:diamond:13; B holds peach peach --
        A uses slash:spade:7 on B; B passes; A invokes lieren; B shows peach; A shows slash; A picks hand
        A holds peach",
}
