//! Luanwu (乱武).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Limited],
    effects: &[action(
        |_, run, offers| run.invoke().add_to(offers),
        &[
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
        ],
    )],
    advice: Advice::new(0.6, Intent::Unclear, |mind, _| {
        // It is kept until it is likely to do a lot.
        mind.over(mind.game.others(mind.me), |it| mind.demand(it, Kind::Slash)) - 2.2
    }),
    texts: TEXTS,
};

fn nearest(game: &Game, seat: Seat) -> Seats {
    let distance = |other| game.distance(seat, other, Cards::EMPTY);
    let least = game.others(seat).iter().map(distance).min();
    game.others(seat).filter(|other| Some(distance(other)) == least)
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
