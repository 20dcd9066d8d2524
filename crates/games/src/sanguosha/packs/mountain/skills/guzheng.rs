//! Guzheng (固政).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when_anybody(Timing::AfterDiscard, |_, run| run.subject() != run.owner, STEPS)],
    advice: Advice::new(0.7, Intent::Unclear, rate).hinting(&[Hint::TryEveryCard]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer(|game, run, offers| run.invoke().cards(discarded(game), 1).add_to(offers)),
    Do(|game, run| {
        game.take_openly(run.subject(), None, run.reply.cards());
        game.take_openly(run.owner, None, discarded(game));
    }),
];

fn discarded(game: &Game) -> Cards {
    game.turn.discarded & game.discard_pile
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let [_, _, discarder] = mind.parties();
    let (returned, rest) = (chosen.cards(), discarded(mind.game) - chosen.cards());
    mind.regard(discarder) * mind.book.worth_of(returned) + mind.book.worth_of(rest)
}

const TEXTS: &str = r#"{
    "name.guzheng": ["Guzheng", "固政"],
    "help.guzheng": ["After another player discards down to their limit, you may give one of those cards back to them and take the rest.", "其他角色的弃牌阶段结束时，你可以把其弃掉的一张牌还给他，其余的归你。"],
    "ask.guzheng": ["{subject:seat} has discarded. Use Guzheng: pick one of those cards to give back, and take the rest?", "{subject:seat}弃了牌。是否发动固政，选一张还给他，并获得其余的牌？"]
}"#;

#[cfg(test)]
scripts! {
    guzheng: "
        packs; A hp 1 holds slash peach dodge; C is zhang_zhao_zhang_hong --
        A passes; A discards peach dodge; C invokes guzheng with dodge; A holds slash dodge; C holds peach",
}
