//! Haoshi (好施).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        when(
            Timing::DrawPhase,
            ALWAYS,
            &[CONFIRM, ONCE, Do(|game, _| game.turn.cards_to_draw += 2)],
        ),
        when(
            Timing::AfterDraw,
            |game, run| game.turn.marks(run.skill) > 0 && game.hand(run.owner).len() > MOST_KEPT,
            &[
                Do(|game, run| run.occasion.amount = (game.hand(run.owner).len() / 2) as u8),
                ask(Party::Owner, "haoshi_give", |game, run, offers| {
                    giving()
                        .cards(game.hand(run.owner), run.occasion.amount.into())
                        .target(poorest(game, run.owner))
                        .add_to(offers)
                }),
                Do(|game, run| {
                    for to in run.reply.targets() {
                        game.give(run.owner, to, run.reply.cards());
                    }
                }),
            ],
        ),
    ],
    advice: Advice::new(2.0, Intent::Unclear, rate),
    texts: TEXTS,
};

const MOST_KEPT: usize = 5;

fn poorest(game: &Game, owner: Seat) -> Seats {
    let fewest = game.others(owner).iter().map(|it| game.hand(it).len()).min();
    game.others(owner).filter(|it| Some(game.hand(it).len()) == fewest)
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    if let Move::Give { .. } = chosen {
        return mind.over(chosen.targets(), |it| mind.regard(it));
    }
    let held = mind.own().hand.len() + usize::from(mind.game.turn.cards_to_draw) + 2;
    yes_if(held <= MOST_KEPT || mind.best(poorest(mind.game, mind.me), |it| mind.regard(it)) > 0.4)
}

const TEXTS: &str = r#"{
    "name.haoshi": ["Haoshi", "好施"],
    "help.haoshi": ["You may draw two more cards. If you then hold more than five, you must give half of them, rounded down, to the other player who holds the fewest.", "摸牌阶段你可以多摸两张；若随后手牌多于五张，须把一半（向下取整）交给手牌最少的另一名角色。"],
    "ask.haoshi": ["Use Haoshi to draw two more? If you then hold more than five cards, half go to the player with the fewest.", "是否发动好施多摸两张？若随后手牌多于五张，须把一半交给手牌最少的角色。"],
    "ask.haoshi_give": ["Haoshi: give {amount} hand cards to a player who holds the fewest.", "好施：请把 {amount} 张手牌交给手牌最少的一名角色。"]
}"#;

#[cfg(test)]
scripts! {
    haoshi: "
        packs; A is lu_su holds slash slash slash; B holds peach; turn A draw --
        A invokes haoshi; refused A gives slash slash slash to B
        A gives slash slash slash to C; A holds ? ? ? ?; B sees C hold nothing",
}
