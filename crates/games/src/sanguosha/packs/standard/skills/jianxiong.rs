//! Jianxiong (奸雄).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::DamageTaken,
        |game, run| !cards_that_hurt(game, run).is_empty(),
        &[CONFIRM, Do(|game, run| game.take_openly(run.owner, None, cards_that_hurt(game, run)))],
    )],
    advice: Advice::free(1.2).hinting(&[Hint::HeadToHead(1.6), Hint::Solace(0.4)]),
    texts: TEXTS,
};

fn cards_that_hurt(game: &Game, run: &Run) -> Cards {
    run.occasion.card.map_or(Cards::EMPTY, |card| card.cards.0 & game.table)
}

const TEXTS: &str = r#"{
    "name.jianxiong": ["Jianxiong", "奸雄"],
    "help.jianxiong": ["After a card damages you, you may take it, if it is still on the table.", "受到一张牌造成的伤害后，若它仍在桌面上，你可以把它收入手牌。"],
    "ask.jianxiong": ["Use Jianxiong to take {card:played}?", "是否发动奸雄，获得{card:played}？"]
}"#;

#[cfg(test)]
scripts! {
    jianxiong: "
        A holds dodge peach wears serpent_spear; B is cao_cao --
        A uses dodge peach as slash by serpent_spear on B; B passes; B invokes jianxiong; B holds dodge peach",
}
