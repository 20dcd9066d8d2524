//! Zhiheng (制衡).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[once_a_turn(
        |game, run, offers| run.invoke().any_cards(game.cards(run.owner)).add_to(offers),
        &[ONCE, PAY, Do(|game, run| game.draw(run.owner, run.reply.cards().len()))],
    )],
    advice: Advice::new(1.1, Intent::Unclear, |mind, chosen| mind.redraw(chosen))
        .hinting(&[Hint::HeadToHead(1.6)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.zhiheng": ["Zhiheng", "制衡"],
    "help.zhiheng": ["Once in your Play phase, you may discard any of your cards and draw as many.", "每个出牌阶段一次，你可以弃掉任意多张自己的牌，再摸同样多张。"]
}"#;

#[cfg(test)]
scripts! {
    zhiheng: "
        A is sun_quan holds slash wears chitu; pile peach dodge --
        A invokes zhiheng with slash chitu; A holds peach dodge; refused A invokes zhiheng with peach",
}
