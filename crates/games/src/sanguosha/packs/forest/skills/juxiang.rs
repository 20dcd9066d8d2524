//! Juxiang (巨象).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        IMMUNE_TO_INVASION,
        when_anybody(
            Timing::TrickFinished,
            |game, run| run.subject() != run.owner && !invasion(game, run).is_empty(),
            &[Announce, Do(|game, run| game.take_openly(run.owner, None, invasion(game, run)))],
        ),
    ],
    advice: Advice::passive(0.6).hinting(&[Hint::HeadToHead(0.1)]),
    texts: TEXTS,
};

/// What is left of one on the table.
fn invasion(game: &Game, run: &Run) -> Cards {
    let card = run.occasion.card.filter(|card| card.kind == Kind::BarbarianInvasion);
    card.map_or(Cards::EMPTY, |card| card.cards.0 & game.table)
}

const TEXTS: &str = r#"{
    "name.juxiang": ["Juxiang", "巨象"],
    "help.juxiang": ["Barbarian Invasion does nothing to you. When another player's has finished, you take the card.", "南蛮入侵对你无效。其他角色的南蛮入侵结算完毕后，你获得这张牌。"]
}"#;

#[cfg(test)]
scripts! {
    juxiang: "
        packs; A holds barbarian_invasion; B is zhu_rong --
        A uses barbarian_invasion; all pass; C passes; all pass; D passes; B hp 4; B holds barbarian_invasion",
}
