//! Baonüe (暴虐).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[when_anybody(
        Timing::DamageDealt,
        |game, run| game.countrymen(run.owner, Kingdom::Qun).contains(run.subject()),
        STEPS,
    )],
    advice: Advice::new(0.4, Intent::Unclear, |mind, _| mind.healing(mind.parties()[0]))
        .hinting(&[Hint::Verdict(|card| if card.suit == Suit::Spade { 2.0 } else { 0.0 })]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ask(Party::Subject, "baonue", YES_OR_NO),
    UNLESS_PASSED,
    Announce,
    SUBJECT_JUDGES,
    OnlyIf(|game, _| game.returned.judged.suit == Suit::Spade),
    Do(|game, run| game.heal(run.owner, 1)),
];

const TEXTS: &str = r#"{
    "name.baonue": ["Baonüe", "暴虐"],
    "help.baonue": ["Lord only. After another Qun player deals damage, that player may judge. On a spade the Lord heals 1.", "仅限主公。其他群势力角色造成伤害后可以判定；黑桃则主公回复 1 点体力。"],
    "ask.baonue": ["You dealt damage. Use Baonüe to judge? On a spade {owner:seat} heals 1.", "你造成了伤害。是否发动暴虐进行判定？黑桃则{owner:seat}回复 1 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    baonue: "
        packs; A is dong_zhuo hp 4; B is lu_bu holds duel; turn B play; pile slash:spade:9 --
        B uses duel on C; all pass; C passes; B invokes baonue; A hp 5",
}
