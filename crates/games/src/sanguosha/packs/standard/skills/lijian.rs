//! Lijian (离间).

use crate::sanguosha::packs::prelude::*;

/// The move's target uses the Duel, and its victim answers first.
pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            let men = game.living_where(|player| player.gender == Some(Gender::Male));
            for victim in game.targetable(men, Kind::Duel, Cards::EMPTY) {
                let offer = run.invoke_against(Some(victim)).cards(game.cards(run.owner), 1);
                offer.target(men.without(victim)).add_to(offers);
            }
        },
        STEPS,
    )],
    advice: Advice::new(1.3, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.4))
        .hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    PAY,
    Do(|game, run| {
        let victim = Seats::from_iter(run.reply.victim());
        game.use_card(Use {
            negatable: false,
            ..Use::new(run.other(), Kind::Duel, Cards::EMPTY, victim)
        });
    }),
];

const TEXTS: &str = r#"{
    "name.lijian": ["Lijian", "离间"],
    "help.lijian": ["Once in your Play phase, you may discard a card to make one man Duel another. That Duel cannot be negated.", "每个出牌阶段一次，你可以弃一张牌，让一名男性角色向另一名男性角色发起决斗；无懈可击对它无效。"]
}"#;

#[cfg(test)]
scripts! {
    lijian: "
        A is diao_chan holds peach peach; B is zhuge_liang; C is xu_chu holds negate; D is da_qiao --
        refused A invokes lijian with peach on C against B; refused A invokes lijian with peach on D against C
        A invokes lijian with peach on B against C; C passes; C hp 3; refused A invokes lijian with peach on B against C",
}
