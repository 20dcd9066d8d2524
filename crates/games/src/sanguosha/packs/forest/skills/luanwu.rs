//! Luanwu (乱武).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Limited],
    effects: &[action(|_, run, offers| run.invoke().add_to(offers), STEPS)],
    advice: Advice::new(0.7, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Commit,
    Do(|game, run| run.waiting = game.others(run.owner)),
    Label("next"),
    Do(|game, run| {
        let Some(seat) = game.in_action_order(run.waiting).next() else { return };
        run.waiting.remove(seat);
        game.then(slash_on_demand(run, seat, nearest(game, seat)).or_else(Stake::Hp));
        game.later(move |game| {
            if game.returned.given.is_none() {
                game.lose_hp(seat);
            }
        });
    }),
    BackIf("next", |game, run| !(run.waiting & game.living).is_empty()),
];

fn nearest(game: &Game, seat: Seat) -> Seats {
    let distance = |other| game.distance(seat, other, Cards::EMPTY);
    let least = game.others(seat).iter().map(distance).min();
    game.others(seat).filter(|other| Some(distance(other)) == least)
}

/// It is kept until it is likely to do a lot, or until he may not live to use it.
fn rate(mind: &Mind, _: &Move) -> f32 {
    let game = mind.game;
    let turmoil = mind.over(game.others(mind.me), |seat| {
        let in_reach = nearest(game, seat) & game.slash_targets(seat, Cards::EMPTY);
        let foes = in_reach.filter(|it| mind.regard(it) * mind.regard(seat) < 0.0);
        let strikes = if foes.is_empty() { 0.0 } else { mind.chance_of_more(seat, Kind::Slash, 0) };
        let blow = mind.over(foes, |it| mind.demand(it, Kind::Dodge)) / foes.len().max(1) as f32;
        let bleeding = -mind.regard(seat) * mind.blood(seat, 1);
        strikes * (blow - 0.7 * mind.regard(seat)) + (1.0 - strikes) * bleeding
    });
    turmoil - 0.7 * f32::from(mind.own().hp)
}

const TEXTS: &str = r#"{
    "name.luanwu": ["Luanwu", "乱武"],
    "help.luanwu": ["Once a game, in your Play phase: each other player in turn must Slash a player nearest to them, or lose 1 HP.", "限定技。出牌阶段，令其他角色依次对离自己最近的一名角色出杀，否则失去 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    luanwu: "
        packs; A is jia_xu; B holds slash --
        A invokes luanwu; refused B uses slash on D; B uses slash on C; C passes
        asked slash to C; C passes; D passes; B hp 4; C hp 2; D hp 3; refused A invokes luanwu",
}
