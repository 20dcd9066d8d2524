//! Fangquan (放权).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::BeforePlay, ALWAYS, STEPS)],
    advice: Advice::new(0.5, Intent::Help, rate).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const STEPS: &[Step] =
    &[CONFIRM, SKIP_THIS_PHASE, Do(|game, run| game.grant_for_the_turn(run.skill, &DELEGATING))];

static DELEGATING: Lasting = Lasting {
    key: "fangquan",
    effects: &[when(
        Timing::TurnEnds,
        ALWAYS,
        &[
            offer(|game, run, offers| {
                run.invoke()
                    .cards(game.hand(run.owner), 1)
                    .target(game.others(run.owner))
                    .add_to(offers)
            }),
            PAY,
            Do(|game, run| {
                game.extra_turn_owed = Some(run.target());
                game.note(Happening::ExtraTurnOwed { seat: run.target() });
            }),
        ],
    )],
};

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    if !chosen.targets().is_empty() {
        return mind.over(chosen.targets(), |it| A_TURN * mind.regard(it)) - mind.cost(chosen);
    }
    let friend = mind.best(mind.game.others(mind.me), |it| mind.regard(it));
    let fee = mind.cheapest(mind.own().hand, 1);
    if fee.is_empty() {
        -1.0
    } else {
        A_TURN * friend - mind.price(fee) - mind.worth_of_playing(fee)
    }
}

const TEXTS: &str = r#"{
    "name.fangquan": ["Fangquan", "放权"],
    "help.fangquan": ["You may skip your Play phase. If you do, as the turn ends you may discard a hand card to give another player an extra turn.", "你可以跳过出牌阶段；若如此做，回合结束时可以弃一张手牌，令另一名角色获得一个额外回合。"],
    "ask.fangquan": ["{phase:fangquan}", "{phase:fangquan}"],
    "fangquan.play": ["Use Fangquan to skip your Play phase? As the turn ends you may then pay a hand card to give another player an extra turn.", "是否发动放权，跳过出牌阶段？回合结束时你可以弃一张手牌，令另一名角色获得额外回合。"],
    "fangquan.end": ["Fangquan: discard a hand card to give another player an extra turn, or pass and give none.", "放权：弃一张手牌，令另一名角色获得额外回合；放弃则无人获得。"]
}"#;

#[cfg(test)]
scripts! {
    fangquan: "
        packs; A is liu_shan holds peach --
        A invokes fangquan; A invokes fangquan with peach on D; asked play to D; view /is_extra_turn true; D passes
        asked play to B",
}
