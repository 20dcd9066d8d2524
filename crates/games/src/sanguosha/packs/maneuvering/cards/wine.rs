//! Wine (酒).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::User(|game, _| game.turn.marks(Kind::Wine.into()) == 0),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[Trait::RescuesItsUser],
    effects: &[],
    advice: Advice::new(1.3, Intent::Help, rate),
    kept: 60,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    if game.player(hit.user).hp <= 0 {
        return game.heal(hit.user, 1);
    }
    game.turn.mark(Kind::Wine.into());
    game.turn.slash_bonus += 1;
}

/// It ranks just above the Slash that it is for, so that nothing comes between them.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let Some(drunk) = mind.best_slash(chosen.cards(), 1).filter(|&it| it > 0.0) else {
        return -1.0;
    };
    let sober = mind.best_slash(Cards::EMPTY, 0).unwrap_or(0.0).max(0.0);
    let gain = (drunk - sober) / BOLDNESS - mind.cost(chosen);
    if gain > 0.0 { sober + 0.1 * gain } else { gain }
}

const TEXTS: &str = r#"{
    "name.wine": ["Wine", "酒"],
    "help.wine": ["Once in your Play phase: the next Slash that you use this turn deals 1 more damage. Or, when you yourself are dying, it heals you 1.", "每个出牌阶段一次：你本回合使用的下一张杀伤害加 1。自己濒死时也可以用它回复 1 点体力。"],
    "unusable.wine": ["You have already drunk Wine this turn.", "你本回合已经喝过酒了。"]
}"#;

#[cfg(test)]
scripts! {
    wine: "
        packs; A holds wine wine slash --
        A uses wine; view /slash_bonus 1; refused A uses wine; A uses slash on B; prompt /damage 2; B passes; B hp 2",
    wine_does_not_outlast_the_turn: "
        packs; A holds wine; B holds slash --
        A uses wine; A passes; B uses slash on A; A passes; A hp 3",
}
