//! Quhu (驱虎).

use crate::sanguosha::packs::prelude::*;

/// `count` is 1 once he has won.
pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            let stronger = game.living_where(|it| it.hp > game.player(run.owner).hp);
            if game.has_hand(run.owner) {
                run.invoke().target(stronger & game.with_a_hand()).add_to(offers);
            }
        },
        STEPS,
    )],
    advice: Advice::new(0.8, Intent::Unclear, rate).hinting(&[Hint::HeadToHead(0.3)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    CONTEST,
    Do(|game, run| {
        if game.returned.won == Some(false) {
            game.then(Damage::new(Some(run.other()), run.owner, None));
        } else {
            run.count = usize::from(game.returned.won.is_some());
        }
    }),
    OnlyIf(|game, run| run.count > 0 && game.is_alive(run.other())),
    ask(Party::Owner, "quhu_victim", |game, run, offers| {
        naming(game.in_attack_range(run.other(), Cards::EMPTY), 1).add_to(offers)
    }),
    Do(|game, run| {
        for victim in run.reply.targets() {
            game.then(Damage::new(Some(run.other()), victim, None));
        }
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    if mind.is_asked("quhu_victim") {
        return mind.over(chosen.targets(), |it| mind.damage_to(it));
    }
    mind.over(chosen.targets(), |tiger| {
        let odds = mind.contest_odds(mind.own().hand, tiger);
        let prey =
            mind.best(mind.game.in_attack_range(tiger, Cards::EMPTY), |it| mind.damage_to(it));
        // Each of us spends a card, and a wound of his own refills his hand.
        let refill = (3.0 - mind.own().hand.len() as f32).max(0.0) * f32::from(mind.own().hp > 1);
        let mauled = mind.damage_to(mind.me) + 0.5 * refill;
        odds * prey + (1.0 - odds) * mauled - 0.7 * (1.0 + mind.regard(tiger))
    })
}

const TEXTS: &str = r#"{
    "name.quhu": ["Quhu", "驱虎"],
    "help.quhu": ["Once in your Play phase, hold a contest with a player who has more HP. If you win, they deal 1 damage to a player of your choice in their attack range. If not, they deal it to you.", "每个出牌阶段一次，与一名体力比你多的角色拼点。你赢，则其对攻击范围内由你指定的角色造成 1 点伤害；没赢，则其对你造成 1 点伤害。"],
    "ask.quhu_victim": ["Quhu: you won. Name the player to whom {other:seat} deals 1 damage.", "驱虎：你赢了。请指定{other:seat}对谁造成 1 点伤害。"]
}"#;

#[cfg(test)]
scripts! {
    quhu: "
        packs; A is xun_yu holds slash:spade:7; B holds slash:spade:9; C hp 3 holds peach --
        refused A invokes quhu on C; A invokes quhu on B; A shows slash; B shows slash; A hp 2; asked jieming to A",
}
