//! Zhiba (制霸).

use crate::sanguosha::packs::prelude::*;

/// `count` is 1 once the challenger has failed to win.
pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[Lends(Action {
        is_once: true,
        offers: |game, run, offers| {
            let is_of_wu = game.countrymen(run.owner, Kingdom::Wu).contains(run.other());
            if is_of_wu && game.has_hand(run.owner) && game.has_hand(run.other()) {
                run.invoke().target(Seats::of(run.owner)).add_to(offers);
            }
        },
        steps: STEPS,
    })],
    advice: Advice::new(0.3, Intent::Unclear, rate).hinting(&[Hint::Adjusts(tribute)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    Commit,
    ask_if(has_awakened, Party::Owner, "zhiba_accept", YES_OR_NO),
    OnlyIf(|game, run| !(has_awakened(game, run) && run.was_passed())),
    Do(|game, run| game.then(Contest::new(run, run.other(), run.owner).leaving_its_cards())),
    Do(|game, run| {
        run.cards = game.returned.contest_cards;
        run.count = usize::from(game.returned.won == Some(false));
    }),
    ask_if(|_, run| run.count > 0, Party::Owner, "zhiba_take", YES_OR_NO),
    Do(|game, run| {
        if !run.was_passed() {
            game.take_openly(run.owner, None, run.cards & game.table);
        }
        game.clear_away(run.cards);
    }),
];

fn has_awakened(game: &Game, run: &Run) -> bool {
    game.player(run.owner).spent.iter().any(|skill| game.book.is(skill, Trait::Awakening))
}

/// A friend loses on purpose, to hand the Lord a card.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let [_, challenger, _] = mind.parties();
    match chosen.targets().first() {
        Some(lord) => 0.1 * (mind.gift(lord) - 1.3 * mind.price(mind.cheapest(mind.own().hand, 1))),
        None if mind.is_asked("zhiba_accept") => {
            mind.regard(challenger) + mind.contest_odds(mind.own().hand, challenger) - 0.4
        }
        None => 1.0,
    }
}

/// Between friends the Lord is to win, and then he takes his own card back.
fn tribute(mind: &Mind, chosen: &Move, merit: f32) -> f32 {
    let Question::Contest { challenger, opponent: lord, .. } = mind.question else { return merit };
    let rank = chosen.cards().first().map_or(0.0, |card| card.face().rank.into());
    if lord == mind.me && mind.trusts(challenger) {
        rank
    } else if lord != mind.me && mind.trusts(lord) {
        -0.2 * rank - mind.cost(chosen)
    } else {
        merit
    }
}

const TEXTS: &str = r#"{
    "name.zhiba": ["Zhiba", "制霸"],
    "help.zhiba": ["Lord only. Once in their Play phase, each other Wu player may hold a contest with the Lord. Unless they win, the Lord may take both cards. Once awakened, the Lord may refuse.", "仅限主公。其他吴势力角色在各自的出牌阶段可以与主公拼点，每阶段一次；若其没赢，主公可以获得两张拼点牌。主公觉醒后可以拒绝。"],
    "ask.zhiba_accept": ["{other:seat} challenges you to a contest by Zhiba. Accept it, or pass to refuse at no cost.", "{other:seat}借制霸向你发起拼点。可以接受；放弃即拒绝，没有代价。"],
    "ask.zhiba_take": ["{other:seat} did not win. Use Zhiba to take both cards?", "{other:seat}没有赢。是否发动制霸，获得两张拼点牌？"]
}"#;

#[cfg(test)]
scripts! {
    zhiba: "
        packs; A is sun_ce holds slash:spade:7; B is gan_ning holds peach peach; turn B play --
        B invokes zhiba on A; A shows slash; B shows peach; A invokes zhiba; A holds slash peach
        refused B invokes zhiba on A",
    zhiba_may_be_refused_once_awakened: "
        packs; A is sun_ce spent hunzi holds slash; B is gan_ning holds peach; turn B play --
        B invokes zhiba on A; A passes; B holds peach; refused B invokes zhiba on A",
}
