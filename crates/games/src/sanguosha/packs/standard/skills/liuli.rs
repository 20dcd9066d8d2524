//! Liuli (流离).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::SlashTargeted, ALWAYS, STEPS)],
    advice: Advice::new(0.7, Intent::Harm, rate).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer(|game, run, offers| {
        for cards in game.by_consequence(run.owner, game.cards(run.owner)) {
            let reach = game.in_attack_range(run.owner, cards).without(run.other());
            run.invoke()
                .cards(cards, 1)
                .target(game.targetable(reach, Kind::Slash, cards))
                .add_to(offers);
        }
    }),
    PAY,
    Do(|game, run| game.current::<Slash>().entry().target = run.target()),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let turned = mind.over(chosen.targets(), |it| mind.damage_to(it));
    0.5 * (turned - mind.damage_to(mind.me)) - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.liuli": ["Liuli", "流离"],
    "help.liuli": ["When a Slash targets you, you may discard a card to turn it on another player in your attack range, other than its user.", "被杀指定为目标时，你可以弃一张牌，把它转给你攻击范围内的另一名角色（出杀者除外）。"],
    "ask.liuli": ["{card:owned} is aimed at you. Use Liuli to discard a card and pass it on?", "{card:owned}指定了你。是否发动流离，弃一张牌转移目标？"]
}"#;

#[cfg(test)]
scripts! {
    liuli: "A holds slash; B is da_qiao -- A uses slash on B; asked dodge to B",
}
