//! Beige (悲歌).

use crate::sanguosha::packs::prelude::*;

/// `count` is how many cards the source must discard.
pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when_anybody(Timing::DamageTaken, |_, run| run.concerns(Kind::Slash), STEPS)],
    advice: Advice::new(1.1, Intent::Unclear, rate).hinting(&[Hint::HeadToHead(0.6)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer_if(
        |game, run| game.has_cards(run.owner) && game.is_alive(run.subject()),
        |game, run, offers| run.invoke().cards(game.cards(run.owner), 1).add_to(offers),
    ),
    Commit,
    PAY,
    SUBJECT_JUDGES,
    Do(|game, run| match game.returned.judged.suit {
        Suit::Heart => game.heal(run.subject(), 1),
        Suit::Diamond => game.draw(run.subject(), 2),
        Suit::Club => run.count = 2,
        Suit::Spade => run.occasion.other.into_iter().for_each(|source| game.turn_over(source)),
    }),
    OnlyIf(|_, run| run.count > 0),
    ask(Party::Other, "beige_discard", |game, run, offers| {
        must_discard(game, run.other(), run.count, offers)
    }),
    OTHER_PAYS,
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let Question::Skill { subject: victim, other: source, .. } = mind.question else { return 0.0 };
    let for_the_victim = mind.healing(victim) + 2.0 * A_DRAW * mind.regard(victim);
    let against_the_source = source.map_or(0.0, |it| -mind.regard(it) * (2.0 + A_TURN));
    (for_the_victim + against_the_source) / 4.0 - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.beige": ["Beige", "悲歌"],
    "help.beige": ["After anybody is damaged by a Slash, you may discard a card to have them judge. Heart: they heal 1. Diamond: they draw two. Club: the source discards two. Spade: the source turns over.", "任何角色受到杀的伤害后，你可以弃一张牌令其判定：红桃，其回复 1 点体力；方块，其摸两张牌；梅花，伤害来源弃两张牌；黑桃，伤害来源翻面。"],
    "ask.beige": ["{subject:seat} was damaged by {card:owned}. Use Beige: discard a card, and have them judge?", "{subject:seat}受到了{card:owned}的伤害。是否发动悲歌，弃一张牌令其判定？"],
    "ask.beige_discard": ["{owner:seat}'s Beige came up clubs: discard two of your cards, or all if you have fewer.", "{owner:seat}的悲歌判定为梅花：请弃两张牌，不足则全弃。"]
}"#;

#[cfg(test)]
scripts! {
    beige: "
        packs; A holds slash slash slash slash duel duel wears crossbow; C is cai_wenji holds dodge dodge dodge dodge
        pile peach dodge:diamond:9 negate negate slash:club:2 slash:spade:9 --
        A uses slash on B; B passes; C invokes beige with dodge; B hp 4
        A uses slash on B; B passes; C invokes beige with dodge; B holds negate negate
        A uses slash on B; B passes; C invokes beige with dodge; A discards duel duel
        A uses slash on B; B passes; C invokes beige with dodge; A is face_down",
}
