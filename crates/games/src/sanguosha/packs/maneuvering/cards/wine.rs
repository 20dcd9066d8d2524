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

/// It is drunk just before a Slash that is worth using, but kept by one who may soon need saving.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let (game, me) = (mind.game, mind.me);
    let mut has_a_slash = false;
    game.for_each_means(me, Kind::Slash.family(), |means| {
        has_a_slash |= (means.from - chosen.cards()).len() >= means.count && !means.is_a_claim;
    });
    let may_strike = game.holds(Stat::MayUseSlash.of(me)) && game.has_slash_left(me, Cards::EMPTY);
    if !has_a_slash || !may_strike {
        return -1.0;
    }
    let blow = mind.best(game.slash_targets(me, Cards::EMPTY), |it| mind.slash(it, &PASS));
    mind.net(0.5 * blow - if mind.own().hp <= 1 { 1.5 } else { 0.0 }, 6.5, chosen)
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
