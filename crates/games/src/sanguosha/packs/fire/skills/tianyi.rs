//! Tianyi (天义).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            if game.has_hand(run.owner) {
                run.invoke().target(game.with_a_hand().without(run.owner)).add_to(offers);
            }
        },
        &[
            ONCE,
            CONTEST,
            Do(|game, run| match game.returned.won {
                Some(true) => game.grant_for_the_turn(run.skill, &WON),
                Some(false) => game.grant_for_the_turn(run.skill, &LOST),
                None => {}
            }),
        ],
    )],
    advice: Advice::new(0.6, Intent::Unclear, rate),
    texts: TEXTS,
};

static WON: Lasting = Lasting {
    key: "tianyi_won",
    effects: &[
        Changes(Stat::SlashesAllowed, |_, _, allowed| allowed.saturating_add(1)),
        Changes(Stat::SlashIgnoresRange, |_, _, _| 1),
        Changes(Stat::SlashTargets, |_, _, most| most + 1),
    ],
};

static LOST: Lasting =
    Lasting { key: "tianyi_lost", effects: &[Changes(Stat::MayUseSlash, |_, _, _| 0)] };

/// With no Slash to use there is nothing to lose, and it trades a card for one of an enemy's.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let slashes = mind.holding(mind.me, Kind::Slash).0.min(2) as f32;
    let at_risk =
        if mind.game.has_slash_left(mind.me, Cards::EMPTY) { slashes.min(1.0) } else { 0.0 };
    let further_blows = slashes * mind.enemies().len().min(2) as f32 - at_risk;
    let spent = mind.price(mind.cheapest(mind.own().hand, 1)) + 0.3;
    let gain = mind.over(chosen.targets(), |rival| {
        let odds = mind.contest_odds(rival);
        1.6 * (odds * further_blows - (1.0 - odds) * at_risk) - mind.regard(rival) - spent
    });
    mind.net(gain, 7.0, chosen)
}

const TEXTS: &str = r#"{
    "name.tianyi": ["Tianyi", "天义"],
    "help.tianyi": ["Once in your Play phase, hold a contest with another player. If you win, this turn you may use one more Slash, and each reaches any distance and one more target. If not, you cannot use a Slash this turn.", "每个出牌阶段一次，与另一名角色拼点。你赢，则本回合可多出一张杀，且杀不限距离、可多指定一个目标；没赢，则本回合不能使用杀。"],
    "name.tianyi_won": ["Tianyi won", "天义（赢）"],
    "help.tianyi_won": ["This turn: one more Slash, and each reaches any distance and one more target.", "本回合可多出一张杀，且杀不限距离、可多指定一个目标。"],
    "name.tianyi_lost": ["Tianyi lost", "天义（没赢）"],
    "help.tianyi_lost": ["This turn: no Slash may be used, though one may be played in answer.", "本回合不能使用杀，但仍可以打出。"]
}"#;

#[cfg(test)]
scripts! {
    tianyi: "
        packs; A is taishi_ci holds slash:diamond:13 slash slash slash; B holds peach --
        A invokes tianyi on B; A shows slash:diamond:13; B shows peach
        refused A uses slash on B C D; A uses slash on B C; B passes; C passes; A uses slash on C; C passes
        refused A uses slash on C",
}
