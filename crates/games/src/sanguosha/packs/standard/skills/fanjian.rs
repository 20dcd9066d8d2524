//! Fanjian (反间).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| {
            if game.has_hand(run.owner) {
                ON_ANOTHER_PLAYER(game, run, offers);
            }
        },
        STEPS,
    )],
    advice: Advice::new(0.5, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.0)),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    ONCE,
    ask(Party::Other, "fanjian_suit", |_, _, offers| {
        Offer::new(Move::NameSuit { suit: Suit::Spade }).one("suit", RED | BLACK).add_to(offers)
    }),
    Do(|game, run| {
        let Move::NameSuit { suit } = run.reply else { return };
        game.note(Happening::SuitNamed { seat: run.other(), suit });
        let card = game.blind_card(run.owner);
        game.take_openly(run.other(), Some(run.owner), Cards::of(card));
        if game.suit_for(run.other(), card) != suit {
            game.then(Damage::new(Some(run.owner), run.other(), None));
        }
    }),
];

const TEXTS: &str = r#"{
    "name.fanjian": ["Fanjian", "反间"],
    "help.fanjian": ["Once in your Play phase, another player names a suit, then takes and shows an unseen card from your hand. If they named it wrongly, you deal them 1 damage.", "每个出牌阶段一次，让另一名角色猜一种花色，再从你手中盲抽一张并亮出；猜错则受到你的 1 点伤害。"],
    "ask.fanjian_suit": ["{owner:seat}'s Fanjian: name a suit. You then take a card from their hand, and 1 damage if its suit differs.", "{owner:seat}的反间：请猜一种花色。随后你获得其一张手牌，花色不符则受到 1 点伤害。"]
}"#;

#[cfg(test)]
scripts! {
    fanjian: "
        A is zhou_yu holds peach peach -- A invokes fanjian on C; C names spade; C hp 3; C holds peach; refused A invokes fanjian on B",
    fanjian_guessed_rightly: "A is zhou_yu holds peach -- A invokes fanjian on C; C names heart; C hp 4; C holds peach",
}
