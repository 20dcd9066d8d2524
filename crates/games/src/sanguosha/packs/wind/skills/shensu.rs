//! Shensu (神速).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        when(Timing::BeforeJudgement, ALWAYS, FIRST_HALF),
        when(Timing::BeforePlay, |game, run| !quarry(game, run).is_empty(), SECOND_HALF),
    ],
    advice: Advice::new(0.4, Intent::Harm, rate),
    texts: TEXTS,
};

const FIRST_HALF: &[Step] = &[
    offer(|game, run, offers| run.invoke().target(quarry(game, run)).add_to(offers)),
    SKIP_THIS_PHASE,
    Do(|game, _| game.turn.skipped.insert(Phase::Draw)),
    STRIKE,
];

const SECOND_HALF: &[Step] = &[
    offer_if(
        |game, run| game.has_cards(run.owner),
        |game, run, offers| {
            let equipment = game.cards(run.owner).filter(|it| it.kind().category().is_equipment());
            run.invoke().cards(equipment, 1).target(quarry(game, run)).add_to(offers);
        },
    ),
    SKIP_THIS_PHASE,
    PAY,
    STRIKE,
];

const STRIKE: Step =
    Do(|game, run| game.use_card(Use::new(run.owner, Kind::Slash, Cards::EMPTY, run.targets)));

fn quarry(game: &Game, run: &Run) -> Seats {
    game.targetable(game.others(run.owner), Kind::Slash, Cards::EMPTY)
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let own = mind.own();
    let given_up = if chosen.cards().is_empty() {
        2.0 * A_DRAW + 0.8
            - own.judgement.iter().map(|it| 0.7 * mind.book.burden_of(it.1)).sum::<f32>()
    } else {
        // A Slash in the Play phase would have been as good, and cost no more.
        let holds_a_slash = mind.holding(mind.me, Kind::Slash).0 > 0;
        let in_range = chosen.targets() & mind.game.slash_targets(mind.me, Cards::EMPTY);
        let anyway = if holds_a_slash { mind.slash_all(in_range, chosen).max(0.0) } else { 0.0 };
        anyway + BOLDNESS * (mind.cost(chosen) + mind.worth_of_playing(chosen.cards()))
    };
    mind.slash_all(chosen.targets(), chosen) - given_up
}

const TEXTS: &str = r#"{
    "name.shensu": ["Shensu", "神速"],
    "help.shensu": ["You may skip your Judgement and Draw phases. You may also skip your Play phase and discard an equipment card. Each time, you use a Slash with no card on a player at any distance.", "你可以跳过判定阶段和摸牌阶段；也可以跳过出牌阶段并弃一张装备牌。每做一项，就视为对任意距离的一名角色使用一张杀。"],
    "ask.shensu": ["{phase:shensu}", "{phase:shensu}"],
    "shensu.judgement": ["Use Shensu: skip your Judgement and Draw phases, and Slash any player?", "是否发动神速，跳过判定和摸牌阶段，视为对一名角色出杀？"],
    "shensu.play": ["Use Shensu: skip your Play phase and discard an equipment card, and Slash any player?", "是否发动神速，跳过出牌阶段并弃一张装备牌，视为对一名角色出杀？"]
}"#;

#[cfg(test)]
scripts! {
    shensu: "
        packs; A is xiahou_yuan holds chitu peach; turn A start --
        A invokes shensu on C; C passes; A holds chitu peach
        refused A invokes shensu with peach on C; A invokes shensu with chitu on C; C passes; C hp 2; asked play to B",
    shensu_is_asked_on_public_facts: "packs; A is xiahou_yuan holds peach -- asked shensu to A",
}
