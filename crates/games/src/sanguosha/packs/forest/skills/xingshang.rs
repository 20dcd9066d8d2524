//! Xingshang (行殇).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when_anybody(
        Timing::Died,
        |game, run| run.subject() != run.owner && game.has_cards(run.subject()),
        STEPS,
    )],
    advice: Advice::free(0.3),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| {
        let dead = run.subject();
        game.take_whole_hand(run.owner, dead);
        game.take_openly(run.owner, Some(dead), game.player(dead).equipment);
    }),
];

const TEXTS: &str = r#"{
    "name.xingshang": ["Xingshang", "行殇"],
    "help.xingshang": ["When another player dies, you may take their hand and equipment.", "其他角色阵亡时，你可以获得其所有手牌和装备。"],
    "ask.xingshang": ["{subject:seat} has died. Use Xingshang to take their hand and equipment?", "{subject:seat}阵亡了。是否发动行殇，获得其手牌和装备？"]
}"#;

#[cfg(test)]
scripts! {
    xingshang: "
        packs; A holds slash; B hp 1 holds duel wears chitu; C is cao_pi --
        A uses slash on B; B passes; nobody helps; C invokes xingshang
        C holds duel chitu; A sees C hold chitu; A holds ? ? ?",
    xingshang_after_a_resignation: "
        packs; A holds duel; C is cao_pi; D holds peach --
        A uses duel on B; A passes; D resigns; C invokes xingshang; C holds peach; asked negate to B C",
}

#[test]
fn a_resignation_that_leaves_nothing_to_take_keeps_the_open_prompts() {
    let prompt_after = |more| {
        let script = format!("packs; A holds duel; C is cao_pi -- A uses duel on B; {more}");
        crate::sanguosha::tests::script::play(&script).prompt_of(Seat(1))
    };
    assert_eq!(prompt_after("D resigns"), prompt_after(""));
}
