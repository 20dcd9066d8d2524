//! Niepan (涅槃).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Limited],
    effects: &[when(Timing::OwnRescue, ALWAYS, STEPS)],
    advice: Advice::new(2.1, Intent::Unclear, rate).hinting(&[
        Hint::HeadToHead(1.7),
        Hint::Revives(|game, owner| {
            let is_spent =
                game.player(owner).spent.iter().any(|it| game.book.is(it, Trait::Limited));
            f32::from(!is_spent)
        }),
    ]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| game.discard(run.owner, game.player(run.owner).all_zones())),
    Do(|game, run| {
        game.set_chained(run.owner, false);
        if game.player(run.owner).face_down {
            game.turn_over(run.owner);
        }
    }),
    draw::<3>(),
    Do(|game, run| game.heal_to(run.owner, 3)),
];

fn rate(mind: &Mind, _: &Move) -> f32 {
    let remedies = mind.own().hand & (Kind::Peach.cards() | Kind::Wine.cards());
    yes_if(i32::from(mind.own().hp) + (remedies.len() as i32) < 1)
}

const TEXTS: &str = r#"{
    "name.niepan": ["Niepan", "涅槃"],
    "help.niepan": ["Once a game, when you are dying: discard all your cards, become unchained and face up, draw three, and return to 3 HP.", "限定技。濒死时，你可以弃掉所有的牌，解除连环并翻回正面，摸三张牌，回复至 3 点体力。"],
    "ask.niepan": ["You are dying. Use Niepan, which works once a game: discard everything, draw three and return to 3 HP? If you pass, it is not offered again in this rescue.", "你濒死了。是否发动涅槃（每局一次）：弃掉所有牌，摸三张并回复至 3 点体力？放弃则本次濒死不再询问。"]
}"#;

#[cfg(test)]
scripts! {
    niepan: "
        packs; A holds slash; B is pang_tong hp 1 holds duel --
        A uses slash on B; B passes; A passes; B invokes niepan; B hp 3; B holds ? ? ?; discards slash duel",
}
