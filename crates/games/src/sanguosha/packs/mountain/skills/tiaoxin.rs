//! Tiaoxin (挑衅).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            let reaches_him = |it| game.in_attack_range(it, Cards::EMPTY).contains(run.owner);
            run.invoke().target(game.others(run.owner).filter(reaches_him)).add_to(offers);
        },
        STEPS,
    )],
    advice: Advice::new(1.2, Intent::Harm, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    Do(|game, run| {
        game.then(slash_on_demand(run, run.other(), Seats::of(run.owner)).or_else(Stake::Card))
    }),
    OnlyIf(|game, _| game.returned.given.is_none()),
    Do(|game, run| game.then(Pick::from_the_other(run, Fate::Discard))),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let taunt = |it| {
        let strikes = mind.chance_of_more(it, Kind::Slash, 0);
        let card = if mind.game.has_cards(it) { -1.3 * mind.regard(it) } else { 0.0 };
        card + strikes * mind.demand(mind.me, Kind::Dodge)
    };
    mind.net(mind.over(chosen.targets(), taunt), 8.0, chosen)
}

const TEXTS: &str = r#"{
    "name.tiaoxin": ["Tiaoxin", "挑衅"],
    "help.tiaoxin": ["Once in your Play phase, pick a player who has you in their attack range. Unless they Slash you, you discard one of their cards.", "每个出牌阶段一次，选一名能攻击到你的角色：其若不对你出杀，你就弃掉其一张牌。"]
}"#;

#[cfg(test)]
scripts! {
    tiaoxin: "
        packs; A is jiang_wei; B holds peach --
        refused A invokes tiaoxin on C; A invokes tiaoxin on B; prompt /if_passed \"card\"; B passes; A picks hand
        B holds nothing",
    tiaoxin_answered: "
        packs; A is jiang_wei; B holds slash peach --
        A invokes tiaoxin on B; refused B uses slash on C; B uses slash on A; A passes; A hp 3; B holds peach
        asked play to A",
}
