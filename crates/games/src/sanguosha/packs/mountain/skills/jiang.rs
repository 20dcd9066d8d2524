//! Jiang (激昂).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        when(Timing::TrickUsed, is_a_duel, DRAW),
        when(Timing::TrickAimed, is_a_duel, DRAW),
        when(Timing::SlashAimed, |game, run| run.occasion.amount == 1 && is_red(game, run), DRAW),
        when(Timing::SlashFaced, is_red, DRAW),
    ],
    advice: Advice::free(1.0),
    texts: TEXTS,
};

const DRAW: &[Step] = &[CONFIRM, draw::<1>()];

fn is_a_duel(_: &Game, run: &Run) -> bool {
    run.concerns(Kind::Duel)
}

fn is_red(_: &Game, run: &Run) -> bool {
    run.occasion.card.is_some_and(|slash| slash.colour == Some(Colour::Red))
}

const TEXTS: &str = r#"{
    "name.jiang": ["Jiang", "激昂"],
    "help.jiang": ["When you use a Duel or a red Slash, or are the target of one, you may draw a card.", "你使用决斗或红色的杀，或成为它们的目标时，可以摸一张牌。"],
    "ask.jiang": ["Use Jiang to draw a card for {card:owned}?", "因{card:owned}，是否发动激昂摸一张牌？"]
}"#;

#[cfg(test)]
scripts! {
    jiang: "
        packs; A is sun_ce holds slash:heart:10 duel --
        A uses duel on B; A invokes jiang; all pass; B passes; A uses slash on B; A invokes jiang; A holds ? ?",
    jiang_as_a_target: "
        packs; A holds slash:heart:10 duel; B is sun_ce --
        A uses duel on B; B invokes jiang; all pass; B passes; A uses slash on B; B invokes jiang; B holds ? ?",
}
