//! Leiji (雷击).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::Answered, |_, run| run.concerns(Kind::Dodge), STEPS)],
    advice: Advice::new(1.1, Intent::Harm, rate).hinting(&[
        Hint::HeadToHead(1.5),
        Hint::Elemental,
        Hint::Verdict(|card| if card.suit == Suit::Spade { -4.5 } else { 0.0 }),
        Hint::Shield(|mind, owner, _| 1.0 - 0.8 * mind.chance_of_more(owner, Kind::Dodge, 0)),
    ]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer(ON_ANY_PLAYER),
    Commit,
    Do(|game, run| game.then(Judgement::new(run.target(), run.skill))),
    OnlyIf(|game, _| game.returned.judged.suit == Suit::Spade),
    Do(|game, run| {
        game.then(Damage::new(Some(run.owner), run.target(), None).of(2, Nature::Thunder))
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let may_be_struck =
        chosen.targets().filter(|it| !mind.game.holds(Stat::SpadesAreHearts.of(it)));
    mind.over(may_be_struck, |it| mind.damage(it, 2, Nature::Thunder))
}

const TEXTS: &str = r#"{
    "name.leiji": ["Leiji", "雷击"],
    "help.leiji": ["Each time you give a Dodge, you may have any player judge. On a spade you deal them 2 thunder damage.", "你每次使用或打出闪，都可以令一名角色判定；黑桃则对其造成 2 点雷电伤害。"],
    "ask.leiji": ["You gave a Dodge. Use Leiji on a player? They judge, and on a spade take 2 thunder damage.", "你出了闪。是否对一名角色发动雷击？其判定为黑桃则受到 2 点雷电伤害。"]
}"#;

#[cfg(test)]
scripts! {
    leiji: "
        packs; A holds slash; B is zhang_jiao wears eight_trigrams; pile peach slash:spade:9 --
        A uses slash on B; B invokes eight_trigrams; B passes; B invokes leiji on C; B passes; C hp 2; B hp 3",
}
