//! Guidao (鬼道).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when_anybody(Timing::JudgementTurned, ALWAYS, STEPS)],
    advice: Advice::new(0.6, Intent::Unclear, rate).hinting(&[Hint::TryEveryCard]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer_if(
        |game, run| game.has_hand(run.owner) || !black_cards(game, run).is_empty(),
        |game, run, offers| run.invoke().cards(black_cards(game, run), 1).add_to(offers),
    ),
    Do(|game, run| {
        for card in run.reply.cards() {
            let replaced = game.replace_judgement(run.owner, card);
            game.take_openly(run.owner, None, replaced);
        }
    }),
];

fn black_cards(game: &Game, run: &Run) -> Cards {
    game.cards(run.owner).in_suits(BLACK)
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let old = mind.game.judging().map_or(Cards::EMPTY, |judging| Cards::of(judging.card.id));
    mind.rejudging(chosen) + mind.price(old) - mind.cost(chosen) - 0.1
}

const TEXTS: &str = r#"{
    "name.guidao": ["Guidao", "鬼道"],
    "help.guidao": ["Before anybody's judgement is fixed, you may replace its card with a black one of yours, and take the old card.", "任何人的判定确定之前，你可以用自己的一张黑色牌换掉判定牌，并获得原来那张。"],
    "ask.guidao": ["{judgement:judging} Use Guidao to exchange it for a black card of yours?", "{judgement:judging}是否发动鬼道，用一张黑色牌把它换下？"]
}"#;

#[cfg(test)]
scripts! {
    guidao: "
        packs; B awaits lightning; C is zhang_jiao holds dodge wears jueying; turn B start; pile peach --
        all pass; refused C invokes guidao with dodge; C invokes guidao with jueying; B hp 1; C holds dodge peach",
}
