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
        STEPS,
    )],
    advice: Advice::new(0.9, Intent::Unclear, rate).hinting(&[
        Hint::HeadToHead(0.5),
        Hint::Adjusts(|mind, chosen, merit| {
            let is_his_turn = mind.game.turn.seat == mind.me;
            if is_his_turn && chosen.cards() == only_slash(mind) { merit - 3.0 } else { merit }
        }),
    ]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    CONTEST,
    Do(|game, run| match game.returned.won {
        Some(true) => game.grant_for_the_turn(run.skill, &WON),
        Some(false) => game.grant_for_the_turn(run.skill, &LOST),
        None => {}
    }),
];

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

/// The contest is not worth winning with this card.
fn only_slash(mind: &Mind) -> Cards {
    let slashes = mind.own().hand & Kind::Slash.family_cards();
    if slashes.len() == 1 { slashes } else { Cards::EMPTY }
}

/// With no Slash to use there is nothing to lose, and it trades a card for one of an enemy's.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let (game, stakes) = (mind.game, mind.own().hand - only_slash(mind));
    if stakes.is_empty() {
        return -1.0;
    }
    let slashes = mind.holding(mind.me, Kind::Slash).0;
    let may_strike = slashes > 0 && game.has_slash_left(mind.me, Cards::EMPTY);
    let reached = game.slash_targets(mind.me, Cards::EMPTY) & mind.enemies();
    let at_risk = f32::from(may_strike && !reached.is_empty());
    let if_won = slashes.min(1 + usize::from(may_strike)) * mind.enemies().len().min(2);
    let spent = mind.price(mind.cheapest(stakes, 1)) + 0.3;
    let gain = mind.over(chosen.targets(), |rival| {
        let blows = mind.contest_odds(stakes, rival) * if_won as f32 - at_risk;
        1.6 * blows - mind.regard(rival).max(-1.0) - spent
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
