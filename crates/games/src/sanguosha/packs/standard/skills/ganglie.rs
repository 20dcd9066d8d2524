//! Ganglie (刚烈).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::DamageTaken, ALWAYS, STEPS)],
    advice: Advice::new(1.6, Intent::Harm, |mind, chosen| mind.harm(chosen, 2.0)).hinting(&[
        Hint::Solace(0.6),
        Hint::Verdict(|card| if card.suit == Suit::Heart { 0.0 } else { 2.0 }),
    ]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    CommitIfExtended,
    JUDGE,
    OnlyIf(|game, run| game.returned.judged.suit != Suit::Heart && run.occasion.other.is_some()),
    ask(Party::Other, "ganglie_source", |game, run, offers| {
        may_discard(game.hand(run.other()), 2, offers)
    }),
    Do(|game, run| {
        if run.was_passed() {
            game.then(Damage::new(Some(run.owner), run.other(), None))
        } else {
            game.discard(run.other(), run.reply.cards())
        }
    }),
];

const TEXTS: &str = r#"{
    "name.ganglie": ["Ganglie", "刚烈"],
    "help.ganglie": ["After you take damage, you may judge. Unless it is a heart, the source must discard two hand cards or take 1 damage from you.", "受到伤害后，你可以判定。只要不是红桃，伤害来源就得弃两张手牌，否则受到你的 1 点伤害。"],
    "ask.ganglie": ["Use Ganglie[ against {other:seat}]?", "是否[对{other:seat}]发动刚烈？"],
    "ask.ganglie_source": ["{owner:seat}'s Ganglie: discard two hand cards, or pass and take 1 damage.", "{owner:seat}的刚烈：弃两张手牌，或放弃并受到 1 点伤害。"]
}"#;

#[cfg(test)]
scripts! {
    ganglie: "
        A holds slash slash dodge dodge wears crossbow; B is xiahou_dun; pile peach slash:club:2 --
        A uses slash on B; B passes; B invokes ganglie; asked play to A
        A uses slash on B; B passes; B invokes ganglie; refused A discards dodge crossbow; A discards dodge dodge; A hp 4",
    ganglie_outlives_him_with_packs: "
        packs; A holds slash dodge dodge; D is xiahou_dun; pile slash:club:2 --
        A uses slash on D; D passes; D invokes ganglie; D resigns; A passes; damages A 1; sources none",
    ganglie_ends_with_him_without: "
        A holds slash dodge dodge; D is xiahou_dun; pile slash:club:2 --
        A uses slash on D; D passes; D invokes ganglie; D resigns; asked play to A; A hp 4",
}
